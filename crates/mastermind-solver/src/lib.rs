#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod advice;
mod analysis;
mod budget;
mod candidates;
mod census;
mod code;
mod error;
mod guess_lists;
mod heuristic;
mod optimal;
mod palette;
mod partition;
mod position;
mod progress;
mod ranking;
mod review;
mod score;
mod sieve;
mod solver;
mod strategy;
mod suspects;
mod symmetry;
#[cfg(test)]
mod testing;
mod tree;

pub use advice::Advice;
pub use analysis::{Analysis, Constraints, MAX_ANALYZE_CODES};
pub use budget::{Budget, Control, Progress};
pub use candidates::Candidates;
pub use error::SolveError;
pub use optimal::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS};
pub use position::Rating;
pub use review::RowReview;
pub use solver::Solver;
pub use strategy::{ParseStrategyError, Strategy};
pub use tree::Tree;
