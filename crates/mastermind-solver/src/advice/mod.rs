//! Hints, clues, reviews, explanations and puzzles: all that starts from the rows of one game. It works in
//! games of any size.

mod best;
mod blame;
mod candidates;
mod census;
mod explanation;
mod flaw;
mod grading;
mod guide;
mod judge;
mod plan;
mod position;
mod puzzle;
mod rating;
mod review;

pub use best::{Advice, advise};
pub use blame::{Blame, blame, suspects};
pub use candidates::Candidates;
pub use census::Census;
pub use explanation::Explanation;
pub use flaw::Flaw;
pub use guide::{Guide, Nudge, Oversight, notes, oversight};
pub use judge::{Grade, Judge};
pub use plan::{Aim, Order, Plan};
pub use puzzle::Puzzle;
pub use rating::Rating;
pub use review::{Luck, RowReview, review};
