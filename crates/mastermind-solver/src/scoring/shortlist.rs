//! The best few guesses by a score.

use super::score::Scorer;
use crate::packed::{Code, Reply, Sizes};
use crate::request::{SolveError, Steps};
use crate::sieve::{Collector, Demand, Guesses, sift};

/// The best guesses for `secrets`, best first: at most `room`, which is not zero.
///
/// `winners` are the guesses that can be the secret. They are scored first, so that they win ties,
/// and so that the sieve already has a good score to hold the `others` to. `others` may include the
/// winners again. Both lists are sorted.
pub fn best_guesses(
    scorer: &Scorer,
    secrets: &[Code],
    winners: &Guesses,
    others: &Guesses,
    room: usize,
    steps: Steps,
) -> Result<Vec<Code>, SolveError> {
    let mut shortlist = Shortlist {
        scorer,
        secrets: secrets.len(),
        replies: Reply::count(winners.rules().pegs()),
        room,
        best: Vec::new(),
        bar: u64::MAX,
        demand: Some(Demand { parts: 1, largest: secrets.len() }),
        past_winners: false,
    };
    let blocks = |guesses: &Guesses| guesses.block_count() as u64;
    let steps_for = |guesses| steps.take(blocks(guesses), blocks(winners) + blocks(others));
    sift(winners, secrets, &mut shortlist, steps_for(winners))?;
    shortlist.past_winners = true;
    sift(others, secrets, &mut shortlist, steps_for(others))?;
    Ok(shortlist.best.into_iter().map(|(_, guess)| guess).collect())
}

struct Shortlist<'a> {
    scorer: &'a Scorer,
    secrets: usize,
    replies: usize,
    room: usize,
    /// Scores and guesses, best first. Of two with the same score the earlier stays ahead.
    best: Vec<(u64, Code)>,
    /// The score that a guess must beat to get on the list. `demand` says what that takes of its
    /// parts.
    bar: u64,
    demand: Option<Demand>,
    past_winners: bool,
}

impl Collector for Shortlist<'_> {
    fn demand(&self) -> Option<Demand> {
        self.demand
    }

    fn consider(&mut self, guess: Code, sizes: &Sizes) {
        let score = self.scorer.score(sizes);
        if score >= self.bar {
            return;
        }
        let tells_nothing = sizes.largest() as usize == self.secrets;
        if self.past_winners && (sizes.can_win() || tells_nothing) {
            return;
        }
        let rank = self.best.partition_point(|&(other, _)| other <= score);
        self.best.insert(rank, (score, guess));
        self.best.truncate(self.room);
        if self.best.len() == self.room {
            self.bar = self.best[self.room - 1].0;
            self.demand = self.scorer.demand(self.bar, self.secrets, self.replies);
        }
    }
}
