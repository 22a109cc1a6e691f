//! The standing of a match.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::elo;
use crate::played::{Ending, Played};
use crate::seat::Fault;
use crate::sequential::Pairs;

/// The standard deviations within which 95% of a normal distribution lies.
pub(crate) const Z: f64 = 1.959_964;

/// The games so far, as the first seat sees them. A pair is the first seat's, then the second's.
#[derive(Clone, Debug, Default)]
pub struct Score {
    won: u32,
    tied: u32,
    lost: u32,
    /// Over the games that were played to their end.
    margins: i64,
    forfeits: [Vec<(u32, Fault)>; 2],
    clocks: [Clock; 2],
    pub(crate) pairs: Pairs,
}

#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    moves: u64,
    total: Duration,
    slowest: Duration,
}

impl Score {
    /// Counts a game.
    pub fn add(&mut self, played: &Played) {
        let [first, _] = played.final_sides();
        let seat = |player| usize::from(player != first);
        let result = match played.winner() {
            None => Ordering::Equal,
            Some(winner) if winner == first => Ordering::Greater,
            Some(_) => Ordering::Less,
        };
        self.count(played.number, result);
        match &played.ending {
            Ending::Finished(outcome) => self.margins += i64::from(outcome.margin(first)),
            Ending::Forfeited(player, fault) => {
                self.forfeits[seat(*player)].push((played.number, fault.clone()));
            }
        }
        for &(seat, time, _) in &played.choices {
            let clock = &mut self.clocks[seat];
            clock.moves += 1;
            clock.total += time;
            clock.slowest = clock.slowest.max(time);
        }
    }

    /// Counts the result of game `number` for the first seat.
    pub(crate) fn count(&mut self, number: u32, result: Ordering) {
        match result {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.tied += 1,
            Ordering::Less => self.lost += 1,
        }
        self.pairs.add(number, result);
    }

    /// All that were counted.
    pub fn games(&self) -> u32 {
        self.won + self.tied + self.lost
    }

    /// The games won, by a forfeit too.
    pub fn won(&self) -> u32 {
        self.won
    }

    /// The games tied.
    pub fn tied(&self) -> u32 {
        self.tied
    }

    /// The games lost, by a forfeit too.
    pub fn lost(&self) -> u32 {
        self.lost
    }

    /// The part of the points taken, from 0 to 1, with half a point for a tie.
    pub fn share(&self) -> Option<f64> {
        let points = f64::from(self.won) + f64::from(self.tied) / 2.0;
        (self.games() > 0).then(|| points / f64::from(self.games()))
    }

    /// Wilson's 95% interval for the [share](Self::share).
    pub fn interval(&self) -> Option<RangeInclusive<f64>> {
        let (share, games) = (self.share()?, f64::from(self.games()));
        let center = (games * share + Z * Z / 2.0) / (games + Z * Z);
        let radius = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Some((center - radius).clamp(0.0, share)..=(center + radius).clamp(share, 1.0))
    }

    /// By how much the first seat is the stronger, in Elo. A clean sweep would be infinitely much,
    /// and so counts as if one more game had been tied.
    pub fn elo(&self) -> Option<f64> {
        let least = 0.5 / f64::from(self.games() + 1);
        self.share().map(|share| elo::difference(share.clamp(least, 1.0 - least)))
    }

    /// The [interval](Self::interval) in Elo, unless one seat took every point.
    pub fn elo_interval(&self) -> Option<RangeInclusive<f64>> {
        let (low, high) = self.interval()?.into_inner();
        (self.won.max(self.lost) < self.games())
            .then(|| elo::difference(low)..=elo::difference(high))
    }

    /// In seeds, over the games that were not forfeited.
    pub fn mean_margin(&self) -> Option<f64> {
        let finished = self.games() as usize - self.forfeits.iter().map(Vec::len).sum::<usize>();
        (finished > 0).then(|| self.margins as f64 / finished as f64)
    }

    /// The number of each game that a seat forfeited, and the cause.
    pub fn forfeits(&self) -> [&[(u32, Fault)]; 2] {
        self.forfeits.each_ref().map(Vec::as_slice)
    }

    /// The mean time of a move, for a seat that made any.
    pub fn time_a_move(&self) -> [Option<Duration>; 2] {
        self.clocks.map(|clock| (clock.moves > 0).then(|| clock.total.div_f64(clock.moves as f64)))
    }

    /// The time of the slowest move.
    pub fn slowest_move(&self) -> [Duration; 2] {
        self.clocks.map(|clock| clock.slowest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let cases =
            [(81, 263, "0.2553 0.3662"), (0, 20, "0.0000 0.1611"), (1, 29, "0.0061 0.1718")];
        for (won, games, expected) in cases {
            let interval = Score { won, lost: games - won, ..Score::default() }.interval().unwrap();
            assert_eq!(format!("{:.4} {:.4}", interval.start(), interval.end()), expected);
        }
        assert_eq!(Score::default().interval(), None);
    }

    #[test]
    fn a_tie_is_half_a_point() {
        assert_eq!(Score { won: 1, tied: 1, lost: 2, ..Score::default() }.share(), Some(0.375));
    }
}
