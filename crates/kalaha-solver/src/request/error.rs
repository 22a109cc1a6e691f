//! What can go wrong.

use std::io;

use kalaha_core::{BoardFrame, ReplayError, Rules};
use thiserror::Error;

use super::Stopped;
use crate::Budget;

/// Why a search gave no answer. Running out of work is no error: it gives an estimate.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The memory is too little, or not to be had.
    #[error(transparent)]
    Memory(#[from] MemoryError),
    /// The tables are for another size of board.
    #[error("the tables are for {}, but the game has {game}", houses(*.tables))]
    OtherHouses {
        /// The houses on each side in the tables.
        tables: usize,
        /// The houses on each side in the game.
        game: usize,
    },
    /// The tables are for other rules.
    #[error("the tables are for {}, but the game has {}", describe(*.tables), describe(*.game))]
    OtherRules {
        /// The rules of the tables.
        tables: Rules,
        /// The rules of the game.
        game: Rules,
    },
    /// The tables hold values that no game has, although their checksum was right.
    #[error("the tables contradict themselves")]
    FalseTables,
    /// A move of a game to review is against the rules.
    #[error("move {number}, house {house}, is not legal")]
    IllegalMove {
        /// The place of the move in the game, from 1.
        number: usize,
        /// The house that it named.
        house: usize,
    },
    /// An opponent was asked to move in a finished game.
    #[error("the game is over")]
    GameOver,
    /// The checkpoint is for another size of board, or for other rules.
    #[error(
        "the checkpoint is for {}, {}, but the game has {}, {}",
        houses(.checkpoint.0), describe(.checkpoint.1), houses(.game.0), describe(.game.1)
    )]
    OtherCheckpoint {
        /// The houses on each side and the rules of the checkpoint.
        checkpoint: (usize, Rules),
        /// Those of the game.
        game: (usize, Rules),
    },
    /// The bounds of the checkpoint contradict each other, the tables, or what the search has proved.
    #[error("the checkpoint holds bounds that cannot be true; start again with a new file")]
    FalseCheckpoint,
}

impl SolveError {
    /// Two bounds contradict each other. One of them came from outside: from the checkpoint of an
    /// `earlier` revision, or else from the tables.
    pub(crate) fn contradiction(earlier: Option<u16>) -> Self {
        earlier.map_or(Self::FalseTables, |_| Self::FalseCheckpoint)
    }

    /// Whether the caller asked for something that makes no sense. Otherwise the fault lies with
    /// the memory, the tables or the checkpoint.
    pub fn is_bad_request(&self) -> bool {
        match self {
            Self::IllegalMove { .. } | Self::GameOver => true,
            Self::Memory(_)
            | Self::OtherHouses { .. }
            | Self::OtherRules { .. }
            | Self::OtherCheckpoint { .. }
            | Self::FalseCheckpoint
            | Self::FalseTables => false,
        }
    }
}

impl From<ReplayError> for SolveError {
    fn from(error: ReplayError) -> Self {
        Self::IllegalMove { number: error.number(), house: error.house() }
    }
}

/// Why endgame tables could not be built, written or read.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum TablesError {
    /// No board has so many houses.
    #[error("a side has 1 to {most} houses, not {0}", most = BoardFrame::MAX_HOUSES)]
    Houses(usize),
    /// The tables would be larger than the format allows.
    #[error("tables for {houses} houses go up to {most} seeds at most, not {up_to}")]
    TooManySeeds {
        /// The houses on each side.
        houses: usize,
        /// The seeds asked for.
        up_to: u16,
        /// The most seeds allowed.
        most: u16,
    },
    /// The memory is too little, or not to be had.
    #[error(transparent)]
    Memory(#[from] MemoryError),
    /// The stop signal came before the tables were complete.
    #[error("stopped before the tables were complete")]
    Stopped,
    /// The file does not begin as a table file does.
    #[error("the file does not hold Kalaha tables")]
    NotTables,
    /// The file has a format that this release does not know.
    #[error("the file has format version {0}, but this release reads only version 1")]
    Version(u16),
    /// The file ends too early.
    #[error("the file is truncated")]
    Truncated,
    /// The file goes on after its last value.
    #[error("the file is longer than its header says")]
    Overlong,
    /// A checksum is wrong, or a value is impossible.
    #[error("the file is damaged")]
    Damaged,
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl TablesError {
    /// Whether the caller asked for tables that cannot exist. Otherwise the fault lies with the
    /// memory or the file, or the work was stopped.
    pub fn is_bad_request(&self) -> bool {
        match self {
            Self::Houses(_) | Self::TooManySeeds { .. } => true,
            Self::Memory(_)
            | Self::Stopped
            | Self::NotTables
            | Self::Version(_)
            | Self::Truncated
            | Self::Overlong
            | Self::Damaged
            | Self::Io(_) => false,
        }
    }
}

impl From<Stopped> for TablesError {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

/// Why a checkpoint could not be read.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// The file does not begin as a checkpoint does.
    #[error("the file does not hold a Kalaha checkpoint")]
    NotCheckpoint,
    /// The file has a format that this release does not know.
    #[error("the checkpoint has format version {0}, but this release reads only 1 to 2")]
    Version(u16),
    /// The file ends too early.
    #[error("the checkpoint is truncated")]
    Truncated,
    /// The checksum is wrong, a value is impossible, or the file goes on after its end.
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

/// Why there is not enough memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MemoryError {
    /// The [`Budget`] allows less than the work needs.
    #[error("this needs {needed_mib} MiB of memory, but the limit is {limit_mib} MiB")]
    OverBudget {
        /// The least that would do.
        needed_mib: u64,
        /// The memory of the budget.
        limit_mib: usize,
    },
    /// The machine does not have what the [`Budget`] allows.
    #[error("this machine cannot give {mib} MiB of memory")]
    Unavailable {
        /// The memory that was asked for.
        mib: u64,
    },
}

impl MemoryError {
    /// Checks that the budget has room for so many bytes of tables.
    pub(crate) fn check(bytes: u64, budget: Budget) -> Result<(), Self> {
        let needed_mib = Budget::mib_for(bytes).max(Budget::MIN_MEMORY_MIB as u64);
        let limit_mib = budget.memory_mib();
        if needed_mib > limit_mib as u64 {
            return Err(Self::OverBudget { needed_mib, limit_mib });
        }
        Ok(())
    }
}

fn houses(count: usize) -> String {
    format!("{count} {}", if count == 1 { "house" } else { "houses" })
}

fn describe(rules: Rules) -> String {
    format!("capture {}, end {} and sowing {}", rules.capture(), rules.end(), rules.sowing())
}
