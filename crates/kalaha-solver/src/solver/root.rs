//! What is proved about the position at hand, and the solution that it makes with the estimates.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use kalaha_core::Game;

use super::request::Request;
use crate::bounds::Bounds;
use crate::estimate::Lookahead;
use crate::meter::{Meter, TICKS_PER_NODE};
use crate::packed::{Move, Row, Sides, Sower};
use crate::proof::Lookup;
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
    /// The mover's share.
    pub bounds: Bounds,
    /// In the order of preference, as the estimates of the lookahead are.
    pub moves: Vec<RootMove<R>>,
    /// Best play, or nothing until it is proved.
    pub line: Vec<Move<R>>,
}

impl<R: Row> Root<R> {
    pub fn new(sower: &Sower<R>, game: &Game, preference: &[usize]) -> Self {
        let (sides, mover) = (Sides::of(game), game.active_player());
        let store = |player| i32::from(game.board().store(player));
        let bounds = Bounds::widest(sides.seeds());
        let root_move =
            |house| RootMove { played: sower.play(sides, house - 1), bounds, chain: Vec::new() };
        Self {
            sides,
            lead: store(mover) - store(mover.opponent()),
            bounds,
            moves: preference.iter().map(root_move).collect(),
            line: Vec::new(),
        }
    }

    /// The final margin of a mover who gets this share.
    pub fn margin(&self, share: i32) -> i32 {
        self.lead + 2 * share - self.sides.seeds()
    }

    /// The final margins of a mover whose share is within these bounds.
    pub fn margins(&self, bounds: Bounds) -> RangeInclusive<i32> {
        self.margin(bounds.lower)..=self.margin(bounds.upper)
    }

    /// Fills the gaps with estimates, which must keep within all that is proved.
    pub fn into_solution(
        self,
        lookup: &Lookup<'_, R>,
        lookahead: &Lookahead<R>,
        request: &Request,
        meter: &Meter<'_>,
    ) -> Solution {
        let seeds = self.sides.seeds();
        let proved_best = self.line.first().map(Move::house_number);
        let mut ranked = Vec::new();
        for (root_move, estimate) in self.moves.iter().zip(lookahead.estimates()) {
            let house = root_move.played.house_number();
            let is_best = proved_best == Some(house);
            let at_root = if is_best { self.bounds } else { Bounds { lower: 0, ..self.bounds } };
            let cached = lookup.bounds(root_move.played.after).before(&root_move.played, seeds);
            let bounds = root_move.bounds.and(at_root).and(cached);

            let exact = !root_move.chain.is_empty();
            let chain = if exact {
                numbers(&root_move.chain)
            } else if request.whole_line && request.also.contains(&house) {
                numbers(&estimate.chain(lookup.sower))
            } else {
                vec![house]
            };
            let value = self.margin(bounds.nearest(estimate.share(seeds)));
            // Of moves with one value, those that are sure to keep what is proved come first.
            let merit = (is_best, value, bounds.lower >= self.bounds.lower, estimate.score);
            ranked.push((
                merit,
                HouseValue { house, value, bounds: self.margins(bounds), exact, chain },
            ));
        }
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        let houses: Vec<_> = ranked.into_iter().map(|(_, house)| house).collect();

        let exact = proved_best.is_some();
        Solution {
            value: houses[0].value.max(self.margin(self.bounds.lower)),
            bounds: self.margins(self.bounds),
            exact,
            line: if exact { numbers(&self.line) } else { houses[0].chain.clone() },
            houses,
            nodes: meter.nodes(),
            work: meter.ticks() / TICKS_PER_NODE,
        }
    }
}

fn numbers<R: Row>(moves: &[Move<R>]) -> Vec<usize> {
    moves.iter().map(Move::house_number).collect()
}
