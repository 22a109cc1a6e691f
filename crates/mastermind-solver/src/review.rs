//! Looking back at a game, guess by guess.

use mastermind_core::Rules;

use crate::advice::Position;
use crate::census::Census;
use crate::code::Clue;
use crate::score::Scorer;
use crate::{Rating, SolveError};

/// How good one guess was, by what the player could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowReview {
    before: u64,
    after: u64,
    contradicts: Option<usize>,
    played: Rating,
    best: Rating,
    is_exact: bool,
}

impl RowReview {
    /// The codes that were possible before the guess.
    pub const fn before(&self) -> u64 {
        self.before
    }

    /// The codes that were possible after its response.
    pub const fn after(&self) -> u64 {
        self.after
    }

    /// The index of the first earlier row by which this guess could not be the secret.
    pub const fn contradicts(&self) -> Option<usize> {
        self.contradicts
    }

    /// The guess that was played.
    pub const fn played(&self) -> Rating {
        self.played
    }

    /// The guess that [`Strategy::Knuth`](crate::Strategy::Knuth) would have played. Its worst case
    /// is never above that of the guess played.
    pub const fn best(&self) -> Rating {
        self.best
    }

    /// False if the two ratings are estimates. The counts are always exact.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

pub fn review(rules: Rules, work: u64, clues: &[Clue]) -> Result<Vec<RowReview>, SolveError> {
    let work_per_row = work / clues.len().max(1) as u64;
    let mut census = Census::new(rules, &[]);
    let mut reviews = Vec::new();
    for (index, clue) in clues.iter().enumerate() {
        let earlier = &clues[..index];
        let position = Position::new(rules, earlier, &census, work_per_row)?;
        let played = position.rate(clue.guess);
        let best = position.rate(position.best(&Scorer::Largest, 1)[0]);
        let before = census.count();
        census = Census::new(rules, &clues[..=index]);
        reviews.push(RowReview {
            before,
            after: census.count(),
            contradicts: earlier.iter().position(|earlier| !earlier.allows(clue.guess)),
            played,
            // The player may have found a better guess than any in the sample.
            best: if played.worst() < best.worst() { played } else { best },
            is_exact: position.is_exact(),
        });
    }
    if census.count() == 0 { Err(SolveError::Contradiction) } else { Ok(reviews) }
}
