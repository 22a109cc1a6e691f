//! Drawing and wording. A view turns the answer of a library into text, and decides nothing.

mod advice;
mod analysis;
mod commentary;
mod draw;
mod help;
pub mod json;
mod progress;
mod reasons;
mod refusal;
mod review;
mod shades;
mod table;
mod words;

pub use advice::{codes_possible, contradiction, hint, list, suggestion};
pub use analysis::{TREE_OPENING, analysis, analyzing, tree};
pub use commentary::{beginning, call_to_set, cracked, result, revealed, standing};
pub use draw::Draw;
pub use help::{
    assist_help, assist_welcome, code_prompt, help, match_welcome, puzzle_help, puzzle_welcome,
    setter_help, welcome,
};
pub use progress::{exit_for, stopped, think, watch_review};
pub use reasons::{ruled_out, warning, why};
pub use refusal::{lone_b, read_code, refused_entry, refused_guess, refused_row};
pub use review::{NOTHING_TO_REVIEW, review};
pub use words::{chits, fix, instruction};
