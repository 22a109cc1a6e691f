//! What is proved about the *root*, the position that the caller asked about, and how that is
//! joined with the estimates into a [`Solution`].
//!
//! Bounds are kept here for each move, and those of the position follow from them. So the value of
//! the position can never disagree with those of its houses, whatever the transposition table has
//! forgotten.

use std::cmp::Reverse;
use std::iter;
use std::ops::RangeInclusive;

use kalaha_core::Game;

use crate::estimate::Estimates;
use crate::packed::{Move, Row, Sides, sort_moves};
use crate::proof::Lookup;
use crate::request::{Bounds, Meter, TICKS_PER_NODE};
use crate::{HouseValue, Solution};

/// What is proved about a move from the root.
pub(super) struct RootMove<R> {
    pub played: Move<R>,
    /// The share of the player who makes it.
    pub bounds: Bounds,
    /// The move and its best extra turns, or nothing until they are proved.
    pub chain: Vec<Move<R>>,
}

/// What is proved about the root, a position that is not over.
pub(super) struct Root<R> {
    pub sides: Sides<R>,
    /// The mover's store less the other.
    lead: i32,
    /// In the order of preference, as the estimates are.
    pub moves: Vec<RootMove<R>>,
    /// Best play, or nothing until it is proved.
    pub line: Vec<Move<R>>,
}

impl<R: Row> Root<R> {
    pub fn new(lookup: &Lookup<'_, R>, game: &Game, preference: &[usize]) -> Self {
        let (sides, mover) = (Sides::of(game), game.active_player());
        let store = |player| i32::from(game.board().store(player));
        let root_move = |house| {
            let played = lookup.sower.play(sides, house - 1);
            RootMove { played, bounds: lookup.bounds_of(&played), chain: Vec::new() }
        };
        Self {
            sides,
            lead: store(mover) - store(mover.opponent()),
            moves: preference.iter().map(root_move).collect(),
            line: Vec::new(),
        }
    }

    pub fn index_of(&self, played: &Move<R>) -> usize {
        let found = self.moves.iter().position(|root_move| root_move.played.house == played.house);
        found.expect("every legal house has a place in the order of preference")
    }

    /// The mover's share: that of the best move.
    pub fn bounds(&self) -> Bounds {
        self.moves.iter().map(|root_move| root_move.bounds).fold(Bounds::exactly(0), Bounds::or)
    }

    /// The final margin of a mover who gets this share.
    pub fn margin(&self, share: i32) -> i32 {
        self.lead + 2 * share - self.sides.seeds()
    }

    fn margins(&self, bounds: Bounds) -> RangeInclusive<i32> {
        self.margin(bounds.lower)..=self.margin(bounds.upper)
    }

    /// Fills the gaps with estimates, which must keep within all that is proved.
    pub fn into_solution(
        self,
        lookup: &Lookup<'_, R>,
        estimates: &Estimates<'_, R>,
        meter: &Meter<'_>,
        whole_turns: bool,
    ) -> Solution {
        let (seeds, bounds) = (self.sides.seeds(), self.bounds());
        let proved_best = self.line.first().map(Move::house_number);
        let mut ranked = Vec::new();
        for (root_move, estimate) in self.moves.iter().zip(estimates.moves()) {
            let (house, exact) = (root_move.played.house_number(), !root_move.chain.is_empty());
            let chain = if exact {
                numbers(&root_move.chain)
            } else if !whole_turns {
                vec![house]
            } else if root_move.bounds.lower > estimate.share(seeds) {
                numbers(&surest_chain(lookup, root_move.played))
            } else {
                numbers(&estimates.chain(estimate, lookup.sower, |sides| lookup.bounds(sides)))
            };
            let share = root_move.bounds.nearest(estimate.share(seeds));
            // Of moves with one value, those that are proved to reach it come first.
            let (value, is_sure) = (self.margin(share), root_move.bounds.lower == share);
            let merit = (proved_best == Some(house), value, is_sure, estimate.gain);
            let bounds = self.margins(root_move.bounds);
            ranked.push((merit, HouseValue { house, value, bounds, exact, chain }));
        }
        sort_moves(&mut ranked, |&(merit, _)| Reverse(merit));
        let houses: Vec<_> = ranked.into_iter().map(|(_, house)| house).collect();

        let exact = proved_best.is_some();
        Solution {
            value: houses[0].value,
            bounds: self.margins(bounds),
            exact,
            line: if exact { numbers(&self.line) } else { houses[0].chain.clone() },
            houses,
            nodes: meter.nodes(),
            work: meter.ticks() / TICKS_PER_NODE,
            checkpoint_revision: None,
        }
    }
}

/// A move, followed by the extra turns with the highest proved lower bounds. It is used when the
/// proof has found more for the move than the estimate has.
fn surest_chain<R: Row>(lookup: &Lookup<'_, R>, first: Move<R>) -> Vec<Move<R>> {
    let next = |last: &Move<R>| {
        let goes_on = last.again && !lookup.sower.is_over(last.after);
        let moves = lookup.sower.moves(last.after).filter(|_| goes_on);
        moves.max_by_key(|played| (lookup.bounds_of(played).lower, played.again))
    };
    iter::successors(Some(first), next).collect()
}

fn numbers<R: Row>(moves: &[Move<R>]) -> Vec<usize> {
    moves.iter().map(Move::house_number).collect()
}
