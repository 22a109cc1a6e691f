//! Which games share a network, and where it lies in its file.

use std::ops::Range;

use kalaha_core::Sowing;

use crate::packed::{MAX_HOUSES, Row, Sower};

/// The games that a network is for: one number of houses and one kind of sowing, with any number
/// of seeds and any rule of capture and of ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub houses: usize,
    pub sowing: Sowing,
}

impl Shape {
    pub fn of<R: Row>(sower: &Sower<R>) -> Self {
        Self { houses: sower.houses(), sowing: sower.rules().sowing() }
    }

    /// All shapes, in the order of the files.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_sowing = |&sowing| (1..=MAX_HOUSES).map(move |houses| Self { houses, sowing });
        Sowing::ALL.iter().flat_map(of_sowing)
    }

    /// Where its network lies in a file in which each shape has so many `bytes`.
    pub fn place(self, bytes: impl Fn(Self) -> usize) -> Range<usize> {
        let start = Self::all().take_while(|&shape| shape != self).map(&bytes).sum();
        start..start + bytes(self)
    }
}
