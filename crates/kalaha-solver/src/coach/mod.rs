//! What a player gets out of the solver: an opponent, a review of a game, the reasons for a move,
//! puzzles and lessons.

mod explanation;
mod idea;
mod level;
mod margins;
mod move_review;
mod opponent;
mod performance;
mod pie;
mod ponder;
mod puzzle;
mod reason;
mod skill;
mod theme;
mod whole_game;

pub use explanation::Explanation;
pub use idea::Idea;
pub use level::{Level, ParseLevelError};
pub use move_review::{Grade, MoveReview};
pub use opponent::{Choice, Opponent};
pub use performance::{Losses, Performance, Phase, ReviewedMove};
pub use puzzle::{Difficulty, Lesson, Puzzle};
pub use reason::{Gain, Reason};
pub use skill::Skill;
pub use theme::Theme;
