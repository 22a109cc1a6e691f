//! One line of the board, and what it tells about the solution.

use crate::{Genie, Move, MoveError, Response, Rules};

/// A guess and the response that it got.
///
/// ```
/// use mastermind_core::Row;
///
/// let row = Row::new("RRWK".parse()?, "1 2".parse()?);
/// assert!(row.allows("RBKR".parse()?));
/// assert!(!row.allows("GGGG".parse()?));
/// # Ok::<(), mastermind_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Row {
    guess: Move,
    response: Response,
}

impl Row {
    /// Pairs a guess with a response, as from a game played elsewhere.
    pub const fn new(guess: Move, response: Response) -> Self {
        Self { guess, response }
    }

    /// The pegs played.
    pub const fn guess(self) -> Move {
        self.guess
    }

    /// The chits received.
    pub const fn response(self) -> Response {
        self.response
    }

    /// Whether every peg earned a black chit.
    pub fn is_win(self) -> bool {
        self.response.black() == self.guess.pegs().len()
    }

    /// The response that the guess would have got, had `code` been the solution.
    pub fn response_if(self, code: Move) -> Response {
        Genie::compare(self.guess, code)
    }

    /// Whether `code` can be the solution, going by this row alone.
    pub fn allows(self, code: Move) -> bool {
        self.response_if(code) == self.response
    }
}

impl Rules {
    /// Checks that `guess` may be played after `rows`.
    ///
    /// ```
    /// use mastermind_core::{MoveError, Row, Rules};
    ///
    /// let no_red = [Row::new("RRRR".parse()?, "0 0".parse()?)];
    /// let guess = "RWWW".parse()?;
    /// assert_eq!(Rules::default().check_guess(&no_red, guess), Ok(()));
    /// let strict = Rules::default().consistent_only();
    /// assert_eq!(strict.check_guess(&no_red, guess), Err(MoveError::Inconsistent { row: 0 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::check_move`], and if consistency is required and a row or a limit on the
    /// secret rules the guess out.
    pub fn check_guess(self, rows: &[Row], guess: Move) -> Result<(), MoveError> {
        if !self.requires_consistency() {
            return self.check_move(guess);
        }
        self.check_secret(guess)?;
        match rows.iter().position(|row| !row.allows(guess)) {
            Some(row) => Err(MoveError::Inconsistent { row }),
            None => Ok(()),
        }
    }
}
