//! The core's moves, responses and rows in the form that is quickest to compare.

mod clue;
mod code;
mod partition;
mod runs;

pub use clue::Clue;
pub use code::{Code, Reply};
pub use partition::{Partition, Sizes, perfect_guess};
pub use runs::{ByChits, Ceilings, Runs, ceiling_of_strangers};
