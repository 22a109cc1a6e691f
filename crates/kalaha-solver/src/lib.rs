#![doc = include_str!("../README.md")]

mod budget;
mod control;
mod error;
mod level;
mod memory;
mod opponent;
mod packed;
mod prefetch;
mod review;
mod search;
mod solution;
mod solver;
mod tables;
mod threads;

pub use budget::Budget;
pub use control::{Control, Progress};
pub use error::{MemoryError, SolveError, TablesError};
pub use level::{Level, ParseLevelError};
pub use opponent::{Choice, Opponent};
pub use review::MoveReview;
pub use solution::{HouseValue, Solution};
pub use solver::Solver;
pub use tables::Tables;
