//! What a network is told of a position. There is an input for each house and each number of seeds
//! that it may hold, and for each house exactly one of them is on.

use kalaha_core::{Capture, End, Rules};

use crate::packed::{Row, Sides};

/// Rules that differ only in capture and end share a network. Each such combination has an input of
/// its own.
const RULE_INPUTS: usize = Capture::ALL.len() * End::ALL.len();

/// Numbers the inputs of one size of board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inputs {
    houses: usize,
}

impl Inputs {
    pub const fn new(houses: usize) -> Self {
        Self { houses }
    }

    pub const fn count(self) -> usize {
        2 * self.houses * self.per_house() + RULE_INPUTS
    }

    /// The input that is always on under these rules.
    pub fn of_rules(self, rules: Rules) -> usize {
        let (capture, end) = (usize::from(rules.capture().code()), usize::from(rules.end().code()));
        self.count() - RULE_INPUTS + capture * End::ALL.len() + end
    }

    /// Calls `on` with the input of each house. A house with two laps of seeds or more is given as
    /// if it had fewer laps, and the seeds left out are *untold*. Returns the mover's untold seeds
    /// less the other player's.
    #[inline(always)]
    pub fn of_houses<R: Row>(self, sides: Sides<R>, mut on: impl FnMut(usize)) -> i32 {
        let (mut first, mut untold) = (0, 0);
        for (row, sign) in [(sides.mover, 1), (sides.other, -1)] {
            for house in 0..self.houses.min(R::LANES) {
                let mut seeds = row.get(house);
                if seeds >= self.per_house() {
                    // Without its further laps, the last seed still falls in the same pit.
                    let laps = seeds / self.lap() - 1;
                    seeds -= laps * self.lap();
                    untold += sign * (laps * self.lap()) as i32;
                }
                on(first + seeds);
                first += self.per_house();
            }
        }
        untold
    }

    /// The seeds that go once round the board.
    const fn lap(self) -> usize {
        2 * self.houses + 1
    }

    const fn per_house(self) -> usize {
        2 * self.lap()
    }
}
