//! Whether a score shows that one player is the stronger.

use std::cmp::Ordering;
use std::iter;

use crate::score::{Score, Z};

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

/// How a score is judged. Either way, equal players are called unequal at most one time in twenty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Test {
    /// For a number of games that was fixed beforehand: the score's interval must leave out a half,
    /// even with half a point less.
    #[default]
    Fixed,
    /// For a match that ends as soon as it is clear. It judges pairs of games, and asks for more,
    /// since it gets many chances to be wrong.
    Sequential,
}

impl Test {
    /// What the score shows.
    pub fn verdict(self, score: &Score) -> Verdict {
        let lead = match self {
            Self::Fixed => score.won().cmp(&score.lost()),
            Self::Sequential => score.pairs.lead(),
        };
        match lead {
            Ordering::Greater if self.decides(score, 1.0) => Verdict::Stronger,
            Ordering::Less if self.decides(score, 1.0) => Verdict::Weaker,
            _ => Verdict::Unclear,
        }
    }

    /// About how many more games would make the verdict clear, if they went like those so far.
    /// `None` if it is clear already, or if not even a million would.
    pub fn more_games(self, score: &Score) -> Option<u32> {
        let games = f64::from(score.games());
        if score.games() == 0 || self.verdict(score) != Verdict::Unclear {
            return None;
        }
        // 2, 4, 6, 8, 10, 20 ... 100, 200 ...: more digits would only seem to be exact.
        let next = |&more: &u32| Some(more + 10_u32.pow(more.ilog10()).max(2));
        iter::successors(Some(2), next)
            .take_while(|&more| f64::from(more) <= MOST_GAMES)
            .find(|&more| self.decides(score, 1.0 + f64::from(more) / games))
    }

    /// Whether so many `times` the results of `score` would tell the players apart.
    fn decides(self, score: &Score, times: f64) -> bool {
        match self {
            Self::Fixed => {
                let lead = times * f64::from(score.won().abs_diff(score.lost()));
                lead - 1.0 >= Z * (times * f64::from(score.games())).sqrt()
            }
            Self::Sequential => score.pairs.are_decisive(times),
        }
    }
}

#[cfg(test)]
mod tests {
    use kalaha_core::rand::Rng;

    use super::*;
    use crate::Seed;

    /// The chances of the first seat to win a game and to tie it, in percent, for the first game
    /// of a pair and for the second.
    type Odds = [(u32, u32); 2];

    /// Of so many simulated matches, those that end as stronger and as weaker.
    fn simulate(test: Test, odds: Odds, matches: u64, games: u32) -> [usize; 2] {
        let play = |seed| {
            let (mut rng, mut score) = (Seed(seed).for_start(), Score::default());
            for (number, (wins, ties)) in (1..=games).zip(odds.into_iter().cycle()) {
                let result = match rng.next_u32() % 100 {
                    draw if draw < wins => Ordering::Greater,
                    draw if draw < wins + ties => Ordering::Equal,
                    _ => Ordering::Less,
                };
                score.count(number, result);
                let may_stop = test == Test::Sequential && number % 2 == 0;
                if may_stop && test.verdict(&score) != Verdict::Unclear {
                    break;
                }
            }
            test.verdict(&score)
        };
        let verdicts = Vec::from_iter((0..matches).map(play));
        [Verdict::Stronger, Verdict::Weaker].map(|it| verdicts.iter().filter(|&&v| v == it).count())
    }

    #[test]
    fn equal_players_are_called_unequal_at_most_one_time_in_twenty() {
        let (coins, with_ties, lopsided) = ([(50, 0); 2], [(40, 20); 2], [(80, 5), (15, 5)]);
        for odds in [coins, with_ties, lopsided] {
            for (test, games) in [(Test::Sequential, 400), (Test::Fixed, 100), (Test::Fixed, 4)] {
                let wrong: usize = simulate(test, odds, 400, games).iter().sum();
                println!("{test:?}, {games} games, {odds:?}: {wrong} of 400");
                assert!(wrong <= 400 / 20);
            }
        }
    }

    #[test]
    fn a_real_difference_is_found_on_the_right_side() {
        assert_eq!(simulate(Test::Sequential, [(55, 10); 2], 100, 2000), [100, 0]);
        assert_eq!(simulate(Test::Sequential, [(35, 10); 2], 100, 2000), [0, 100]);
    }

    #[test]
    fn the_games_that_are_asked_for_do_settle_it() {
        let score = |games: u32| {
            let mut score = Score::default();
            let result = |number| if number % 10 < 6 { Ordering::Greater } else { Ordering::Less };
            (1..=games).for_each(|number| score.count(number, result(number)));
            score
        };
        for test in [Test::Fixed, Test::Sequential] {
            let more = test.more_games(&score(20)).unwrap();
            assert_eq!(test.verdict(&score(20 + more)), Verdict::Stronger);
            // The results repeat after ten games.
            assert_eq!(test.verdict(&score(20 + more / 20 * 10)), Verdict::Unclear);
            assert_eq!(test.more_games(&score(20 + more)), None);
        }
    }
}
