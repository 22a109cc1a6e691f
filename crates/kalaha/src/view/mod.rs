//! Everything that is shown, as text. Nothing here reads or writes.

mod analysis;
mod board;
mod chart;
mod commentary;
mod help;
mod numbering;
mod review;

pub use analysis::{ranking, solution, verdict};
pub use board::BoardView;
pub use commentary::{GAME_IS_OVER, announce, position, result, sweep};
pub use help::{help, welcome};
pub use numbering::Numbering;
pub use review::review;
