//! What the network is told of a question: its position, as for an estimate, and two more groups of
//! inputs.

use crate::networks::{Active, Inputs};
use crate::packed::{Question, Row};

/// The inputs for the *surplus*, from -32 on: the threshold less the seeds that it would leave to
/// the other player.
pub(crate) const SURPLUSES: usize = 64;

/// The inputs for the seeds that must leave the board before the endgame tables take over.
const DISTANCES: usize = 48;

pub(super) const fn count(houses: usize) -> usize {
    Inputs::count(houses) + SURPLUSES + DISTANCES
}

/// The inputs for a question, where the tables hold all positions with fewer than `layers` seeds.
#[inline]
pub(super) fn active<R: Row>(inputs: &Inputs, question: Question<R>, layers: i32) -> Active {
    let (mut active, seeds) = (inputs.of(question.sides), question.sides.seeds());
    let surplus = 2 * question.threshold - seeds;
    active.add_group(SURPLUSES, (surplus + SURPLUSES as i32 / 2).max(0) as usize);
    active.add_group(DISTANCES, (seeds + 1 - layers).max(0) as usize);
    active
}
