//! Everything that is shown, as text. Nothing here reads or writes.

mod advice;
mod board;
mod chart;
mod commentary;
mod help;
mod look;
mod review;

pub use advice::{ranking, solution, verdict};
pub use board::BoardView;
pub use commentary::{AFTER_THE_GAME, announce, position, result, seed, sweep, taken_back};
pub use help::{help, welcome};
pub use look::{GAME_IS_OVER, Look};
pub use review::review;
