#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// Each module rests only on those below it.
mod opponent;

mod solver;

mod advice;
mod analysis;

mod optimal;

mod scoring;
mod tree;

mod sieve;

mod packed;

mod request;

#[cfg(test)]
mod testing;

pub use advice::{Advice, Blame, Candidates, Explanation, Grade, Puzzle, Rating, RowReview};
pub use analysis::{Analysis, BotError, Constraints, Fault};
pub use opponent::{Level, ParseLevelError};
pub use optimal::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS};
pub use request::{
    Budget, Control, MAX_ANALYZE_CODES, ParseStrategyError, Progress, SolveError, Strategy,
};
pub use solver::Solver;
pub use tree::Tree;
