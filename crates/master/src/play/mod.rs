//! Playing a game: its player, its record and its course.

mod game;
mod player;
mod record;
mod save;
#[cfg(test)]
mod tests;

pub use game::Game;
pub use record::{Aids, Origin, Record};
