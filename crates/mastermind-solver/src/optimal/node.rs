//! A set of secrets that the search has reached.

use mastermind_core::Rules;

use super::bound::Bound;
use super::relabeling::Relabeling;
use crate::packed::Code;
use crate::request::SolveError;

/// The width of a search that tries every guess.
pub const FULL_WIDTH: usize = usize::MAX;

/// A set of up to this many secrets is *small*. Most of its parts are solved in two more guesses,
/// so the number of parts that a guess makes nearly settles its cost.
pub const SMALL: usize = 48;

/// A set with more secrets than this is *huge*. It nearly always has a guess that gets every
/// response.
const HUGE: usize = 15 * SMALL;

/// In a set of up to this many secrets, a search with a width tries as many guesses as the width
/// says.
const WHOLE_WIDTH: usize = 300;
/// In a larger set it tries fewer, in proportion to the size, but never fewer than this.
const FEWEST_TRIALS: usize = 3;

/// A position, with its places and colors renumbered by [`Relabeling::normalizing`], so that
/// positions that differ only in that numbering become equal.
pub struct Node {
    /// The guesses so far.
    pub played: Vec<Code>,
    /// All the secrets that their responses leave, in any order.
    pub secrets: Vec<Code>,
    /// The most guesses that are tried here, and in each node below.
    pub width: usize,
    /// No guess makes more parts than this, a win counting as two.
    pub most_parts: usize,
    /// Turns a code of the position that this node was made from into a code of this node.
    pub labels: Relabeling,
}

impl Node {
    pub fn new(
        rules: Rules,
        played: &[Code],
        secrets: &[Code],
        width: usize,
        most_parts: usize,
    ) -> Self {
        let labels = Relabeling::normalizing(rules, secrets);
        let relabel = |codes: &[Code]| codes.iter().map(|&code| labels.apply(code)).collect();
        Self { played: relabel(played), secrets: relabel(secrets), width, most_parts, labels }
    }

    pub const fn is_small(&self) -> bool {
        self.secrets.len() <= SMALL
    }

    pub const fn is_huge(&self) -> bool {
        self.secrets.len() > HUGE
    }

    pub const fn is_middling(&self) -> bool {
        !self.is_small() && !self.is_huge()
    }

    /// The tighter of two bounds on its cost, which must agree. Within a width they may not: there
    /// the guesses so far decide which mirror images compete for the places.
    pub fn tighter(&self, one: Bound, other: Bound) -> Result<Bound, SolveError> {
        if self.width == FULL_WIDTH && one.contradicts(other) {
            return Err(SolveError::Unverified);
        }
        Ok(one.tighter(other))
    }

    /// How many guesses are tried here. A large set gets fewer than the width: each trial takes
    /// longest there, and gains least, since good and bad luck in its many parts even out and the
    /// move order is seldom far wrong.
    pub fn most_trials(&self) -> usize {
        if self.width == FULL_WIDTH {
            return FULL_WIDTH;
        }
        let share = self.width.saturating_mul(WHOLE_WIDTH) / self.secrets.len();
        share.max(FEWEST_TRIALS).min(self.width)
    }

    /// About how many guesses get a search that takes time, for reporting progress.
    pub fn breadth(&self) -> u64 {
        self.most_trials().min(100) as u64
    }

    /// How much of the work on its parent this part is expected to take.
    pub fn weight(&self) -> u64 {
        let size = self.secrets.len() as u64;
        size * if self.width == FULL_WIDTH { size } else { size.ilog2().into() }
    }
}
