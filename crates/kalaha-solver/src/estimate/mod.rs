//! Estimates: a selective search that judges its leaves by the network, and goes deeper step by
//! step for as long as it may.

mod deepening;
mod depth;
mod selective;
#[cfg(test)]
mod tests;
mod transposition;

use kalaha_core::Game;

pub(crate) use deepening::Estimates;

use crate::Control;
use crate::bounds::Bounds;
use crate::evaluation::Network;
use crate::meter::Meter;
use crate::packed::{Row, Sides, Sower, seeds_in_play, with_row_type};
use depth::DepthCosts;
use transposition::TranspositionTable;

/// The most work for a [`glance`]: some tens of milliseconds.
const GLANCE_NODES: u64 = 100_000;

/// What estimates on one board keep from one position to the next.
#[derive(Debug)]
pub(crate) struct Estimator {
    network: Network,
    costs: DepthCosts,
    transpositions: TranspositionTable,
}

impl Estimator {
    pub fn new<R: Row>(sower: &Sower<R>) -> Self {
        Self {
            network: Network::of(sower.houses(), sower.rules()),
            costs: DepthCosts::new(sower.houses(), sower.rules()),
            transpositions: TranspositionTable::default(),
        }
    }
}

/// The gain of each of `houses` after looking so many moves beyond it, with nothing remembered.
pub(crate) fn glance(game: &Game, houses: &[usize], depth: u32) -> Vec<i32> {
    with_row_type!(game.num_houses(), seeds_in_play(game), R => {
        let sower = Sower::<R>::new(game.num_houses(), game.rules());
        let mut estimator = Estimator::new(&sower);
        let mut estimates = Estimates::new(&mut estimator, &sower, Sides::of(game), houses, houses);
        let meter = Meter::new(GLANCE_NODES, Control::default());
        let unproved = |sides: Sides<R>| Bounds::widest(sides.seeds());
        while estimates.depth() < depth && estimates.deepen(&sower, unproved, &meter) {}
        estimates.moves().iter().map(|estimate| estimate.gain).collect()
    })
}
