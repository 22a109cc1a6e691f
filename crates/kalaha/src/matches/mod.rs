//! `kalaha match`: games between programs.

mod archive;
mod command;
mod entrant;
mod report;

pub use command::{MatchArgs, play_match};
