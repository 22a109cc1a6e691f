//! Principal-variation search with late-move reductions.
//!
//! The network gives every move of a position a *rating*, which is its guess at the move's gain.
//! The ratings decide the order of the moves, serve as their gains where the depth runs out, and
//! say how much less deeply a poor move is searched.

use super::Estimator;
use super::depth::MOVE;
use super::transposition::{EstimateEntry, EstimateKey, Kind};
use crate::networks::evaluation::SEED;
use crate::packed::{Move, Row, Sides, Sower, sort_moves};
use crate::request::{Bounds, Stopped, Tally};
use crate::system::busy::{BusyTable, Claim};

/// More than any gain.
pub(super) const INFINITY: i32 = 1 << 24;

/// With less depth left than this, looking up what is proved of a position costs more than it
/// helps.
const PROOFS_FROM_DEPTH: i32 = 2 * MOVE;

/// With less depth left than this, a move is searched so fast that claiming it would cost more than
/// it saves.
const CLAIMED_FROM_DEPTH: i32 = 3 * MOVE;

/// The work of a node, apart from its moves.
const NODE_TICKS: u64 = 4;

/// A move, and its gain as the network sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated<R> {
    pub played: Move<R>,
    pub rating: i32,
}

/// One thread's search to one depth.
pub(super) struct Selective<'a, R, P> {
    pub estimator: &'a Estimator,
    pub sower: &'a Sower<R>,
    /// What is proved of a position.
    pub proved: P,
    pub tally: Tally<'a>,
    /// What the other threads are searching, if there are any.
    pub busy: Option<&'a BusyTable>,
    /// The moves that are still to be tried, for all positions on the current line of play.
    pub moves: Vec<Rated<R>>,
}

impl<'a, R: Row, P: Fn(Sides<R>) -> Bounds> Selective<'a, R, P> {
    /// The gain of a move. Beyond `alpha` or `beta` it is only a bound.
    #[inline]
    pub fn gain_of(
        &mut self,
        Rated { played, rating }: Rated<R>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let depth = depth - self.estimator.costs.of_move(played.again);
        if depth < 0 || self.sower.is_over(played.after) {
            return Ok(rating);
        }
        let banked = played.banked * SEED;
        Ok(if played.again {
            banked + self.gain(played.after, depth, alpha - banked, beta - banked)?
        } else {
            banked - self.gain(played.after, depth, banked - beta, banked - alpha)?
        })
    }

    /// As [`Self::gain_of`], for a move that comes after one with a rating of `first`. It has to
    /// beat `alpha` in cheaper searches before it gets the full one.
    #[inline]
    pub fn gain_of_late(
        &mut self,
        late: Rated<R>,
        first: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let reduction = self.estimator.costs.reduction(late.rating, first, alpha);
        let mut gain = self.gain_of(late, depth - reduction, alpha, alpha + 1)?;
        if gain > alpha {
            gain = self.gain_of(late, depth, alpha, alpha + 1)?;
        }
        if alpha < gain && gain < beta {
            gain = self.gain_of(late, depth, alpha, beta)?;
        }
        Ok(gain)
    }

    /// The gain of the mover in a position that is not over.
    fn gain(&mut self, sides: Sides<R>, depth: i32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let seeds = sides.seeds();
        let shares =
            if depth >= PROOFS_FROM_DEPTH { (self.proved)(sides) } else { Bounds::widest(seeds) };
        let [least, most] = [shares.lower, shares.upper].map(|share| gain_from(share, seeds));
        if least >= most || least >= beta {
            return Ok(least);
        }
        if most <= alpha {
            return Ok(most);
        }
        let key = EstimateKey::of(sides);
        let known = self.estimator.transpositions.get(key);
        if let Some(known) = known.filter(|known| known.suffices(depth, alpha, beta)) {
            return Ok(known.gain.clamp(least, most));
        }

        // The entry may be that of another position, so its house may be empty here.
        let favorite = known.map(|known| known.house);
        let favorite = favorite.filter(|&house| sides.mover.get(house.into()) > 0);
        let start = self.moves.len();
        let (best, house) = self.best_move(sides, favorite, depth, alpha, beta)?;
        self.moves.truncate(start);

        let gain = best.clamp(least, most);
        let kind = match gain {
            _ if gain <= alpha => Kind::AtMost,
            _ if gain >= beta => Kind::AtLeast,
            _ => Kind::Exactly,
        };
        self.estimator.transpositions.store(key, EstimateEntry { gain, kind, depth, house });
        Ok(gain)
    }

    /// The best gain among the moves of a position, and its house. The `favorite` is tried first,
    /// and then the others by their ratings. Most of the time goes into those, so no move is rated
    /// once another has reached `beta`.
    #[inline(always)]
    fn best_move(
        &mut self,
        sides: Sides<R>,
        favorite: Option<u8>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, u8), Stopped> {
        self.tally.count_node(NODE_TICKS)?;
        let (start, mut first) = (self.moves.len(), None);
        if let Some(house) = favorite {
            let rated = self.rate(self.sower.play(sides, house.into()))?;
            match self.gain_of(rated, depth, alpha, beta)? {
                gain if gain >= beta => return Ok((gain, house)),
                gain => first = Some((rated, gain)),
            }
        }
        for played in self.sower.moves(sides).filter(|played| Some(played.house) != favorite) {
            let rated = self.rate(played)?;
            if rated.rating >= beta + self.estimator.costs.doubt(played.again, depth) {
                return Ok((rated.rating, played.house));
            }
            self.moves.push(rated);
        }
        sort_moves(&mut self.moves[start..], |rated| rated.rating);

        let (first, mut best) = match first {
            Some(searched) => searched,
            None => {
                let rated = self.moves.pop().expect("a game that is not over has a move");
                (rated, self.gain_of(rated, depth, alpha, beta)?)
            }
        };
        let mut house = first.played.house;
        while best < beta
            && let Some((late, _claim)) = self.take_late(start, depth)
        {
            let gain = self.gain_of_late(late, first.rating, depth, alpha.max(best), beta)?;
            if gain > alpha.max(best) {
                house = late.played.house;
            }
            best = best.max(gain);
        }
        Ok((best, house))
    }

    #[inline(always)]
    fn rate(&mut self, played: Move<R>) -> Result<Rated<R>, Stopped> {
        let Estimator { network, transpositions, .. } = self.estimator;
        transpositions.prefetch(EstimateKey::of(played.after));
        self.tally.count_work(u64::from(played.ticks) + network.ticks())?;
        Ok(Rated { played, rating: network.gain_of(self.sower, &played) })
    }

    /// Removes the best of the moves from `start` on that no other thread is busy with, or else the
    /// best of all.
    #[inline(always)]
    fn take_late(&mut self, start: usize, depth: i32) -> Option<(Rated<R>, Option<Claim<'a>>)> {
        let last = self.moves[start..].len().checked_sub(1)?;
        let Some(busy) = self.busy.filter(|_| depth >= CLAIMED_FROM_DEPTH) else {
            return Some((self.moves.pop()?, None));
        };
        let key = |rated: &Rated<R>| EstimateKey::of(rated.played.after).0;
        let free = self.moves[start..].iter().rposition(|rated| !busy.contains(key(rated)));
        let late = self.moves.remove(start + free.unwrap_or(last));
        Some((late, Some(busy.claim(key(&late)))))
    }
}

/// The gain of a mover who gets this share of so many seeds.
#[inline]
pub(super) fn gain_from(share: i32, seeds: i32) -> i32 {
    (2 * share - seeds) * SEED
}
