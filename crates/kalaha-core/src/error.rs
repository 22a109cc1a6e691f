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
    /// It is not the moment for a swap, or the game has no pie rule.
    #[error("a swap can only answer the first turn, under the pie rule")]
    NoSwap,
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
    /// All pits stand in one list, which people write in several orders.
    #[error(
        "a bare list of all pits has no known order; put a slash between South's side and North's"
    )]
    BareList,
    /// One of two sides has neither a number for each house, nor those and a store.
    #[error(
        "a side needs its {houses} houses and may add its store, but {found} numbers stand there; \
         for another board, give its number of houses"
    )]
    SideLength {
        /// The houses a side that were expected.
        houses: usize,
        /// How many numbers the side has.
        found: usize,
    },
    /// The numbers do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Why a text names no valid move, in the words of a [`Numbering`](crate::Numbering).
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// Nobody is to move any more.
    #[error("the game is over")]
    GameOver,
    /// The house has nothing to sow.
    #[error("house {0} is empty")]
    EmptyHouse(String),
    /// The house belongs to the player who is not to move.
    #[error("house {0} is on the other side")]
    OtherSide(String),
    /// No house has this number or letter.
    #[error("there is no house {0}")]
    NoSuchHouse(String),
    /// Houses have numbers, and this is none.
    #[error("\"{0}\" is not a house number")]
    NotANumber(String),
    /// Houses have letters, and this is none.
    #[error("\"{0}\" is not a house letter")]
    NotALetter(String),
    /// It is not the moment for a swap.
    #[error("a swap can only answer the first turn")]
    NoSwap,
}

/// Why a text is not a [`Column`](crate::Column).
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnError {
    /// Something else stands where a number must.
    #[error("\"{0}\" is not a number from 0 to {max}", max = Board::MAX_SEEDS)]
    NotANumber(String),
    /// There is neither a number for each house, nor those and a store.
    #[error(
        "a column needs its {houses} houses and may add its store, but {found} numbers stand there"
    )]
    Length {
        /// The houses a side.
        houses: usize,
        /// How many numbers the text has.
        found: usize,
    },
    /// Digits run together, and there is not one for each house.
    #[error("that is {digits} digits for {houses} houses; put spaces between the numbers")]
    Run {
        /// The houses a side.
        houses: usize,
        /// How many digits run together.
        digits: usize,
    },
}

/// The first move of a list that is not valid.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("move {number}: {cause}")]
pub struct ReplayError {
    pub(crate) number: usize,
    pub(crate) house: usize,
    pub(crate) cause: MoveError,
}

impl ReplayError {
    /// Its place in the list, counted from 1.
    pub const fn number(self) -> usize {
        self.number
    }

    /// The house that could not be sown.
    pub const fn house(self) -> usize {
        self.house
    }

    /// Why not.
    pub const fn cause(self) -> MoveError {
        self.cause
    }
}
