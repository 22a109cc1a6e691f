#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod chance;
mod choice;
mod columns;
mod error;
mod frame;
mod game;
mod history;
mod house_set;
mod lists;
mod moves;
mod numbering;
mod outcome;
mod pie;
mod player;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serialization;
mod timeline;

pub use board::{Board, Pit};
pub use chance::choose;
pub use columns::Column;
pub use error::{BoardError, ColumnError, MoveError, NotationError, ParseError, ReplayError};
pub use frame::{BoardFrame, PitFrame};
pub use game::Game;
pub use history::History;
pub use house_set::{HouseSet, Houses};
pub use moves::Move;
pub use numbering::Numbering;
pub use outcome::Outcome;
pub use pie::Pie;
pub use player::Player;
pub use position::Position;
/// The version of `rand` whose generators this crate accepts.
pub use rand;
pub use rules::{Capture, End, RuleSet, Rules, Sowing};
pub use timeline::Timeline;
