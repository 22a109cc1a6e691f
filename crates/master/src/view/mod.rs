//! Drawing and wording. A view turns the answer of a library into text, and decides nothing.

mod advice;
mod against;
mod analysis;
mod clues;
mod commentary;
mod draw;
mod facts;
mod games;
mod help;
pub mod json;
mod narrator;
mod progress;
mod puzzle;
mod reasons;
mod refusal;
mod review;
mod shades;
mod steps;
mod table;
mod ways;
mod welcome;
mod words;

pub use advice::{codes_possible, contradiction, hint, list, suggestion};
pub use against::{
    CALL_FOR_CODE, CODE_BEFORE_RESPONSE, call_to_think, end_of_round, how_to_respond, my_guess,
    response_of_code, wrong_responses,
};
pub use analysis::{MOST_SECRETS_NAMED, TREE_OPENING, analysis, analyzing, tree};
pub use clues::NO_CLUE_AFTER_THE_GAME;
pub use commentary::{
    after_the_game, beginning, board, call_to_set, company, cracked, response, result, revealed,
    seed_of_game, seed_of_puzzle, standing, tutor,
};
pub use draw::Draw;
pub use facts::{notes, notes_so_far};
pub use games::{Unfinished, latest_results, record, unfinished};
pub use help::{Place, SIGNPOSTS, code_prompt, has_word, help, signposts};
pub use narrator::Narrator;
pub use progress::{exit_for, stopped, think, watch_review};
pub use puzzle::Posed;
pub use reasons::{cannot_win, objection, warning, why};
pub use refusal::{
    broken_rule, read_code, read_secret, refused_entry, refused_guess, refused_response,
    refused_row, refused_unseen, remark,
};
pub use review::{NOTHING_TO_REVIEW, best_guess, review};
pub use welcome::{assist_welcome, rules, setter_help, sheet_heading, welcome};
pub use words::{chits, fix};
