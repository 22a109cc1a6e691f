//! One file for each command: its arguments, and the way from them to its output.

pub mod assist;
pub mod learn;
pub mod matches;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod solve;
pub mod tables;
