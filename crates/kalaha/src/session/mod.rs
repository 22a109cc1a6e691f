//! A game at a console, and what a person can ask for besides a move.

mod state;
mod words;

pub use state::Session;
pub use words::{Answer, ask};
