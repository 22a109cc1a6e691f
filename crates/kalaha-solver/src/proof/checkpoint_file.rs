//! The file format of checkpoints, as the README describes it.

use std::io::{self, Read, Write};

use crate::packed::Ranking;
use crate::request::{Fact, Record};
use crate::tables::header::{PREFIX_BYTES, Prefix, PrefixError, read_at_most};
use crate::{Checkpoint, CheckpointError};

const MAGIC: [u8; 8] = *b"KALAHACP";
const VERSION: u16 = 2;

impl Checkpoint {
    /// Writes it in a format that every later release reads.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&self.header(VERSION))?;
        writer.write_all(self.records.as_flattened())?;
        writer.write_all(&self.checksum(VERSION))?;
        writer.flush()
    }

    /// Reads and checks what [`write_to`](Self::write_to) wrote.
    ///
    /// # Errors
    ///
    /// If the reader fails, or if the file is not exactly one undamaged checkpoint.
    pub fn read_from(mut reader: impl Read) -> Result<Self, CheckpointError> {
        let prefix = read_at_most(&mut reader, PREFIX_BYTES)?;
        let Prefix { version, houses, rules } = Prefix::parse(&prefix, MAGIC, VERSION)?;
        let revision = if version == 1 { 1 } else { u16::from_le_bytes(read_array(&mut reader)?) };
        let count = u32::from_le_bytes(read_array(&mut reader)?) as usize;
        if revision == 0 || count > Self::MOST_FACTS {
            return Err(CheckpointError::Damaged);
        }
        let mut records = vec![Record::default(); count];
        reader.read_exact(records.as_flattened_mut())?;
        let checksum = read_array(&mut reader)?;

        let checkpoint = Self { houses, rules, revision, records };
        let is_whole =
            checkpoint.checksum(version) == checksum && read_at_most(reader, 1)?.is_empty();
        (is_whole && checkpoint.is_possible()).then_some(checkpoint).ok_or(CheckpointError::Damaged)
    }

    fn header(&self, version: u16) -> Vec<u8> {
        let mut bytes = Prefix { version, houses: self.houses, rules: self.rules }.to_bytes(MAGIC);
        if version > 1 {
            bytes.extend(self.revision.to_le_bytes());
        }
        bytes.extend((self.records.len() as u32).to_le_bytes());
        bytes
    }

    fn checksum(&self, version: u16) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.header(version));
        hasher.update(self.records.as_flattened());
        hasher.finalize().to_le_bytes()
    }

    /// Whether each fact names a position, and bounds that its seeds allow.
    fn is_possible(&self) -> bool {
        let ranking = Ranking::new(self.houses, Ranking::MAX_SEEDS);
        self.facts().all(|Fact { number, bounds, work }| {
            let fits = |seeds| !bounds.is_empty() && bounds.upper as usize <= seeds;
            ranking.seeds_of(number).is_some_and(fits) && (1..=Fact::MOST_WORK).contains(&work)
        })
    }
}

fn read_array<const N: usize>(reader: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes).map(|()| bytes)
}

impl From<PrefixError> for CheckpointError {
    fn from(error: PrefixError) -> Self {
        match error {
            PrefixError::Magic => Self::NotCheckpoint,
            PrefixError::Truncated => Self::Truncated,
            PrefixError::Version(version) => Self::Version(version),
            PrefixError::Game => Self::Damaged,
        }
    }
}
