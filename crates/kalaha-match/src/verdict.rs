//! Whether a score shows that one player is the stronger.

use std::f64::consts::PI;
use std::iter;
use std::ops::RangeInclusive;

use crate::elo;
use crate::evidence::Results;
use crate::score::Score;

/// The standard deviations within which 95% of a normal distribution lies.
const Z: f64 = 1.959_964;

/// A difference that needs more games than this is not worth looking for.
const MOST_GAMES: f64 = 1e6;

/// What a match says of the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the stronger.
    Stronger,
    /// It is the weaker.
    Weaker,
    /// The score may be luck.
    Unclear,
}

impl Verdict {
    /// The verdict as a word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stronger => "stronger",
            Self::Weaker => "weaker",
            Self::Unclear => "unclear",
        }
    }
}

/// How a score is judged. Both tests weigh the same evidence, that of the
/// [distinct pairs](Score::distinct_pairs), and differ only in how much of it they ask for. Either
/// way, equal players are called unequal at most about one time in twenty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Test {
    /// For a number of games that was fixed beforehand.
    #[default]
    Fixed,
    /// For a match that ends as soon as it is clear. It asks for more, since it gets many chances
    /// to be wrong.
    Sequential,
}

impl Test {
    /// What the score shows. It is clear when the [interval](Self::interval) leaves out a half.
    pub fn verdict(self, score: &Score) -> Verdict {
        self.judge(score.pairs.results)
    }

    /// The 95% interval for the first seat's true share of the points.
    pub fn interval(self, score: &Score) -> RangeInclusive<f64> {
        score.pairs.results.interval(self.enough(score.pairs.results))
    }

    /// The same in Elo. An end is infinite for as long as one seat has taken every point.
    pub fn elo_interval(self, score: &Score) -> RangeInclusive<f64> {
        let (low, high) = self.interval(score).into_inner();
        elo::difference(low)..=elo::difference(high)
    }

    /// Whether a match should end before all its games are played.
    pub fn ends_early(self, score: &Score) -> bool {
        self == Self::Sequential
            && (score.only_repeats() || self.verdict(score) != Verdict::Unclear)
    }

    /// About how many more games would make the verdict clear, if they went like those so far.
    /// `None` if it is clear already, or if not even a million would, as when they mostly repeat.
    pub fn more_games(self, score: &Score) -> Option<u32> {
        if score.only_repeats() || self.verdict(score) != Verdict::Unclear {
            return None;
        }
        let after = score.pairs.forecast();
        // 2, 4, 6, 8, 10, 20 ... 100, 200 ...: more digits would only seem to be exact.
        let next = |&more: &u32| Some(more + 10_u32.pow(more.ilog10()).max(2));
        iter::successors(Some(2), next)
            .take_while(|&more| f64::from(more) <= MOST_GAMES)
            .find(|&more| self.judge(after(f64::from(more / 2))) != Verdict::Unclear)
    }

    fn judge(self, results: Results) -> Verdict {
        let is_ahead = |results: Results| results.evidence_above(0.5) >= self.enough(results);
        match [results, results.reversed()].map(is_ahead) {
            [true, _] => Verdict::Stronger,
            [_, true] => Verdict::Weaker,
            _ => Verdict::Unclear,
        }
    }

    /// The evidence that rules out a share.
    fn enough(self, results: Results) -> f64 {
        match self {
            // Wilks: twice the evidence against the truth is about the square of a normal variable.
            Self::Fixed => Z * Z / 2.0,
            // Ville: fair bets *ever* multiply a gambler's money by 20 at most one time in twenty.
            // The best stake is known only afterwards, but one who spreads the money over all stakes
            // (Cover's universal portfolio) falls short of it by no more than this root.
            Self::Sequential => (20.0 * (PI * (results.pairs() + 1.0)).sqrt()).ln(),
        }
    }
}

#[cfg(test)]
mod tests {
    use kalaha_core::rand::Rng;

    use super::*;
    use crate::Seed;

    /// The chances, in percent, that a pair gives the first seat 0 to 4 half points.
    type Odds = [u32; 5];

    /// Of so many matches until it is clear, those that end as stronger and as weaker.
    fn simulate(odds: Odds, matches: u64, games: u32) -> [usize; 2] {
        let test = Test::Sequential;
        let lots = Vec::from_iter((0..5).flat_map(|it| iter::repeat_n(it, odds[it] as usize)));
        let play = |seed| {
            let (mut rng, mut results) = (Seed(seed).for_start(), Results::default());
            for _ in 0..games / 2 {
                results.0[lots[rng.next_u32() as usize % lots.len()]] += 1.0;
                if test.judge(results) != Verdict::Unclear {
                    break;
                }
            }
            test.judge(results)
        };
        let verdicts = Vec::from_iter((0..matches).map(play));
        [Verdict::Stronger, Verdict::Weaker].map(|it| verdicts.iter().filter(|&&v| v == it).count())
    }

    #[test]
    fn a_real_difference_is_found_on_the_right_side() {
        assert_eq!(simulate([12, 7, 40, 11, 30], 20, 2000), [20, 0]);
        assert_eq!(simulate([30, 11, 40, 7, 12], 20, 2000), [0, 20]);
    }

    /// The hardest case for the fixed test: a pair is level, or else one seat wins both its games.
    #[test]
    fn a_short_match_of_equal_players_is_seldom_clear() {
        let binomial = |n: u32, k: u32, chance: f64| {
            let ways: f64 = (0..k).map(|i| f64::from(n - i) / f64::from(i + 1)).product();
            ways * chance.powi(k as i32) * (1.0 - chance).powi((n - k) as i32)
        };
        for (pairs, chance) in (1..=20).flat_map(|it| [0.1, 0.3, 0.5].map(|chance| (it, chance))) {
            let mut wrong = 0.0;
            for (decided, won) in (0..=pairs).flat_map(|it| (0..=it).map(move |won| (it, won))) {
                let results = Results([decided - won, 0, pairs - decided, 0, won].map(f64::from));
                if Test::Fixed.judge(results) != Verdict::Unclear {
                    wrong += binomial(pairs, decided, chance) * binomial(decided, won, 0.5);
                }
            }
            assert!(wrong <= 0.05, "{wrong} with {pairs} pairs, {chance} of them decided");
        }
    }

    #[test]
    fn a_lead_counts_for_more_when_no_pair_is_lost() {
        // Both are 60 points of 100.
        assert_eq!(Test::Fixed.judge(Results([0.0, 0.0, 36.0, 8.0, 6.0])), Verdict::Stronger);
        assert_eq!(Test::Fixed.judge(Results([20.0, 0.0, 0.0, 0.0, 30.0])), Verdict::Unclear);
    }
}
