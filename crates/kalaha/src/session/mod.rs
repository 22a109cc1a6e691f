//! A game at a console, and what a person can ask for besides a move.

mod query;
mod state;
mod words;

pub use query::Query;
pub use state::Session;
pub use words::{Answer, ask, ask_after_game};
