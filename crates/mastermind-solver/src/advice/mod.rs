//! Hints, clues, reviews, explanations and puzzles: all that starts from the rows of one game. It works in
//! games of any size.

mod best;
mod blame;
mod candidates;
mod census;
mod comparison;
mod explanation;
mod grading;
mod guide;
mod position;
mod puzzle;
mod rating;
mod review;

pub use best::{Advice, advise};
pub use blame::{Blame, blame, suspects};
pub use candidates::Candidates;
pub use census::Census;
pub use explanation::{Explanation, explain, warn};
pub use guide::{Guide, Nudge, Oversight, Unknown, notes, oversight};
pub use puzzle::Puzzle;
pub use rating::{Grade, Rating};
pub use review::{Luck, RowReview, review};
