//! Drawing and wording. A view turns the answer of a library into text, and decides nothing.

mod advice;
mod assist;
mod board;
mod chart;
mod commentary;
mod help;
mod look;
mod moves;
mod progress;
mod puzzle;
mod reasons;
mod report;
mod review;
mod solution;
mod strip;

pub use advice::{prospect, ranking, verdict};
pub use assist::{CALL_FOR_COLUMNS, COLUMNS_HELP, advised_turn, refused_column, turn_played};
pub use board::BoardView;
pub use commentary::{
    AFTER_THE_GAME, announce, forfeit, place, position, result, seed, settled, sweep, taken_back,
};
pub use help::{POSITION_FORMS, assist_help, assist_welcome, help, rule_flags, welcome};
pub use look::{GAME_IS_OVER, Look, Refusal, View};
pub use moves::moves;
pub use progress::{show_progress, watch};
pub use puzzle::{puzzle, puzzle_help, refutation};
pub use reasons::explanation;
pub use report::Report;
pub use review::{review, worst_move};
pub use solution::solution;
