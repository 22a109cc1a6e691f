//! Checkpoints, and their file format, which the README describes.

use std::fmt;
use std::io::{self, Read, Write};

use mastermind_core::Rules;
use thiserror::Error;

const MAGIC: [u8; 8] = *b"MASTERCP";
const VERSION: u16 = 2;

/// An entry of the transposition table in bytes: twelve for its key, and four for its bound.
pub type Record = [u8; 16];

/// The rules in bytes, as a file holds them.
type Game = [u8; 6];

/// What a long analysis of [`Optimal`](crate::Strategy::Optimal) has proved, so that a later one
/// can continue from there.
///
/// It holds the bounds of the million largest sets of secrets that were searched. What it leaves
/// out is quickly proved again. It serves any analysis with the same rules, whatever its
/// [`Constraints`](crate::Constraints) and its budget.
///
/// ```
/// # use std::sync::Mutex;
/// # use mastermind_core::Rules;
/// # use mastermind_solver::*;
/// let solver = Solver::new(Rules::default(), Budget::default());
/// let analyze = |control| solver.analyze(Strategy::Optimal, &Constraints::default(), control);
///
/// let file = Mutex::new(Vec::new());
/// let keep = |checkpoint: Checkpoint| checkpoint.write_to(&mut *file.lock().unwrap()).unwrap();
/// let first = analyze(Control::default().with_checkpoints(&keep))?;
///
/// let checkpoint = Checkpoint::read_from(file.lock().unwrap().as_slice())?;
/// let second = analyze(Control::default().resuming(&checkpoint))?;
/// assert_eq!(second.total(), first.total());
/// assert!(second.nodes() < first.nodes() / 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Checkpoint {
    game: Game,
    revision: u16,
    pub(crate) records: Vec<Record>,
}

impl Checkpoint {
    /// The most memory, in MiB, that an analysis with checkpoints takes beyond its budget. It has
    /// to hold two of them, and a transposition table that forgets nothing of either.
    pub const MEMORY_MIB: usize = 128;

    /// The revision of this release's proof. It goes up with each correction of a fault that could
    /// have put a false bound into a checkpoint.
    pub const REVISION: u16 = 2;

    pub(crate) const MOST_RECORDS: usize = 1 << 20;

    /// The `records` may rest on a checkpoint of an `earlier` revision, and are no surer than that.
    pub(crate) fn new(rules: Rules, records: Vec<Record>, earlier: Option<u16>) -> Self {
        let revision = earlier.map_or(Self::REVISION, |earlier| earlier.min(Self::REVISION));
        Self { game: game_of(rules), revision, records }
    }

    /// The oldest [revision](Self::REVISION) of the proof that any of its bounds rests on.
    pub const fn revision(&self) -> u16 {
        self.revision
    }

    pub(crate) fn suits(&self, rules: Rules) -> bool {
        self.game == game_of(rules)
    }

    /// Writes it in a format that every later release reads.
    ///
    /// # Errors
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
    /// If the reader fails, or if the file is not exactly one undamaged checkpoint.
    pub fn read_from(mut reader: impl Read) -> Result<Self, CheckpointError> {
        let mut magic = Vec::new();
        reader.by_ref().take(MAGIC.len() as u64).read_to_end(&mut magic)?;
        if !MAGIC.starts_with(&magic) {
            return Err(CheckpointError::NotCheckpoint);
        }
        let version = u16::from_le_bytes(read_array(&mut reader)?);
        if !(1..=VERSION).contains(&version) {
            return Err(CheckpointError::Version(version));
        }
        let game = read_array(&mut reader)?;
        let revision = if version == 1 { 1 } else { u16::from_le_bytes(read_array(&mut reader)?) };
        let count = u32::from_le_bytes(read_array(&mut reader)?) as usize;
        if revision == 0 || count > Self::MOST_RECORDS {
            return Err(CheckpointError::Damaged);
        }
        let mut checkpoint = Self { game, revision, records: vec![Record::default(); count] };
        reader.read_exact(checkpoint.records.as_flattened_mut())?;
        let is_whole =
            read_array(&mut reader)? == checkpoint.checksum(version) && reader.read(&mut [0])? == 0;
        is_whole.then_some(checkpoint).ok_or(CheckpointError::Damaged)
    }

    fn header(&self, version: u16) -> Vec<u8> {
        let count = self.records.len() as u32;
        let revision = if version == 1 { &[][..] } else { &self.revision.to_le_bytes() };
        [&MAGIC[..], &version.to_le_bytes(), &self.game, revision, &count.to_le_bytes()].concat()
    }

    fn checksum(&self, version: u16) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.header(version));
        hasher.update(self.records.as_flattened());
        hasher.finalize().to_le_bytes()
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint").field("records", &self.records.len()).finish_non_exhaustive()
    }
}

fn game_of(rules: Rules) -> Game {
    [
        rules.pegs() as u8,
        rules.colors() as u8,
        rules.allows_repeats().into(),
        rules.allows_repeats_in_secret().into(),
        rules.never_first().map_or(0, |peg| peg.index() as u8 + 1),
        rules.requires_consistency().into(),
    ]
}

fn read_array<const N: usize>(reader: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes).map(|()| bytes)
}

/// Why a [`Checkpoint`] cannot be read.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The file does not begin as a checkpoint does.
    #[error("the file does not hold a Mastermind checkpoint")]
    NotCheckpoint,
    /// The file has a format that this release does not know.
    #[error("the checkpoint has format version {0}, but this release reads only 1 to {VERSION}")]
    Version(u16),
    /// The file ends too early.
    #[error("the checkpoint is truncated")]
    Truncated,
    /// The checksum is wrong, or the file goes on after its end.
    #[error("the checkpoint is damaged")]
    Damaged,
    /// Reading failed.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for CheckpointError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof { Self::Truncated } else { Self::Io(error) }
    }
}
