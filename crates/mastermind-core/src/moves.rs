//! A row of pegs.

use alloc::string::String;
use core::fmt;

use crate::{Peg, RulesError, limits};

/// A row of 1 to 10 pegs: a guess or the solution.
///
/// Moves of one length are ordered as in a dictionary, by the order of the colors. Whether a move
/// fits a game is for [`Rules::check_move`](crate::Rules::check_move) to say.
///
/// A move always prints as the letters of the classic colors. For digits or other colors, use a
/// [`Notation`](crate::Notation).
///
/// ```
/// use mastermind_core::Move;
///
/// for text in ["RRWK", "r r w k", "R-R-W-K", "1R 2R 3W 4K", "red red white black", "1126"] {
///     assert_eq!(text.parse::<Move>()?.to_string(), "RRWK");
/// }
/// # Ok::<(), mastermind_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    len: u8,
    /// Places past `len` stay red, so that the derived comparisons are right.
    pegs: [Peg; Self::MAX_PEGS],
}

impl Move {
    /// The most pegs in a row.
    pub const MAX_PEGS: usize = limits::MAX_PEGS;

    /// The move with these pegs.
    ///
    /// # Errors
    /// If there are none, or more than [`Self::MAX_PEGS`].
    pub fn new(pegs: &[Peg]) -> Result<Self, RulesError> {
        match pegs.len() {
            len @ 1..=Self::MAX_PEGS => Ok(Self::from_fn(len, |place| pegs[place])),
            len => Err(RulesError::Pegs(len)),
        }
    }

    /// The pegs from left to right.
    #[inline]
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs[..self.len.into()]
    }

    /// The caller has checked `len`. The places are filled from left to right.
    pub(crate) fn from_fn(len: usize, mut peg_at: impl FnMut(usize) -> Peg) -> Self {
        let pegs = core::array::from_fn(|place| if place < len { peg_at(place) } else { Peg::Red });
        Self { len: len as u8, pegs }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.pegs().iter().map(|peg| peg.letter()).collect::<String>())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}
