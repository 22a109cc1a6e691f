//! The strategy with the least total of guesses, by branch and bound.
//!
//! The *cost* of a set of secrets is the least total of guesses that finds each of them. A guess
//! costs one for every secret, plus the cost of each part that it leaves. A *floor* is a number
//! that a cost is proved not to lie below. Nothing is pruned but by a floor or a symmetry.

mod limits;
mod lower_bounds;
mod node;
mod search;
mod table;
mod trials;

pub use limits::{MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS, check_limits};
pub use search::Search;

use crate::packed::Code;

/// A total of guesses.
type Cost = u32;

/// The cost of a set that cannot be solved in the guesses that are left: more than any real cost,
/// and yet small enough to be added up.
const IMPOSSIBLE: Cost = 1 << 24;

/// What is proved about a set.
#[derive(Clone, Copy, Debug)]
enum Bound {
    /// It costs this much, beginning with this guess.
    Solved(Cost, Code),
    AtLeast(Cost),
}

impl Bound {
    const fn floor(self) -> Cost {
        match self {
            Self::Solved(cost, _) | Self::AtLeast(cost) => cost,
        }
    }

    const fn is_solved(self) -> bool {
        matches!(self, Self::Solved(..))
    }

    /// Whether this answers the question what the set costs, if that is less than `limit`.
    const fn settles(self, limit: Cost) -> bool {
        self.is_solved() || self.floor() >= limit
    }
}
