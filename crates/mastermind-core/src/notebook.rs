//! The rows of a game whose solution is held elsewhere.

use alloc::vec::Vec;

use thiserror::Error;

use crate::{Board, MoveError, ResponseError, Row, Rules};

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
