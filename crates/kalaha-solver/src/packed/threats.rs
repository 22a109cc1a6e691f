//! Threats: the captures that a player could make with the next move, found without playing it.

use super::{Landing, MAX_HOUSES, Row, Sower};

/// Houses with more seeds are judged as if they had this many.
const MOST_SEEDS: usize = 31;

/// A table with a value for each house and each number of seeds in it.
#[derive(Debug)]
pub(crate) struct ByHouse<T>([[T; MOST_SEEDS + 1]; MAX_HOUSES]);

impl<T: Copy + Default> ByHouse<T> {
    pub fn new(houses: usize, value: impl Fn(usize, usize) -> T) -> Self {
        let mut table = [[T::default(); MOST_SEEDS + 1]; MAX_HOUSES];
        for (house, values) in table.iter_mut().enumerate().take(houses) {
            *values = std::array::from_fn(|seeds| value(house, seeds));
        }
        Self(table)
    }

    #[inline(always)]
    pub fn of<R: Row>(&self, row: R) -> impl Iterator<Item = T> {
        (0..R::LANES).map(move |house| self.0[house][row.get(house).min(MOST_SEEDS)])
    }
}

/// Finds threats on one board.
#[derive(Debug)]
pub(crate) struct Threats {
    /// Two sets of the player's own houses, as bits. The low half has the house in which the last
    /// seed falls. The high half has the sown house itself, if a last seed would find it empty. A
    /// house that is in both sets, over the whole row, allows a capture.
    targets: ByHouse<u32>,
    last_house: usize,
    /// 1 under the rule that captures even opposite an empty house, so that this counts as a threat
    /// too; else 0.
    bonus: usize,
}

impl Threats {
    pub fn new<R: Row>(sower: &Sower<R>) -> Self {
        let (houses, capture) = (sower.houses(), sower.rules().capture());
        let targets =
            ByHouse::new(houses, |house, seeds| match sower.spread(house, seeds).landing {
                _ if !capture.is_due(1) || seeds > 2 * houses + 1 => 0,
                _ if seeds == 0 => 1 << MAX_HOUSES << house,
                Landing::Own(last) if usize::from(last) == house => (1 << MAX_HOUSES | 1) << house,
                Landing::Own(last) => 1 << last,
                Landing::Store | Landing::Other(_) => 0,
            });
        Self { targets, last_house: houses - 1, bonus: usize::from(capture.is_due(0)) }
    }

    /// The size of the largest capture that `hunter` could make at once.
    #[inline]
    pub fn largest<R: Row>(&self, hunter: R, prey: R) -> i32 {
        let bits = self.targets.of(hunter).fold(0, |bits, target| bits | target);
        let mut empty_targets = bits & bits >> MAX_HOUSES;
        let mut largest = 0;
        while empty_targets != 0 {
            let opposite = self.last_house - empty_targets.trailing_zeros() as usize;
            largest = largest.max(prey.get(opposite) + self.bonus);
            empty_targets &= empty_targets - 1;
        }
        largest as i32
    }
}
