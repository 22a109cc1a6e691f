//! One game: the rows played against one solution.

use alloc::vec::Vec;

use crate::{Genie, Move, MoveError, Response, Row, Rules, RulesError, limits};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The last guess was the solution.
    Won,
    /// Every row is used, and none is the solution.
    Lost,
}

/// The guesses, their responses and the solution. `Debug` does not show the solution.
///
/// ```
/// use mastermind_core::{Board, Genie, Outcome, Rules};
///
/// let mut board = Board::new(Genie::new(Rules::default(), "WBYR".parse()?)?);
/// assert_eq!(board.do_move("YRYK".parse()?)?.to_string(), "1 black, 1 white");
/// assert_eq!(board.outcome(), None);
/// board.do_move("WBYR".parse()?)?;
/// assert_eq!(board.outcome(), Some(Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    genie: Genie,
    rows: Vec<Row>,
    num_rows: usize,
}

impl Board {
    /// The rows of the classic board.
    pub const DEFAULT_ROWS: usize = 12;
    /// The most rows that a board can have.
    pub const MAX_ROWS: usize = limits::MAX_ROWS;

    /// An empty board with room for [`Self::DEFAULT_ROWS`] guesses.
    pub const fn new(genie: Genie) -> Self {
        Self { genie, rows: Vec::new(), num_rows: Self::DEFAULT_ROWS }
    }

    /// An empty board with room for `num_rows` guesses.
    ///
    /// # Errors
    /// If that is 0 or more than [`Self::MAX_ROWS`].
    pub fn with_rows(genie: Genie, num_rows: usize) -> Result<Self, RulesError> {
        match num_rows {
            1..=Self::MAX_ROWS => Ok(Self { num_rows, ..Self::new(genie) }),
            _ => Err(RulesError::Rows(num_rows)),
        }
    }

    /// The size of the game.
    pub const fn rules(&self) -> Rules {
        self.genie.rules()
    }

    /// How many guesses the board has room for.
    pub const fn num_rows(&self) -> usize {
        self.num_rows
    }

    /// The rows played so far, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The secret itself.
    pub const fn solution(&self) -> Move {
        self.genie.solution()
    }

    /// Plays a guess in the next row and returns its response.
    ///
    /// ```
    /// use mastermind_core::{Board, Genie, MoveError, Rules};
    ///
    /// let mut board = Board::new(Genie::new(Rules::default(), "RBKR".parse()?)?);
    /// assert_eq!(board.do_move("RRW".parse()?), Err(MoveError::Length { expected: 4, found: 3 }));
    /// let response = board.do_move("RRWK".parse()?)?;
    /// assert_eq!((response.black(), response.white(), board.rows().len()), (1, 2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or the guess does not fit the rules. The board is then unchanged.
    pub fn do_move(&mut self, guess: Move) -> Result<Response, MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.rules().check_guess(&self.rows, guess)?;
        let response = self.genie.evaluate(guess)?;
        self.rows.push(Row::new(guess, response));
        Ok(response)
    }

    /// Takes back the last row, if there is one.
    pub fn undo(&mut self) -> Option<Row> {
        self.rows.pop()
    }

    /// Whether no more guesses can be made.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// How the game ended, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rows.last()?.is_win() {
            Some(Outcome::Won)
        } else {
            (self.rows.len() == self.num_rows).then_some(Outcome::Lost)
        }
    }
}
