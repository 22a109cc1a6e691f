//! A game with all that is needed to save it and go on.

mod game;
mod players;
mod save;

pub use game::{Aids, Origin, Record};
pub use players::{Names, Players};
pub use save::FORMAT;
