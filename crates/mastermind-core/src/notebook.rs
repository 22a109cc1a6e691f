//! The rows of a game whose solution is held elsewhere.

use alloc::vec::Vec;

use thiserror::Error;

use crate::{Board, Move, MoveError, ResponseError, Row, Rules};

/// The rows of a game that is played on another board, as someone copies them down. A row can be
/// corrected, and each change can be undone.
///
/// Each row fits the rules, but together they may contradict each other.
///
/// ```
/// use mastermind_core::{Notebook, Row, Rules};
///
/// let mut notebook = Notebook::new(Rules::default());
/// let misread = Row::new("RRWW".parse()?, "1 0".parse()?);
/// notebook.add(misread)?;
/// notebook.correct(0, Row::new(misread.guess(), "0 1".parse()?))?;
/// assert!(notebook.undo());
/// assert_eq!(notebook.rows(), [misread]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    rules: Rules,
    rows: Vec<Row>,
    edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Added,
    Corrected { index: usize, was: Row },
}

/// Why a row cannot be written in a [`Notebook`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotebookError {
    /// The guess may not be played.
    #[error(transparent)]
    Guess(#[from] MoveError),
    /// The response cannot occur.
    #[error(transparent)]
    Response(#[from] ResponseError),
    /// It holds [`Board::MAX_ROWS`] already.
    #[error("there is room for {} rows", Board::MAX_ROWS)]
    Full,
    /// No row has this index.
    #[error("there is no row {}", .0.saturating_add(1))]
    NoSuchRow(usize),
}

impl Notebook {
    /// An empty notebook.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, rows: Vec::new(), edits: Vec::new() }
    }

    /// A notebook with these rows. Their guesses need not be consistent, since a correction may
    /// have made them otherwise.
    ///
    /// # Errors
    /// If a row does not fit the rules, or there are too many.
    pub fn with_rows(rules: Rules, rows: Vec<Row>) -> Result<Self, NotebookError> {
        if rows.len() > Board::MAX_ROWS {
            return Err(NotebookError::Full);
        }
        for row in &rows {
            rules.check_move(row.guess())?;
            rules.check_response(row.response())?;
        }
        Ok(Self { rules, edits: alloc::vec![Edit::Added; rows.len()], rows })
    }

    /// The rules that each row must fit.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether the last row cracked the code.
    pub fn is_won(&self) -> bool {
        self.rows.last().is_some_and(|row| row.is_win())
    }

    /// What the game is worth to whoever set the code, once it is cracked or `num_rows` are used.
    /// See [`History::setter_points`](crate::History::setter_points).
    pub fn setter_points(&self, num_rows: usize) -> Option<usize> {
        if self.is_won() {
            Some(self.rows.len())
        } else {
            (self.rows.len() >= num_rows).then(|| num_rows + 1)
        }
    }

    /// The notebook as it should have been, if the code is `secret`: each guess has its true
    /// response, and the rows end with the first that cracks the code.
    ///
    /// ```
    /// use mastermind_core::{Notebook, Row, Rules};
    ///
    /// let row = |guess: &str, response: &str| Row::new(guess.parse().unwrap(), response.parse().unwrap());
    /// let rows = vec![row("RRWW", "1 0"), row("RBKR", "3 0"), row("GGGG", "1 0")];
    /// let right = Notebook::with_rows(Rules::default(), rows)?.answered_by("RBKR".parse()?)?;
    /// assert_eq!(right.rows(), [row("RRWW", "1 1"), row("RBKR", "4 0")]);
    /// assert_eq!(right.setter_points(12), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `secret` does not fit the rules.
    pub fn answered_by(&self, secret: Move) -> Result<Self, NotebookError> {
        self.rules.check_secret(secret)?;
        let cracked = self.rows.iter().position(|row| row.guess() == secret);
        let rows = self.rows.iter().take(cracked.map_or(self.rows.len(), |index| index + 1));
        Self::with_rows(
            self.rules,
            rows.map(|row| Row::new(row.guess(), row.response_if(secret))).collect(),
        )
    }

    /// Writes the next row.
    ///
    /// # Errors
    /// If it does not fit the rules, or there is no room.
    pub fn add(&mut self, row: Row) -> Result<(), NotebookError> {
        if self.rows.len() == Board::MAX_ROWS {
            return Err(NotebookError::Full);
        }
        self.rules.check_guess(&self.rows, row.guess())?;
        self.rules.check_response(row.response())?;
        self.rows.push(row);
        self.edits.push(Edit::Added);
        Ok(())
    }

    /// Replaces the row at `index`. Even if the rules ask for consistent guesses, the new guess is
    /// not checked against the earlier rows, since those may be wrong too.
    ///
    /// # Errors
    /// If there is no such row, or the new one does not fit the rules.
    pub fn correct(&mut self, index: usize, row: Row) -> Result<(), NotebookError> {
        let place = self.rows.get_mut(index).ok_or(NotebookError::NoSuchRow(index))?;
        self.rules.check_move(row.guess())?;
        self.rules.check_response(row.response())?;
        self.edits.push(Edit::Corrected { index, was: core::mem::replace(place, row) });
        Ok(())
    }

    /// Takes back the last addition or correction, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        match self.edits.pop() {
            Some(Edit::Added) => drop(self.rows.pop()),
            Some(Edit::Corrected { index, was }) => self.rows[index] = was,
            None => return false,
        }
        true
    }

    /// What [`Self::undo`] would take back.
    #[cfg(feature = "serde")]
    pub(crate) fn last_edit(&self) -> Option<Edit> {
        self.edits.last().copied()
    }
}
