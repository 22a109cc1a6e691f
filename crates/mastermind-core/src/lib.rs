#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod error;
mod genie;
mod moves;
mod peg;
mod response;
mod row;
mod rules;

pub use board::{Board, Outcome};
pub use error::{MoveError, ParseError, ResponseError, RulesError};
pub use genie::Genie;
pub use moves::Move;
pub use peg::Peg;
/// The version of `rand` whose generators this crate accepts.
pub use rand;
pub use response::{Chit, Response};
pub use row::Row;
pub use rules::Rules;
