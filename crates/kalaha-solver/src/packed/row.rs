//! The houses of one side, packed so that one addition sows into all of them.

use std::fmt::Debug;
use std::iter;

use super::MAX_HOUSES;

/// The seeds in each house of one side. Each house has a *lane*, as in a vector register, and lanes
/// beyond the last house stay empty.
pub(crate) trait Row: Copy + Debug + Default + Ord + Send + Sync + 'static {
    /// The most houses that fit.
    const LANES: usize;
    /// The most seeds in play that fit.
    const MAX_SEEDS: usize;
    /// What a sowing costs, in the ticks that work is measured in.
    const SOWING_TICKS: u64;

    fn pack(houses: &[u16]) -> Self;
    /// The seeds in one house.
    fn get(self, house: usize) -> usize;
    /// The seeds in all houses.
    fn seeds(self) -> usize;
    /// The row in which each house also holds the seeds of all before it.
    fn running_totals(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn emptied(self, house: usize) -> Self;
    /// The houses that hold seeds, the one next to the store first.
    fn occupied(self) -> impl Iterator<Item = usize>;
    /// All houses in a few machine words, for hashing.
    fn words(self) -> impl Iterator<Item = u64>;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// Evaluates `$body` with `$row` as the fastest type of [`Row`] that holds the houses and seeds.
macro_rules! with_row_type {
    ($houses:expr, $seeds:expr, $row:ident => $body:expr) => {
        match ($houses, $seeds) {
            (..=6, ..=255) => {
                type $row = $crate::packed::Narrow<6>;
                $body
            }
            (..=8, ..=255) => {
                type $row = $crate::packed::Narrow<8>;
                $body
            }
            _ => {
                type $row = $crate::packed::Wide;
                $body
            }
        }
    };
}
pub(crate) use with_row_type;

/// A byte for each house in one machine word, for up to 8 houses and 255 seeds in play.
///
/// No byte can overflow, so one addition sows into all houses at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Narrow<const LANES: usize>(u64);

const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl<const LANES: usize> Row for Narrow<LANES> {
    const LANES: usize = LANES;
    const MAX_SEEDS: usize = u8::MAX as usize;
    const SOWING_TICKS: u64 = 1;

    fn pack(houses: &[u16]) -> Self {
        Self(houses.iter().rev().fold(0, |word, &seeds| word << 8 | u64::from(seeds)))
    }

    #[inline]
    fn get(self, house: usize) -> usize {
        usize::from((self.0 >> (8 * house)) as u8)
    }

    #[inline]
    fn seeds(self) -> usize {
        self.running_totals().get(7)
    }

    #[inline]
    fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(ONE_IN_EACH_BYTE))
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    fn emptied(self, house: usize) -> Self {
        Self(self.0 & !(0xFF << (8 * house)))
    }

    #[inline]
    fn occupied(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let house = self.0.checked_ilog2()? as usize / 8;
            self = self.emptied(house);
            Some(house)
        })
    }

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        iter::once(self.0)
    }
}

/// A row for any board that the rules allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wide([u16; MAX_HOUSES]);

impl Row for Wide {
    const LANES: usize = MAX_HOUSES;
    const MAX_SEEDS: usize = u16::MAX as usize;
    const SOWING_TICKS: u64 = 4;

    fn pack(houses: &[u16]) -> Self {
        let mut row = Self::default();
        row.0[..houses.len()].copy_from_slice(houses);
        row
    }

    #[inline]
    fn get(self, house: usize) -> usize {
        usize::from(self.0[house])
    }

    #[inline]
    fn seeds(self) -> usize {
        usize::from(self.0.iter().sum::<u16>())
    }

    #[inline]
    fn running_totals(self) -> Self {
        let mut total = 0;
        Self(self.0.map(|seeds| {
            total += seeds;
            total
        }))
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|house| self.0[house] + other.0[house]))
    }

    #[inline]
    fn emptied(self, house: usize) -> Self {
        Self(std::array::from_fn(|lane| if lane == house { 0 } else { self.0[lane] }))
    }

    #[inline]
    fn occupied(self) -> impl Iterator<Item = usize> {
        (0..MAX_HOUSES).rev().filter(move |&house| self.0[house] > 0)
    }

    #[inline]
    fn words(self) -> impl Iterator<Item = u64> {
        let word =
            |houses: &[u16]| houses.iter().fold(0, |word, &seeds| word << 16 | u64::from(seeds));
        (0..MAX_HOUSES).step_by(4).map(move |first| word(&self.0[first..first + 4]))
    }
}
