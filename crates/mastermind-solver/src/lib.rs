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
    Advice, Aim, Blame, Candidates, Explanation, Flaw, Grade, Guide, Luck, Nudge, Order, Oversight,
    Plan, Puzzle, Rating, RowReview,
};
pub use analysis::{Analysis, BotError, Constraints, Fault};
pub use deduction::{Fact, Group, Misfit, Notes, Step, Way, Whole};
pub use optimal::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS};
pub use request::{
    Budget, Checkpoint, CheckpointError, Control, Level, MAX_ANALYZE_CODES, ParseLevelError,
    ParseStrategyError, Progress, SolveError, Strategy,
};
pub use solver::Solver;
pub use tree::Tree;
