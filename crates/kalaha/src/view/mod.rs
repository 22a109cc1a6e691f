//! Everything that is shown, as text. Nothing here reads or writes.

mod advice;
mod assist;
mod board;
mod chart;
mod commentary;
mod help;
mod moves;
mod puzzle;
mod reasons;
mod review;
mod solution;
mod strip;

pub use advice::{prospect, ranking, verdict};
pub use assist::{advised_turn, turn_played};
pub use board::BoardView;
pub use commentary::{
    AFTER_THE_GAME, announce, forfeit, place, position, result, seed, settled, sweep, taken_back,
};
pub use help::{POSITION_FORMS, assist_help, assist_welcome, help, rule_flags, welcome};
pub use moves::moves;
pub use puzzle::{puzzle, puzzle_help, refutation};
pub use reasons::explanation;
pub use review::{review, worst_move};
pub use solution::solution;

pub use crate::look::Look;
