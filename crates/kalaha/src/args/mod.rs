//! The command line, and the arguments that several commands share.

mod cli;
mod game;
mod lineup;
mod look;
mod rules;
mod size;
mod who;

pub use cli::{Args, Command, SUMMARY};
pub use game::GameArgs;
pub use lineup::LineupArgs;
pub use look::LookArgs;
pub use rules::RulesArgs;
pub use size::{DEFAULT_HOUSES, SizeArgs, parse_houses};
pub use who::WhoParser;
