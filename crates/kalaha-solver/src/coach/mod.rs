//! What a player gets out of the solver: an opponent, a review of a game, the reasons for a move,
//! puzzles and lessons.

mod clue;
mod explanation;
mod goal;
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

pub use clue::Clue;
pub use explanation::Explanation;
pub use goal::{Goal, Miss};
pub use idea::Idea;
pub use level::{Level, ParseLevelError};
pub use move_review::{Grade, MoveReview};
pub use opponent::{Choice, Opponent};
pub use performance::{Losses, Performance, Phase, ReviewedMove};
pub use puzzle::{Difficulty, Lesson, ParseDifficultyError, Puzzle};
pub use reason::{Gain, Reason};
pub use skill::Skill;
pub use theme::{ParseThemeError, Theme};
