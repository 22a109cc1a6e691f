//! The file format of checkpoints, as the README describes it.

use std::io::{self, Read, Write};

use crate::packed::Ranking;
use crate::request::{Fact, Record};
use crate::tables::header::{PREFIX_BYTES, Prefix, PrefixError, read_at_most};
use crate::{Checkpoint, CheckpointError};

const MAGIC: [u8; 8] = *b"KALAHACP";
const VERSION: u16 = 1;

impl Checkpoint {
    /// Writes it in a format that every later release reads.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all(&self.header())?;
        writer.write_all(self.records.as_flattened())?;
        writer.write_all(&self.checksum())?;
        writer.flush()
    }

    /// Reads and checks what [`write_to`](Self::write_to) wrote.
    ///
    /// # Errors
    ///
    /// If the reader fails, or if the file is not exactly one undamaged checkpoint.
    pub fn read_from(mut reader: impl Read) -> Result<Self, CheckpointError> {
        let prefix = read_at_most(&mut reader, PREFIX_BYTES)?;
        let Prefix { houses, rules } = Prefix::parse(&prefix, MAGIC, VERSION)?;
        let mut count = [0; 4];
        reader.read_exact(&mut count)?;
        let count = u32::from_le_bytes(count) as usize;
        if count > Self::MOST_FACTS {
            return Err(CheckpointError::Damaged);
        }
        let (mut records, mut checksum) = (vec![Record::default(); count], [0; 4]);
        reader.read_exact(records.as_flattened_mut())?;
        reader.read_exact(&mut checksum)?;

        let checkpoint = Self { houses, rules, records };
        let is_whole = checkpoint.checksum() == checksum && read_at_most(reader, 1)?.is_empty();
        (is_whole && checkpoint.is_possible()).then_some(checkpoint).ok_or(CheckpointError::Damaged)
    }

    fn header(&self) -> Vec<u8> {
        let mut bytes = Prefix { houses: self.houses, rules: self.rules }.to_bytes(MAGIC, VERSION);
        bytes.extend((self.records.len() as u32).to_le_bytes());
        bytes
    }

    fn checksum(&self) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.header());
        hasher.update(self.records.as_flattened());
        hasher.finalize().to_le_bytes()
    }

    /// Whether each fact names a position, and bounds that its seeds allow.
    fn is_possible(&self) -> bool {
        let ranking = Ranking::new(self.houses, Ranking::MAX_SEEDS);
        self.facts().all(|Fact { number, bounds, work }| {
            let fits = |seeds| bounds.lower <= bounds.upper && bounds.upper as usize <= seeds;
            ranking.seeds_of(number).is_some_and(fits) && (1..=Fact::MOST_WORK).contains(&work)
        })
    }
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
