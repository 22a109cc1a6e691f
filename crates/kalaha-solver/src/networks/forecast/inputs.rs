//! What the network is told of a question. Of each kind of input, exactly one is on.

use std::ops::Range;

use kalaha_core::Rules;

use crate::networks::evaluation::Inputs;
use crate::packed::{Question, Row, Threats};

/// The only number of houses that the network knows.
pub(crate) const HOUSES: usize = 6;

/// The houses and the rules come first, as for an estimate.
const POSITION: Inputs = Inputs::new(HOUSES);

/// The *surplus*, from -32 on: the threshold less the seeds that it would leave to the other
/// player.
pub(crate) const SURPLUSES: Range<usize> = after(0..POSITION.count(), 64);

/// The seeds that must leave the board before the endgame tables take over.
const DISTANCES: Range<usize> = after(SURPLUSES, 48);

/// The largest capture that the mover could make at once, and the same for the other player.
const OWN_THREATS: Range<usize> = after(DISTANCES, 20);
const OTHER_THREATS: Range<usize> = after(OWN_THREATS, 20);

pub(super) const INPUTS: usize = OTHER_THREATS.end;

const fn after(before: Range<usize>, count: usize) -> Range<usize> {
    before.end..before.end + count
}

/// The inputs that are on.
pub(crate) type Active = [u16; 5 + 2 * HOUSES];

/// The inputs for a question, where the tables hold all positions with fewer than `layers` seeds.
#[inline]
pub(super) fn active<R: Row>(
    Question { sides, threshold }: Question<R>,
    layers: i32,
    rules: Rules,
    threats: &Threats,
) -> Active {
    let nth = |kind: Range<usize>, nth: i32| (kind.start + nth.max(0) as usize).min(kind.end - 1);
    let besides_houses = [
        POSITION.of_rules(rules),
        nth(SURPLUSES, 2 * threshold - sides.seeds() + SURPLUSES.len() as i32 / 2),
        nth(DISTANCES, sides.seeds() + 1 - layers),
        nth(OWN_THREATS, threats.largest(sides.mover, sides.other)),
        nth(OTHER_THREATS, threats.largest(sides.other, sides.mover)),
    ];
    let (mut active, mut count) = (Active::default(), 0);
    let mut turn_on = |input: usize| {
        active[count] = input as u16;
        count += 1;
    };
    besides_houses.into_iter().for_each(&mut turn_on);
    POSITION.of_houses(sides, turn_on);
    active
}
