//! The two ends of a dialogue.

mod asking;
mod host;
mod output;
mod pacing;
mod state;

pub use state::Console;
