#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod chance;
mod error;
mod frame;
mod game;
mod moves;
mod outcome;
mod player;
mod position;
mod rules;

pub use board::{Board, Pit};
pub use chance::choose;
pub use error::{BoardError, MoveError, ParseError};
pub use frame::{BoardFrame, PitFrame};
pub use game::Game;
pub use moves::Move;
pub use outcome::Outcome;
pub use player::Player;
pub use position::Position;
/// The version of `rand` whose generators this crate accepts.
pub use rand;
pub use rules::{Capture, End, Rules, Sowing};
