#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// Each module rests only on those below it.
mod opponent;

mod solver;

mod advice;
mod analysis;

mod deduction;
mod optimal;

mod scoring;
mod tree;

mod sieve;

mod packed;

mod request;

#[cfg(test)]
mod testing;

pub use advice::{
    Advice, Blame, Candidates, Explanation, Grade, Guide, Luck, Nudge, Oversight, Puzzle, Rating,
    RowReview, Unknown,
};
pub use analysis::{Analysis, BotError, Constraints, Fault};
pub use deduction::{Fact, Misfit, Notes, Step, Way};
pub use optimal::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS};
pub use request::{
    Budget, Checkpoint, CheckpointError, Control, Level, MAX_ANALYZE_CODES, ParseLevelError,
    ParseStrategyError, Progress, SolveError, Strategy,
};
pub use solver::Solver;
pub use tree::Tree;
