//! Which networks there are.

use std::iter;
use std::ops::Range;

use kalaha_core::{Rules, Sowing};

use super::network::EvaluationNetwork;
use crate::packed::MAX_HOUSES;

/// The games that a network is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Six houses and the standard rules. Most games are played so, and get a larger network of
    /// their own.
    Usual,
    /// One number of houses and one kind of sowing, with any rule of capture and of ending.
    General { houses: usize, sowing: Sowing },
}

impl Shape {
    /// All shapes, in the order of the weights file. A game uses the first one that covers it.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_sowing =
            |&sowing| (1..=MAX_HOUSES).rev().map(move |houses| Self::General { houses, sowing });
        iter::once(Self::Usual).chain(Sowing::ALL.iter().flat_map(of_sowing))
    }

    /// Where the network for a game lies among the bytes of all.
    pub fn place_of(houses: usize, rules: Rules) -> Range<usize> {
        let mut place = 0..0;
        for shape in Self::all() {
            place = place.end
                ..place.end + shape.blocks() * EvaluationNetwork::block_bytes(shape.houses());
            if shape.houses() == houses && shape.covers(rules) {
                break;
            }
        }
        place
    }

    pub fn houses(self) -> usize {
        match self {
            Self::Usual => 6,
            Self::General { houses, .. } => houses,
        }
    }

    pub fn covers(self, rules: Rules) -> bool {
        match self {
            Self::Usual => rules == Rules::default(),
            Self::General { sowing, .. } => rules.sowing() == sowing,
        }
    }

    pub fn blocks(self) -> usize {
        if self == Self::Usual { 2 } else { 1 }
    }
}
