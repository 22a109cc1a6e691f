//! How the files of tables and of checkpoints both begin.

use std::io::{self, Read};

use kalaha_core::{Capture, End, Rules, Sowing};

use crate::packed::MAX_HOUSES;

pub(crate) const PREFIX_BYTES: usize = 14;

/// What follows the magic bytes of a file: its format version, and the board and the rules that it
/// is for.
pub(crate) struct Prefix {
    pub version: u16,
    pub houses: usize,
    pub rules: Rules,
}

/// What is wrong with the beginning of a file.
pub(crate) enum PrefixError {
    Magic,
    Truncated,
    Version(u16),
    Game,
}

impl Prefix {
    pub fn to_bytes(&self, magic: [u8; 8]) -> Vec<u8> {
        let Self { version, houses, rules } = self;
        let game =
            [*houses as u8, rules.capture().code(), rules.end().code(), rules.sowing().code()];
        [&magic[..], &version.to_le_bytes(), &game].concat()
    }

    pub fn parse(bytes: &[u8], magic: [u8; 8], newest: u16) -> Result<Self, PrefixError> {
        let rest = bytes.strip_prefix(&magic).ok_or(PrefixError::Magic)?;
        let &[low, high, houses, capture, end, sowing] =
            rest.first_chunk().ok_or(PrefixError::Truncated)?;
        let version = u16::from_le_bytes([low, high]);
        if !(1..=newest).contains(&version) {
            return Err(PrefixError::Version(version));
        }
        let rules = Rules::default()
            .with_capture(decode(Capture::ALL, capture)?)
            .with_end(decode(End::ALL, end)?)
            .with_sowing(decode(Sowing::ALL, sowing)?);
        let houses = usize::from(houses);
        (1..=MAX_HOUSES)
            .contains(&houses)
            .then_some(Self { version, houses, rules })
            .ok_or(PrefixError::Game)
    }
}

/// The code of a rule is its place in the list of all.
fn decode<T: Copy>(list: &[T], code: u8) -> Result<T, PrefixError> {
    list.get(usize::from(code)).copied().ok_or(PrefixError::Game)
}

pub(crate) fn read_at_most(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
