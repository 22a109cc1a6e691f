//! Drawing and wording. A view turns the answer of a library into text, and decides nothing.

mod advice;
mod assist;
mod board;
mod chart;
mod commentary;
mod games;
mod help;
mod lessons;
mod look;
mod moves;
mod performance;
mod pie;
mod progress;
mod puzzle;
mod reasons;
mod report;
mod review;
mod rules;
mod solution;
mod standings;
mod strip;
mod welcome;

pub use advice::{hint, prospect, verdict_in};
pub use assist::{
    BOARD_IS_TURNED, CALL_FOR_COLUMNS, COLUMNS_HELP, SWAP_IS_GONE, advised_turn, move_played,
    refused_column, steps, turn_played,
};
pub use board::BoardView;
pub use commentary::{
    AFTER_THE_GAME, BACK_TO_THE_GAME, announce, forfeit, forfeited, place, position,
    random_opening, recount, resigned, result, saved_forfeit, seed, seed_of_game, settled, sweep,
    taken_back,
};
pub use games::{Unfinished, latest_results, record, unfinished};
pub use help::{POSITION_FORMS, Place, SIGNPOSTS, help, signposts};
pub use lessons::{GRADUATION, counting_clue, landing, lesson, lesson_task, missed};
pub use look::{GAME_IS_OVER, Look, Refusal, View};
pub use moves::moves;
pub use performance::PlayerReview;
pub use pie::swap_offer;
pub use progress::{show_progress, watch};
pub use puzzle::{
    PLAY_IT_OUT, SAME_MISTAKE, clue, improved, puzzle_task, refutation, retry_task, seed_of_puzzle,
    sheet, still_poor, won,
};
pub use reasons::{explanation, warning, worked_solution};
pub use review::Review;
pub use rules::rules;
pub use solution::solution;
pub use standings::Standings;
pub use welcome::{
    absent_bot, assist_welcome, players, rematch, resumed, rule_flags, tutor, welcome,
};
