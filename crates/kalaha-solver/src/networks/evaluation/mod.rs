//! What a position seems to be worth without a search.
//!
//! A *gain* is the mover's share of the seeds in play less the other player's. It is counted in
//! fractions of a seed: [`SEED`] of them make one. The networks that predict it are made by `cargo
//! xtask train`.

mod inputs;
mod network;
mod shape;

use kalaha_core::Rules;

pub(crate) use inputs::Inputs;
#[cfg(feature = "training")]
pub(crate) use network::{BLOCK, FLOORS, OUTPUT_SCALE, UNTOLD_SEED};
pub(crate) use network::{EvaluationNetwork, SEED};
pub(crate) use shape::Shape;

/// The networks of [`Shape::all`], one after the other.
pub(crate) static WEIGHTS: &[u8] = include_bytes!("../../../weights/networks.bin");

impl EvaluationNetwork {
    /// The learnt network for a board and its rules.
    pub fn of(houses: usize, rules: Rules) -> Self {
        Self::read(&WEIGHTS[Shape::place_of(houses, rules)], houses, rules)
    }
}
