//! The record of one move.

use crate::{Game, Player};

/// What a move did, as [`Game::do_move`] reports it.
///
/// ```
/// use kalaha_core::{Game, Player, Rules};
///
/// let mut game = Game::from_position("<3,0,0,1,0,1,1,4,1>".parse()?, Rules::default());
/// let played = game.do_move(1)?;
/// assert_eq!((played.player(), played.captured()), (Player::South, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Move {
    pub(crate) player: Player,
    pub(crate) house: u8,
    pub(crate) relays: u32,
    pub(crate) extra_turn: bool,
    pub(crate) captured: u16,
}

impl Move {
    /// The side that moved.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The number of the house that was sown, or [`Game::SWAP`].
    pub const fn house(self) -> usize {
        self.house as usize
    }

    /// Whether the players changed sides, and nothing was sown.
    pub const fn is_swap(self) -> bool {
        self.house() == Game::SWAP
    }

    /// How many more houses were lifted and sown, under [`Sowing::Relay`](crate::Sowing::Relay).
    pub const fn relays(self) -> u32 {
        self.relays
    }

    /// Whether the same player goes again: the last seed fell in their store, and the game
    /// is not over.
    pub const fn extra_turn(self) -> bool {
        self.extra_turn
    }

    /// How many seeds were captured, the capturing seed included; 0 without a capture.
    pub const fn captured(self) -> u16 {
        self.captured
    }
}
