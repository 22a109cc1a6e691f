//! A board with all that is needed to save it and go on.

mod save;

use std::error::Error;

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Board, Genie, Move, MoveError, Response, Row};
use rand_chacha::ChaCha8Rng;

use crate::notation::Notation;

/// Where the secret came from.
#[derive(Clone, Copy)]
pub enum Origin {
    Seed(u64),
    Given(Move),
}

/// The help that a win owns up to.
#[derive(Clone, Copy, Default)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

pub struct Record {
    pub notation: Notation,
    pub aids: Aids,
    origin: Origin,
    board: Board,
    given_up: bool,
}

/// What an undo took back.
pub enum Undone {
    Guess(Row),
    GivingUp,
}

impl Record {
    pub fn new(notation: Notation, origin: Origin, rows: usize) -> Result<Self, Box<dyn Error>> {
        let genie = match origin {
            Origin::Seed(seed) => {
                Genie::random(notation.rules, &mut ChaCha8Rng::seed_from_u64(seed))
            }
            Origin::Given(secret) => Genie::new(notation.rules, secret)?,
        };
        let board = Board::with_rows(genie, rows)?;
        Ok(Self { notation, aids: Aids::default(), origin, board, given_up: false })
    }

    /// The game after this one. It has the next seed, so it can be replayed on its own.
    pub fn next_game(&self) -> Option<Self> {
        let Origin::Seed(seed) = self.origin else { return None };
        Self::new(self.notation, Origin::Seed(seed.wrapping_add(1)), self.board.num_rows()).ok()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    pub fn is_over(&self) -> bool {
        self.given_up || self.board.is_over()
    }

    pub fn play(&mut self, guess: Move) -> Result<Response, MoveError> {
        self.board.do_move(guess)
    }

    pub fn give_up(&mut self) {
        self.given_up = !self.board.is_over();
    }

    pub fn undo(&mut self) -> Option<Undone> {
        let undone = if std::mem::take(&mut self.given_up) {
            Undone::GivingUp
        } else {
            Undone::Guess(self.board.undo()?)
        };
        self.aids.undos = self.aids.undos.saturating_add(1);
        Some(undone)
    }
}
