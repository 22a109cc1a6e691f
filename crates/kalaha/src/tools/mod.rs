//! The commands that put the solver to work.

mod review;
mod solve;
mod tables;

pub use review::{ReviewArgs, review, review_command};
pub use solve::{SolveArgs, solve};
pub use tables::{TablesArgs, write_tables};
