//! Looking back at a game, guess by guess.

use mastermind_core::Rules;

use crate::census::Census;
use crate::code::Clue;
use crate::position::Position;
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
    let everything = Census::new(rules);
    let mut census = everything.fitting(&[]);
    let study = |earlier, census: &Census| {
        let position = Position::new(rules, earlier, census, &everything, work)?;
        let best = position.rate(position.best(&Scorer::Largest, 1)[0]);
        Ok::<_, SolveError>((position, best))
    };
    let mut reviews = Vec::new();
    let mut studied = None;
    for (index, clue) in clues.iter().enumerate() {
        let earlier = &clues[..index];
        let (position, best) = studied.map_or_else(|| study(earlier, &census), Ok)?;
        let (before, played) = (census.count(), position.rate(clue.guess));
        if !earlier.contains(clue) {
            census = census.fitting(&[*clue]);
        }
        reviews.push(RowReview {
            before,
            after: census.count(),
            contradicts: earlier.iter().position(|earlier| !earlier.allows(clue.guess)),
            played,
            // The player may have found a better guess than any in a sample.
            best: if played.worst() < best.worst() { played } else { best },
            is_exact: position.is_exact(),
        });
        // A row that rules nothing out leaves the position as it was.
        studied = (census.count() == before).then_some((position, best));
    }
    if census.count() == 0 { Err(SolveError::Contradiction) } else { Ok(reviews) }
}
