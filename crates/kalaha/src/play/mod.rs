//! Playing a game: its players, its record and its referee.

mod computer;
mod record;
mod referee;
mod request;
mod save;
#[cfg(test)]
mod tests;
mod who;

pub use record::{Record, Settings, toss_coin};
pub use referee::Referee;
pub use who::Who;
