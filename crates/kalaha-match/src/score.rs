//! The standing of a match.

use std::time::Duration;

use crate::elo;
use crate::pairs::Pairs;
use crate::played::{Ending, Played};
use crate::seat::Fault;

/// The games so far, as the first seat sees them. Of two values, the first is the first seat's.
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
        let (count, half_points) = match played.winner() {
            None => (&mut self.tied, 1),
            Some(winner) if winner == first => (&mut self.won, 2),
            Some(_) => (&mut self.lost, 0),
        };
        *count += 1;
        self.pairs.add(played, half_points);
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
        (self.games() > 0).then(|| self.points()[0] / f64::from(self.games()))
    }

    pub(crate) fn points(&self) -> [f64; 2] {
        [self.won, self.lost].map(|won| f64::from(won) + f64::from(self.tied) / 2.0)
    }

    /// The pairs of games that differ from all before them, in the position after the opening or
    /// in a move. Only these are evidence of who is stronger.
    pub fn distinct_pairs(&self) -> u32 {
        self.pairs.distinct()
    }

    /// The other pairs.
    pub fn repeated_pairs(&self) -> u32 {
        self.pairs.repeats
    }

    /// Whether the last 50 pairs were all repeats, so that more games would hardly tell more.
    pub fn only_repeats(&self) -> bool {
        self.pairs.have_run_out()
    }

    /// The [share](Self::share) in the [distinct pairs](Self::distinct_pairs) alone.
    pub fn distinct_share(&self) -> Option<f64> {
        let [own, others] = self.pairs.results.points();
        (own + others > 0.0).then(|| own / (own + others))
    }

    /// By how much the first seat is the stronger in the distinct pairs, in Elo. A clean sweep would
    /// be infinitely much, and so counts as if one more game had been tied.
    pub fn elo(&self) -> Option<f64> {
        let least = 0.5 / f64::from(2 * self.distinct_pairs() + 1);
        let share = self.distinct_share().unwrap_or(0.5).clamp(least, 1.0 - least);
        (self.games() > 0).then(|| elo::difference(share))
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
    fn a_tie_is_half_a_point() {
        assert_eq!(Score { won: 1, tied: 1, lost: 2, ..Score::default() }.share(), Some(0.375));
    }
}
