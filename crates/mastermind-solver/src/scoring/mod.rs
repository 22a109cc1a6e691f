//! Looking one guess ahead: which guesses are worth a score, and which score best.

mod color_classes;
mod greedy;
mod guess_lists;
mod memory;
mod score;
mod shortlist;
mod symmetry;

pub use color_classes::ColorClasses;
pub use greedy::{Greedy, own_work};
pub use guess_lists::GuessLists;
pub use score::Scorer;
pub use shortlist::best_guesses;
pub use symmetry::Symmetry;
