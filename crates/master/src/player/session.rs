//! A game's history, with where its secret came from and what help was taken.

use std::error::Error;

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Board, Genie, History, Move, Notation};
use rand_chacha::ChaCha8Rng;

use super::names::Players;

/// Where the secret came from.
#[derive(Clone, Copy)]
pub enum Origin {
    Seed(u64),
    Given(Move),
}

/// The help that was taken, which a win mentions.
#[derive(Clone, Copy, Default)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

pub struct Session {
    pub notation: Notation,
    pub history: History,
    pub aids: Aids,
    /// In a match: the two people, and their score before this game.
    pub players: Option<Players>,
    origin: Origin,
}

impl Session {
    pub fn new(notation: Notation, origin: Origin, rows: usize) -> Result<Self, Box<dyn Error>> {
        let rules = notation.rules();
        let genie = match origin {
            Origin::Seed(seed) => Genie::random(rules, &mut ChaCha8Rng::seed_from_u64(seed)),
            Origin::Given(secret) => Genie::new(rules, secret)?,
        };
        let history = History::new(Board::with_rows(genie, rows)?);
        Ok(Self { notation, history, aids: Aids::default(), players: None, origin })
    }

    /// The game after this one. It has the next seed, so it can be replayed on its own.
    pub fn next_game(&self) -> Option<Self> {
        let Origin::Seed(seed) = self.origin else { return None };
        let origin = Origin::Seed(seed.wrapping_add(1));
        Self::new(self.notation.clone(), origin, self.board().num_rows()).ok()
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn is_over(&self) -> bool {
        self.history.is_over()
    }

    /// The match with this game scored, once it is over.
    pub fn players_after(&self) -> Option<Players> {
        let mut players = self.players.clone()?;
        players.sheet.award(self.history.setter_points()?).ok()?;
        Some(players)
    }
}
