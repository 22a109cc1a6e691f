//! What a player gets out of the solver: an opponent, a review of a game, the reasons for a move,
//! and puzzles.

mod explanation;
mod level;
mod margins;
mod move_review;
mod opponent;
mod performance;
mod pie;
mod puzzle;
mod reason;
mod whole_game;

pub use explanation::Explanation;
pub use level::{Level, ParseLevelError};
pub use move_review::{Grade, MoveReview};
pub use opponent::{Choice, Opponent};
pub use performance::{Losses, Performance, Phase, ReviewedMove};
pub use puzzle::Puzzle;
pub use reason::{Gain, Reason};
