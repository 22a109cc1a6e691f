//! The dialogue of a game.

mod game;
mod player;

pub use game::Game;
