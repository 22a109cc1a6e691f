//! Estimates: plain alpha-beta up to a horizon, which moves out step by step.
//!
//! A *score* is what the mover is expected to gain on the other player from here on, in quarters
//! of a seed.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;

use kalaha_core::Game;

use crate::control::{Control, Stopped};
use crate::meter::{Meter, Tally};
use crate::packed::{Move, Row, Sides, Sower, seeds_in_play, with_row_type};

/// A seed in a store counts this many times as much as one in a house of the same player.
const BANKED: i32 = 4;

/// More than any score.
const INFINITY: i32 = 1 << 20;

const MAX_HORIZON: u32 = 100;

/// The work of a node, apart from its sowings.
const NODE_TICKS: u64 = 1;

/// The most work for a [`glance`]: some tens of milliseconds.
const GLANCE_NODES: u64 = 400_000;

/// The house that seems best up to a horizon; of equals, the earliest in `preference`.
pub(crate) fn glance(game: &Game, preference: &[usize], horizon: u32) -> Option<usize> {
    with_row_type!(game.num_houses(), seeds_in_play(game), R => {
        let sower = Sower::<R>::new(game.num_houses(), game.rules());
        let meter = Meter::new(GLANCE_NODES, Control::default());
        let mut lookahead = Lookahead::new(&sower, Sides::of(game), preference);
        while lookahead.horizon() < horizon && lookahead.deepen(&sower, &meter) {}
        lookahead.best()
    })
}

/// What a move from the root seems to be worth.
#[derive(Clone, Debug)]
pub(crate) struct Estimate<R> {
    pub played: Move<R>,
    pub score: i32,
    /// The best extra turns after it, as far as the horizon.
    extra_turns: Vec<Move<R>>,
}

impl<R: Row> Estimate<R> {
    /// The mover's share of `seeds` that the score amounts to.
    pub fn share(&self, seeds: i32) -> i32 {
        (seeds * BANKED + self.score + BANKED).div_euclid(2 * BANKED)
    }

    /// The move and all its extra turns. Beyond the horizon, they take what they can get at once.
    pub fn chain(&self, sower: &Sower<R>) -> Vec<Move<R>> {
        let mut chain = [&[self.played], &self.extra_turns[..]].concat();
        while let Some(last) = chain.last().filter(|last| last.again && !sower.is_over(last.after))
        {
            chain.extend(
                sower.moves(last.after).min_by_key(|played| Reverse(score_at_once(sower, played))),
            );
        }
        chain
    }
}

/// The estimates for all moves of one position.
#[derive(Debug)]
pub(crate) struct Lookahead<R> {
    estimates: Vec<Estimate<R>>,
    horizon: u32,
    /// The work so far.
    pub ticks: u64,
}

impl<R: Row> Lookahead<R> {
    /// Judges the `houses`, counted from 1, by what they bring at once.
    pub fn new(sower: &Sower<R>, sides: Sides<R>, houses: &[usize]) -> Self {
        let estimates = houses.iter().map(|house| {
            let played = sower.play(sides, house - 1);
            Estimate { played, score: score_at_once(sower, &played), extra_turns: Vec::new() }
        });
        Self { estimates: estimates.collect(), horizon: 0, ticks: 0 }
    }

    pub fn horizon(&self) -> u32 {
        self.horizon
    }

    /// In the order in which the houses were given.
    pub fn estimates(&self) -> &[Estimate<R>] {
        &self.estimates
    }

    /// The first house with the best score, counted from 1.
    pub fn best(&self) -> Option<usize> {
        let best = self.estimates.iter().min_by_key(|estimate| Reverse(estimate.score))?;
        Some(best.played.house_number())
    }

    /// Looks one step further, and says whether it could.
    pub fn deepen(&mut self, sower: &Sower<R>, meter: &Meter<'_>) -> bool {
        if self.horizon == MAX_HORIZON || meter.is_spent() {
            return false;
        }
        let (start, no_deadline) = (meter.ticks(), AtomicU64::new(u64::MAX));
        let mut scout = Scout { sower, tally: Tally::new(meter, &no_deadline), moves: Vec::new() };
        let estimate = |old: &Estimate<R>| scout.estimate(old.played, self.horizon + 1, -INFINITY);
        let estimates: Result<_, Stopped> = self.estimates.iter().map(estimate).collect();
        drop(scout);
        self.ticks += meter.ticks() - start;
        let Ok(estimates) = estimates else { return false };
        self.estimates = estimates;
        self.horizon += 1;
        true
    }
}

/// One search up to a horizon.
struct Scout<'a, R> {
    sower: &'a Sower<R>,
    tally: Tally<'a>,
    /// The untried moves of all positions on the current line of play.
    moves: Vec<Move<R>>,
}

impl<R: Row> Scout<'_, R> {
    /// As [`Self::score`], but also notes the extra turns.
    fn estimate(
        &mut self,
        played: Move<R>,
        horizon: u32,
        alpha: i32,
    ) -> Result<Estimate<R>, Stopped> {
        let mut best = Estimate { played, score: -INFINITY, extra_turns: Vec::new() };
        if !played.again || self.ends(&played, horizon) {
            best.score = self.score(&played, horizon, alpha, INFINITY)?;
            return Ok(best);
        }
        let gain = played.banked * BANKED;
        let first = self.expand(played.after)?;
        for next in self.moves.split_off(first).into_iter().rev() {
            let rest = self.estimate(next, horizon - 1, alpha.max(best.score) - gain)?;
            if gain + rest.score > best.score {
                best.score = gain + rest.score;
                best.extra_turns = [&[next], &rest.extra_turns[..]].concat();
            }
        }
        Ok(best)
    }

    /// The score of a move, exact if it lies between `alpha` and `beta`.
    fn score(
        &mut self,
        played: &Move<R>,
        horizon: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if self.ends(played, horizon) {
            return Ok(score_at_once(self.sower, played));
        }
        let gain = played.banked * BANKED;
        // An extra turn brings the horizon only half as much nearer, since it is half a thought.
        Ok(if played.again {
            gain + self.best_score(played.after, horizon - 1, alpha - gain, beta - gain)?
        } else {
            gain - self.best_score(played.after, horizon - 2, gain - beta, gain - alpha)?
        })
    }

    fn best_score(
        &mut self,
        sides: Sides<R>,
        horizon: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let first = self.expand(sides)?;
        let mut best = -INFINITY;
        for index in (first..self.moves.len()).rev() {
            let played = self.moves[index];
            best = best.max(self.score(&played, horizon, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        Ok(best)
    }

    fn ends(&self, played: &Move<R>, horizon: u32) -> bool {
        horizon < if played.again { 1 } else { 2 } || self.sower.is_over(played.after)
    }

    /// Appends the moves, the most promising last, and returns where they start.
    fn expand(&mut self, sides: Sides<R>) -> Result<usize, Stopped> {
        let first = self.moves.len();
        self.moves.extend(self.sower.moves(sides));
        let moves = &mut self.moves[first..];
        moves.sort_unstable_by_key(|played| (played.again, played.banked, played.house));
        let ticks = moves.iter().map(|played| u64::from(played.ticks)).sum::<u64>();
        self.tally.count_node(NODE_TICKS + ticks)?;
        Ok(first)
    }
}

/// The score of a move if nothing after it is looked at.
fn score_at_once<R: Row>(sower: &Sower<R>, played: &Move<R>) -> i32 {
    let Sides { mover, other } = played.after;
    let lead = mover.seeds() as i32 - other.seeds() as i32;
    // The turn itself is worth about a seed.
    let next = if sower.is_over(played.after) { lead * BANKED } else { lead + BANKED };
    played.banked * BANKED + if played.again { next } else { -next }
}
