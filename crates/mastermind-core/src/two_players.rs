//! A match between two people, who take turns to set a code for each other.

use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::{MoveError, RulesError, limits};

/// One of the two people in a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Contestant {
    /// Sets the first code of each round.
    First,
    /// Sets the second.
    Second,
}

impl Contestant {
    /// 0 for the first and 1 for the second.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// The score sheet of two people. In each round both set one code, and the setter earns the
/// game's [`setter_points`](crate::History::setter_points).
///
/// ```
/// use mastermind_core::{Contestant, Match};
///
/// let mut sheet = Match::new(1)?;
/// sheet.award(3)?;
/// assert_eq!(sheet.setter(), Contestant::Second);
/// sheet.award(5)?;
/// assert!(sheet.is_over());
/// assert_eq!(sheet.leader(), Some(Contestant::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    rounds: usize,
    points: Vec<usize>,
}

/// A match of one round.
impl Default for Match {
    fn default() -> Self {
        Self { rounds: 1, points: Vec::new() }
    }
}

impl Match {
    /// The most rounds that a match can have.
    pub const MAX_ROUNDS: usize = limits::MAX_ROUNDS;

    /// A match of so many rounds, before its first game.
    ///
    /// # Errors
    /// If that is 0 or more than [`Self::MAX_ROUNDS`].
    pub const fn new(rounds: usize) -> Result<Self, RulesError> {
        match rounds {
            1..=Self::MAX_ROUNDS => Ok(Self { rounds, points: Vec::new() }),
            _ => Err(RulesError::Rounds(rounds)),
        }
    }

    /// A match of as many rounds, before its first game.
    #[must_use]
    pub const fn rematch(&self) -> Self {
        Self { rounds: self.rounds, points: Vec::new() }
    }

    /// How many rounds are played in all.
    pub const fn rounds(&self) -> usize {
        self.rounds
    }

    /// The round that is being played, from 1; the last once the match is over.
    pub fn round(&self) -> usize {
        (self.points.len() / 2 + 1).min(self.rounds)
    }

    /// Who sets the code of the game that has not been scored yet.
    pub const fn setter(&self) -> Contestant {
        if self.points.len().is_multiple_of(2) { Contestant::First } else { Contestant::Second }
    }

    /// Gives the setter the points of a game. The other person then sets the next code.
    ///
    /// # Errors
    /// If the match is over.
    pub fn award(&mut self, points: usize) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.points.push(points);
        Ok(())
    }

    /// The points of each game so far.
    pub fn points(&self) -> &[usize] {
        &self.points
    }

    /// The sum of one person's points.
    pub fn score(&self, contestant: Contestant) -> usize {
        let own = self.points.iter().skip(contestant.index()).step_by(2);
        own.copied().fold(0, usize::saturating_add)
    }

    /// Whether every game has been scored.
    pub const fn is_over(&self) -> bool {
        self.points.len() == 2 * self.rounds
    }

    /// Who has the higher score, unless they are level. At the end, that is the winner.
    pub fn leader(&self) -> Option<Contestant> {
        match self.score(Contestant::First).cmp(&self.score(Contestant::Second)) {
            Ordering::Greater => Some(Contestant::First),
            Ordering::Less => Some(Contestant::Second),
            Ordering::Equal => None,
        }
    }
}
