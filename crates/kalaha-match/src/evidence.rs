//! How strongly pairs of games speak against a supposed share of the points.
//!
//! Think of a gambler who stakes a fixed part of their money, pair after pair, that the first seat
//! takes more than that share. If it truly takes no more, no such bet gains on average. The
//! *evidence* is the logarithm of what the best of all stakes would have made of one coin. That is
//! also the logarithm of the likelihood ratio over the five results of a pair. It needs no variance,
//! so it is sound when all pairs end alike, and however the two games of a pair depend on each other.

use std::iter;
use std::ops::RangeInclusive;

/// The first seat's share of a pair in which it took 0 to 4 half points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// Each bet begins by losing this part of a pair. Without it, three pairs that were won would pass
/// for clear, which equal players can manage one time in four.
const HANDICAP: f64 = 1.0 / 3.0;

/// How many pairs gave the first seat 0 to 4 half points. A forecast need not have whole numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Results(pub [f64; 5]);

impl Results {
    pub fn pairs(self) -> f64 {
        self.0.iter().sum()
    }

    /// The points of the first seat, with one for each game won, and those of the second.
    pub fn points(self) -> [f64; 2] {
        [self, self.reversed()].map(|it| it.sum_of(|share| 2.0 * share))
    }

    pub fn times(self, factor: f64) -> Self {
        Self(self.0.map(|count| count * factor))
    }

    /// As the second seat sees them.
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// The evidence that the first seat's true share is more than `supposed`.
    pub fn evidence_above(mut self, supposed: f64) -> f64 {
        self.0[0] += HANDICAP;
        let slope =
            |stake: f64| self.sum_of(|it| (it - supposed) / (1.0 + stake * (it - supposed)));
        // With a greater stake, one lost pair would take more than all the money.
        let best = last_that_holds(1.0 / supposed, |stake| slope(stake) > 0.0);
        self.sum_of(|share| (best * (share - supposed)).ln_1p())
    }

    /// The shares against which the evidence is less than `enough`.
    pub fn interval(self, enough: f64) -> RangeInclusive<f64> {
        let least = |it: Self| last_that_holds(1.0, |share| it.evidence_above(share) >= enough);
        least(self)..=1.0 - least(self.reversed())
    }

    fn sum_of(self, term: impl Fn(f64) -> f64) -> f64 {
        iter::zip(self.0, SHARES).map(|(count, share)| count * term(share)).sum()
    }
}

/// The greatest number below `end` for which something `holds`, by bisection, or else 0.
fn last_that_holds(end: f64, holds: impl Fn(f64) -> bool) -> f64 {
    const HALVINGS: usize = 40;
    let (mut low, mut high) = (0.0, end);
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(low, high);
        (low, high) = if holds(middle) { (middle, high) } else { (low, middle) };
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_only_whole_pairs_won_or_lost_it_is_the_likelihood_ratio_of_a_coin() {
        let (won, lost, supposed) = (30.0, 10.0, 0.6);
        let evidence = Results([lost - HANDICAP, 0.0, 0.0, 0.0, won]).evidence_above(supposed);
        let ratio = won * f64::ln(0.75 / supposed) + lost * f64::ln(0.25 / (1.0 - supposed));
        assert!((evidence - ratio).abs() < 1e-9, "{evidence} against {ratio}");
    }

    #[test]
    fn pairs_that_all_end_alike_leave_room_for_doubt() {
        let ends = |counts| Results(counts).interval(2.0).into_inner();
        assert_eq!(ends([0.0; 5]), (0.0, 1.0));
        let (low, high) = ends([0.0, 0.0, 50.0, 0.0, 0.0]);
        assert!((0.45..0.48).contains(&low) && (low + high - 1.0).abs() < 1e-9, "{low} to {high}");
        let (low, high) = ends([0.0, 0.0, 0.0, 0.0, 50.0]);
        assert!((0.9..0.96).contains(&low) && high == 1.0, "{low} to {high}");
    }
}
