#![doc = include_str!("../README.md")]

mod bounds;
mod budget;
mod checkpoint;
mod control;
mod error;
mod estimate;
mod evaluation;
mod forecast;
mod header;
mod level;
mod memory;
mod meter;
mod opponent;
mod packed;
mod prefetch;
mod proof;
mod puzzle;
mod review;
mod solution;
mod solver;
mod tables;
mod threads;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use budget::Budget;
pub use checkpoint::Checkpoint;
pub use control::{Control, Progress};
pub use error::{CheckpointError, MemoryError, SolveError, TablesError};
pub use level::{Level, ParseLevelError};
pub use opponent::{Choice, Opponent};
pub use puzzle::Puzzle;
pub use review::{Explanation, Gain, Grade, MoveReview, Reason};
pub use solution::{HouseValue, Loss, Solution};
pub use solver::Solver;
pub use tables::Tables;
