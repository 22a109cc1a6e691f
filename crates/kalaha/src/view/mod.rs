//! Everything that is shown, as text. Nothing here reads or writes.

mod advice;
mod board;
mod chart;
mod commentary;
mod help;
mod review;

pub use advice::{ranking, solution, verdict};
pub use board::BoardView;
pub use commentary::{GAME_IS_OVER, announce, position, result, seed, sweep};
pub use help::{help, welcome};
pub use review::review;
