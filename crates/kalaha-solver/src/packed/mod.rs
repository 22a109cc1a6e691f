//! Positions packed for speed, their moves, and their numbering.
//!
//! The stores are left out: they only add a constant to the result. The value of a position is the
//! mover's *share*, the number of the seeds still in the houses that the mover gets under best
//! play. The *mover* is the player to move, and to *bank* seeds is to bring them into one's store.
//! Houses are counted from 0 here.

mod moves;
mod order;
mod question;
mod ranking;
mod row;
#[cfg(test)]
mod tests;
mod threats;

use kalaha_core::Game;

pub(crate) use moves::{Landing, Move, Sower};
pub(crate) use order::sort_moves;
pub(crate) use question::Question;
pub(crate) use ranking::{Ranking, binomial};
pub(crate) use row::{Narrow, Row, Wide, with_row_type};
pub(crate) use threats::{ByHouse, Threats};

/// The most houses on a side.
pub(crate) const MAX_HOUSES: usize = 16;

/// The houses of both players, seen by the one to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides<R> {
    pub mover: R,
    pub other: R,
}

impl<R: Row> Sides<R> {
    pub fn of(game: &Game) -> Self {
        let player = game.active_player();
        Self {
            mover: R::pack(game.board().houses(player)),
            other: R::pack(game.board().houses(player.opponent())),
        }
    }

    #[inline]
    pub fn seeds(self) -> i32 {
        (self.mover.seeds() + self.other.seeds()) as i32
    }

    /// Mixes all houses and a `salt` into one word.
    #[inline]
    pub fn hash(self, salt: u64) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * u128::from(ODD);
            product as u64 ^ (product >> 64) as u64
        };
        self.mover.words().chain(self.other.words()).fold(ODD.wrapping_mul(salt + 1), mix)
    }
}

/// The seeds that are not yet in a store.
pub(crate) fn seeds_in_play(game: &Game) -> usize {
    Sides::<Wide>::of(game).seeds() as usize
}
