//! The commands that put the solver to work.

mod review;
mod solve;
mod tables;

pub use review::{review, review_command};
pub use solve::solve;
pub use tables::write_tables;
