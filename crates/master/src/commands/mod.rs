//! One file for each command: its arguments, and the way from them to its output.

pub mod analyze;
pub mod assist;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod score;
pub mod solve;
