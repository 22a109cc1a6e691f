//! Judging moves: what each gave away, and why.

mod explanation;
mod margins;
mod move_review;
mod reason;
mod whole_game;

pub use explanation::Explanation;
pub use move_review::{Grade, MoveReview};
pub use reason::{Gain, Reason};
