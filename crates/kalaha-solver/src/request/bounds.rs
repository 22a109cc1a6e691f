//! Proved lower and upper bounds on a *share*: the number of the seeds still in the houses that the
//! player to move gets under best play.

/// The mover's share is at least `lower` and at most `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(share: i32) -> Self {
        Self { lower: share, upper: share }
    }

    /// All that can be said without looking: anything from none to all of the seeds.
    pub fn widest(seeds: i32) -> Self {
        Self { lower: 0, upper: seeds }
    }

    pub fn is_exact(self) -> bool {
        self.lower >= self.upper
    }

    /// Whether no share lies within them, so that one of the two must be false.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.lower > self.upper
    }

    /// What both bounds say together.
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds for a player who may choose the better of two moves with these bounds.
    pub fn or(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// The bound that *settles* whether the share reaches `threshold`: a lower bound at or above
    /// it, or an upper bound below it. `None` if the bounds leave that open.
    #[inline]
    pub fn settles(self, threshold: i32) -> Option<i32> {
        match self {
            Self { lower, .. } if lower >= threshold => Some(lower),
            Self { upper, .. } if upper < threshold => Some(upper),
            _ => None,
        }
    }

    /// Adds a bound that settles whether the share reaches `threshold`.
    pub fn narrowed(self, threshold: i32, bound: i32) -> Self {
        if bound >= threshold {
            Self { lower: bound, ..self }
        } else {
            Self { upper: bound, ..self }
        }
    }

    /// The threshold nearest to a guess that these bounds do not yet settle.
    pub fn next_threshold(self, guess: i32) -> i32 {
        guess.min(self.upper).max(self.lower + 1)
    }

    /// A threshold that is cheap to settle: just inside whichever bound is further from the guess.
    /// `None` once both bounds are next to the guess.
    pub fn easy_threshold(self, guess: i32) -> Option<i32> {
        let guess = self.nearest(guess);
        let (below, above) = (guess - self.lower, self.upper - guess);
        let threshold =
            if below >= above { self.lower + 1 + below / 8 } else { self.upper - above / 8 };
        (below.max(above) >= 2).then_some(threshold)
    }

    /// The share within the bounds that is nearest to a guess.
    pub fn nearest(self, guess: i32) -> i32 {
        guess.min(self.upper).max(self.lower)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn easy_questions_work_in_from_both_sides_and_stop_short_of_the_guess() {
        let (mut bounds, mut thresholds) = (Bounds::widest(14), Vec::new());
        while let Some(threshold) = bounds.easy_threshold(9) {
            thresholds.push(threshold);
            bounds =
                bounds.narrowed(threshold, if threshold <= 9 { threshold } else { threshold - 1 });
        }
        assert_eq!(thresholds, [2, 3, 4, 5, 14, 6, 13, 7, 12, 8, 11]);
        assert_eq!(bounds, Bounds { lower: 8, upper: 10 });
    }
}
