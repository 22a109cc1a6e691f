#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod board;
mod code_set;
mod error;
mod genie;
mod history;
mod limits;
mod moves;
mod notation;
mod notebook;
mod peg;
mod response;
mod row;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod two_players;

pub use board::{Board, Outcome};
pub use error::{MoveError, ParseError, ResponseError, RulesError};
pub use genie::Genie;
pub use history::{History, Undone};
pub use moves::Move;
pub use notation::{CodeError, Doubt, Notation, Palette, PaletteError, Remedy, RowError, TypedRow};
pub use notebook::{Notebook, NotebookError};
pub use peg::Peg;
/// The version of `rand` whose generators this crate accepts.
pub use rand;
pub use response::{Chit, Response};
pub use row::Row;
pub use rules::Rules;
pub use two_players::{Contestant, Match};
