//! What can be refused, and why.

use alloc::string::String;

use thiserror::Error;

use crate::Peg;
use crate::limits::{MAX_COLORS, MAX_PEGS, MAX_ROUNDS, MAX_ROWS, MIN_COLORS};

/// Why a game of this size cannot be set up.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many pegs.
    #[error("a code has 1 to {MAX_PEGS} pegs, not {0}")]
    Pegs(usize),
    /// Too few or too many colors.
    #[error("a game has {MIN_COLORS} to {MAX_COLORS} colors, not {0}")]
    Colors(usize),
    /// Without repeats there are not enough colors to fill a row.
    #[error("{pegs} pegs without repeats need at least {pegs} colors, not {colors}")]
    TooFewColors {
        /// The pegs in a row.
        pegs: usize,
        /// The colors in the game.
        colors: usize,
    },
    /// Too few or too many rows.
    #[error("a board has room for 1 to {MAX_ROWS} guesses, not {0}")]
    Rows(usize),
    /// Too few or too many rounds.
    #[error("a match has 1 to {MAX_ROUNDS} rounds, not {0}")]
    Rounds(usize),
    /// A limit on the secret names a color that is not in use.
    #[error("{} is not a color of this game", .0.name())]
    NoSuchColor(Peg),
    /// A leading zero is forbidden, but no color is written as 0.
    #[error("this game has no symbol 0")]
    NoZero,
    /// The limits on the secret leave nothing to guess.
    #[error("these rules leave only one code that can be the secret")]
    OneSecret,
}

/// Why a move is not valid.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The code is cracked, or the board is full.
    #[error("the game is over")]
    GameOver,
    /// The move is too short or too long for this game.
    #[error("the number of pegs must be {expected}, not {found}")]
    Length {
        /// The pegs in a row of this game.
        expected: usize,
        /// The pegs in the move.
        found: usize,
    },
    /// A peg's color is not among those of this game.
    #[error("{} is not a color of this game", .0.name())]
    Color(Peg),
    /// A color stands twice in a game without repeats.
    #[error("{} is repeated, and this game has no repeats", .0.name())]
    Repeated(Peg),
    /// Every guess must be a code that can still be the secret, and this one cannot.
    #[error("the response in row {} rules this code out", .row.saturating_add(1))]
    Inconsistent {
        /// The index of the first row that rules it out.
        row: usize,
    },
    /// The code is to be a secret, which may not repeat a color, and it repeats this one.
    #[error("{} is repeated, and the secret has no repeats", .0.name())]
    SecretRepeats(Peg),
    /// The code is to be a secret, which may not begin with this color.
    #[error("the secret does not begin with {}", .0.name())]
    SecretBegins(Peg),
}

/// Why no guess can ever get this response.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResponseError {
    /// There are more chits than pegs.
    #[error("black and white add up to at most {0}, one for each peg")]
    TooManyChits(usize),
    /// Without repeats, any two codes have at least this many colors in common.
    #[error("black and white add up to at least {0}, since any two codes share so many colors")]
    TooFewChits(usize),
    /// All pegs but one are black, and that one is white.
    #[error("a white peg belongs in another place, and no other place is left")]
    LoneWhite,
    /// With two colors, misplaced pegs come in pairs.
    #[error("with two colors the number of whites is always even")]
    OddWhites,
}

/// Why a text is not a peg, a move or a response.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// A word is neither a color's name nor made of the colors' letters or digits.
    #[error("{0:?} is not made of colors")]
    NotAColor(String),
    /// A word has both letters and digits, as when a zero is typed for an O.
    #[error("{0:?} mixes letters and digits")]
    Mixed(String),
    /// The text has none of the forms of a response.
    #[error("a response is two numbers, black then white, such as 1 2")]
    NotAResponse,
    /// The pegs do not make a move.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The counts do not make a response.
    #[error(transparent)]
    Response(#[from] ResponseError),
}
