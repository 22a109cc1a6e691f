//! The dialogue of a game.

mod computer;
mod human;
mod referee;

pub use referee::Referee;
