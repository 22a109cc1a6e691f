//! A test on pairs of games that may be looked at after every pair.
//!
//! Think of gamblers who each stake a fixed part of their money on one of the players, pair after
//! pair. Between equal players every such bet is fair. By Ville's inequality, the chance that they
//! *ever* come to hold twenty times what they began with is then at most one in twenty. This needs
//! no normal approximation, and holds however the two games of a pair depend on each other.

use std::cmp::Ordering;

/// The parts of their money that the gamblers stake. Small stakes find small differences.
const STAKES: [f64; 6] = [0.025, 0.05, 0.1, 0.2, 0.4, 0.8];

/// What a stake on the first seat returns for a pair in which it took 0 to 4 half points.
const RETURNS: [f64; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];

const DECISIVE_GAIN: f64 = 20.0;

/// The results of the pairs of games that share an opening.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pairs {
    /// How many pairs gave the first seat 0 to 4 half points.
    counts: [u32; 5],
    /// The number and the half points of a game that waits for its second.
    waiting: Option<(u32, usize)>,
}

impl Pairs {
    pub fn add(&mut self, number: u32, result: Ordering) {
        let half_points = (result as i8 + 1) as usize;
        match self.waiting.take() {
            _ if number % 2 == 1 => self.waiting = Some((number, half_points)),
            Some((first, earlier)) if first + 1 == number => {
                self.counts[earlier + half_points] += 1
            }
            _ => {}
        }
    }

    /// How the first seat's points compare with the second's.
    pub fn lead(&self) -> Ordering {
        let [lost, behind, _, ahead, won] = self.counts;
        (2 * won + ahead).cmp(&(2 * lost + behind))
    }

    /// Whether so many `times` these results would tell the players apart.
    pub fn are_decisive(&self, times: f64) -> bool {
        let gain = |stake: f64| {
            let growth = |(count, gain): (u32, f64)| f64::from(count) * (stake * gain).ln_1p();
            (times * self.counts.into_iter().zip(RETURNS).map(growth).sum::<f64>()).exp()
        };
        let gains: f64 = STAKES.into_iter().map(|stake| gain(stake) + gain(-stake)).sum();
        gains / (2 * STAKES.len()) as f64 >= DECISIVE_GAIN
    }
}
