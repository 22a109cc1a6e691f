//! What is proved about the cost of a set.

/// A total of guesses.
pub type Cost = u32;

/// The cost of a set that cannot be solved in the guesses that are left: more than any real cost,
/// and yet small enough to be added up.
pub const IMPOSSIBLE: Cost = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact(Cost),
    AtLeast(Cost),
}

impl Bound {
    pub const fn lower(self) -> Cost {
        match self {
            Self::Exact(cost) | Self::AtLeast(cost) => cost,
        }
    }

    pub const fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }

    /// Whether a search with this `limit` has nothing more to find out: the cost is known exactly,
    /// or is known to be `limit` or more.
    pub const fn settles(self, limit: Cost) -> bool {
        self.is_exact() || self.lower() >= limit
    }

    /// Whether no cost has both bounds.
    pub const fn contradicts(self, other: Self) -> bool {
        (self.is_exact() && self.lower() < other.lower())
            || (other.is_exact() && other.lower() < self.lower())
    }

    /// The one that says more, of two bounds of the same cost.
    pub const fn tighter(self, other: Self) -> Self {
        if self.settles(other.lower() + 1) { self } else { other }
    }
}
