//! One game with undo, giving up and looking back.

use crate::{Board, Move, MoveError, Outcome, Response, Row};

/// A board and what the player did with it: guesses, and perhaps giving up. Each of these can be
/// undone.
///
/// ```
/// use mastermind_core::{Board, Genie, History, Rules, Undone};
///
/// let mut history = History::new(Board::new(Genie::new(Rules::default(), "RBKR".parse()?)?));
/// history.play("RRWK".parse()?)?;
/// history.play("GGGG".parse()?)?;
/// assert_eq!(history.board_after(1).unwrap().rows().len(), 1);
///
/// history.give_up();
/// assert!(history.is_over());
/// assert_eq!(history.undo(), Some(Undone::GivingUp));
/// assert!(!history.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    board: Board,
    given_up: bool,
}

/// What [`History::undo`] took back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// The last row.
    Guess(Row),
    /// Giving up.
    GivingUp,
}

impl History {
    /// The game on this board, with any rows that it has.
    pub const fn new(board: Board) -> Self {
        Self { board, given_up: false }
    }

    /// The board as it is now.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board as it was after so many guesses, if so many were played. 0 gives the empty one.
    pub fn board_after(&self, guesses: usize) -> Option<Board> {
        let mut board = self.board.clone();
        for _ in 0..board.rows().len().checked_sub(guesses)? {
            board.undo();
        }
        Some(board)
    }

    /// Whether the player gave up.
    pub const fn is_given_up(&self) -> bool {
        self.given_up
    }

    /// Whether the game is won, lost or given up.
    pub fn is_over(&self) -> bool {
        self.given_up || self.board.is_over()
    }

    /// Plays a guess and returns its response.
    ///
    /// # Errors
    /// As for [`Board::do_move`]. A game that was given up is over too.
    pub fn play(&mut self, guess: Move) -> Result<Response, MoveError> {
        if self.given_up { Err(MoveError::GameOver) } else { self.board.do_move(guess) }
    }

    /// Ends the game, unless it is over already.
    pub fn give_up(&mut self) {
        self.given_up = !self.board.is_over();
    }

    /// Takes back the last thing done, if there is one.
    pub fn undo(&mut self) -> Option<Undone> {
        if core::mem::take(&mut self.given_up) {
            return Some(Undone::GivingUp);
        }
        self.board.undo().map(Undone::Guess)
    }

    /// What the finished game is worth to whoever set the code: a point for each guess, and one
    /// more if the code was not cracked. Giving up counts as all rows used.
    pub fn setter_points(&self) -> Option<usize> {
        match self.board.outcome() {
            Some(Outcome::Won) => Some(self.board.rows().len()),
            _ => self.is_over().then_some(self.board.num_rows() + 1),
        }
    }
}
