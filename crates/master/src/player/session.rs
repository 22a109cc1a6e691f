//! A game's history, with where its secret came from, who takes part, and what help was taken.

use std::error::Error;

use game_console::{fresh_seed, next_seed};
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Board, Genie, History, Match, Move, Notation, Notebook};
use mastermind_solver::Level;
use rand_chacha::ChaCha8Rng;

use super::names::Players;

/// Where the secret came from.
#[derive(Clone, Copy)]
pub enum Origin {
    Seed(u64),
    /// The seed is a date.
    Daily(u64),
    Given(Move),
}

impl Origin {
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seed(seed) | Self::Daily(seed) => Some(seed),
            Self::Given(_) => None,
        }
    }

    /// The next game has a seed of its own, so that it can be replayed by itself.
    pub fn next(self) -> Self {
        let is_daily = matches!(self, Self::Daily(_));
        Self::Seed(self.seed().map_or_else(fresh_seed, |seed| next_seed(seed, is_daily)))
    }
}

/// The help that was taken, which a win mentions.
#[derive(Clone, Copy, Default)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

/// A match against the computer. It sets the first code of each round.
#[derive(Clone)]
pub struct Against {
    pub level: Level,
    /// The score before this round.
    pub sheet: Match,
    /// Its guesses at the user's code in this round. Some code fits all the responses.
    pub notebook: Notebook,
}

#[derive(Clone)]
pub enum Company {
    Alone,
    /// Two people, and their score before this game.
    Friends(Players),
    Computer(Against),
}

pub struct Session {
    pub notation: Notation,
    pub history: History,
    pub aids: Aids,
    pub company: Company,
    pub has_tutor: bool,
    /// Whether the record has this game already, or must not get it because the level has changed.
    pub is_off_record: bool,
    origin: Origin,
}

impl Session {
    pub fn new(notation: Notation, origin: Origin, rows: usize) -> Result<Self, Box<dyn Error>> {
        let rules = notation.rules();
        let genie = match origin {
            Origin::Seed(seed) | Origin::Daily(seed) => {
                Genie::random(rules, &mut ChaCha8Rng::seed_from_u64(seed))
            }
            Origin::Given(secret) => Genie::new(rules, secret)?,
        };
        Ok(Self {
            notation,
            history: History::new(Board::with_rows(genie, rows)?),
            aids: Aids::default(),
            company: Company::Alone,
            has_tutor: false,
            is_off_record: false,
            origin,
        })
    }

    /// Another game with the same rules and tutor.
    pub fn next(&self, origin: Origin, company: Company) -> Result<Self, Box<dyn Error>> {
        let next = Self::new(self.notation.clone(), origin, self.board().num_rows())?;
        Ok(Self { company, has_tutor: self.has_tutor, ..next })
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn players(&self) -> Option<&Players> {
        if let Company::Friends(players) = &self.company { Some(players) } else { None }
    }

    pub fn against(&self) -> Option<&Against> {
        if let Company::Computer(against) = &self.company { Some(against) } else { None }
    }

    /// The match against the computer, while it is the computer that guesses.
    pub fn computer_at_work(&self) -> Option<&Against> {
        let is_at_work =
            |it: &&Against| it.notebook.setter_points(self.board().num_rows()).is_none();
        self.against().filter(|_| self.history.is_over()).filter(is_at_work)
    }

    /// The score of a match once this game is over; against the computer, once the round is.
    pub fn sheet_after(&self) -> Option<Match> {
        let (mut sheet, second) = match &self.company {
            Company::Alone => return None,
            Company::Friends(players) => (players.sheet.clone(), None),
            Company::Computer(Against { sheet, notebook, .. }) => {
                (sheet.clone(), Some(notebook.setter_points(self.board().num_rows())?))
            }
        };
        for points in [self.history.setter_points()?].into_iter().chain(second) {
            sheet.award(points).ok()?;
        }
        Some(sheet)
    }

    /// Whether the game is over, and with it any match.
    pub fn is_finished(&self) -> bool {
        match self.company {
            Company::Alone => self.history.is_over(),
            _ => self.sheet_after().is_some_and(|sheet| sheet.is_over()),
        }
    }
}
