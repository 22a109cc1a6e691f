//! What can be refused, and why.

use alloc::string::String;

use thiserror::Error;

use crate::{Board, BoardFrame};

/// Why a board cannot be built.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// Too few or too many houses a side.
    #[error("a side has 1 to {max} houses, not {0}", max = BoardFrame::MAX_HOUSES)]
    Houses(usize),
    /// Too few or too many seeds a house at the start.
    #[error("a house starts with 1 to {max} seeds, not {0}", max = Board::MAX_START_SEEDS)]
    StartSeeds(u16),
    /// More seeds in all than a board holds.
    #[error("a board holds at most {max} seeds", max = Board::MAX_SEEDS)]
    TooManySeeds,
    /// The sides differ in length.
    #[error("South has {south} houses and North {north}; both need the same number")]
    UnequalSides {
        /// The number of South's houses.
        south: usize,
        /// The number of North's houses.
        north: usize,
    },
}

/// Why a move is not valid.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// Nobody is to move any more.
    #[error("the game is over")]
    GameOver,
    /// The number is not that of a house.
    #[error("there is no house {house}; the houses are 1 to {houses}")]
    NoSuchHouse {
        /// The number asked for.
        house: usize,
        /// The number of houses a side.
        houses: usize,
    },
    /// The house has nothing to sow.
    #[error("house {0} is empty")]
    EmptyHouse(usize),
}

/// Why a text is not a position, a player or a rule.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// A word is not among the choices.
    #[error("{found:?} is not one of: {choices}")]
    UnknownName {
        /// The word as given.
        found: String,
        /// The words that would be accepted.
        choices: String,
    },
    /// A bracket opens and does not close, or the reverse.
    #[error("a position needs both of its brackets, < and >, or neither")]
    Brackets,
    /// Nothing stands where a number must.
    #[error("a number is missing; a position looks like <2,0,0,4,4,4,4> south")]
    MissingNumber,
    /// Something else stands where a number must.
    #[error("{0:?} is not a number from 0 to {max}", max = Board::MAX_SEEDS)]
    NotANumber(String),
    /// The count of numbers does not fit the first of them.
    #[error(
        "a position that starts with {houses} has {expected} numbers, not {found}: \
         the houses a side, both stores, and every house"
    )]
    Length {
        /// The first number.
        houses: usize,
        /// How many numbers that calls for.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// The numbers do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// The one of `all` that `text` names, in any letter case.
pub(crate) fn parse_name<T: Copy>(
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseError> {
    let text = text.trim();
    let named = |choice: &T| name(*choice).eq_ignore_ascii_case(text);
    all.iter().copied().find(named).ok_or_else(|| {
        let names: alloc::vec::Vec<_> = all.iter().copied().map(name).collect();
        ParseError::UnknownName { found: text.into(), choices: names.join(", ") }
    })
}
