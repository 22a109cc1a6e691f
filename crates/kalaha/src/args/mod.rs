//! The arguments that several commands share, and the game that they ask for.

mod game;
mod look;
mod rules;
mod size;

pub use game::GameArgs;
pub use look::LookArgs;
pub use rules::RulesArgs;
pub use size::{DEFAULT_HOUSES, SizeArgs, parse_houses};
