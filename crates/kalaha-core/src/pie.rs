//! The pie rule: one player cuts, and the other chooses.

use crate::choice::choice;

choice! {
    /// Whether the second player may answer the first turn by [swapping](crate::Game::SWAP) sides.
    ///
    /// It is no part of the [`Rules`](crate::Rules), since it changes only how a game begins.
    ///
    /// ```
    /// use kalaha_core::{Game, Pie, Player};
    ///
    /// let mut game = Game::default().with_pie(Pie::Move);
    /// assert!(!game.do_move(3)?.extra_turn());
    /// game.do_move(Game::SWAP)?;
    /// // North is still to move, but it is now played by the person who began as South.
    /// assert_eq!(game.active_player(), Player::North);
    /// assert_eq!(game.starting_side(Player::North), Player::South);
    /// # Ok::<(), kalaha_core::MoveError>(())
    /// ```
    Pie {
        /// Nobody may swap.
        None = "none",
        /// The swap may follow the whole first turn, with its extra turns.
        Turn = "turn",
        /// The swap may follow the first sowing, which earns no extra turn.
        Move = "move",
    }
}

/// How far a game has come under its pie rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(crate) enum Course {
    #[default]
    NoPie,
    FirstTurn(Pie),
    Offered(Pie),
    Declined(Pie),
    Swapped(Pie),
}

impl Course {
    pub const fn start(pie: Pie) -> Self {
        if matches!(pie, Pie::None) { Self::NoPie } else { Self::FirstTurn(pie) }
    }

    pub const fn pie(self) -> Pie {
        match self {
            Self::NoPie => Pie::None,
            Self::FirstTurn(pie)
            | Self::Offered(pie)
            | Self::Declined(pie)
            | Self::Swapped(pie) => pie,
        }
    }

    pub const fn allows_extra_turn(self) -> bool {
        !matches!(self, Self::FirstTurn(Pie::Move))
    }

    pub const fn after_sowing(self, turn_goes_on: bool) -> Self {
        match self {
            Self::FirstTurn(pie) if !turn_goes_on => Self::Offered(pie),
            Self::Offered(pie) => Self::Declined(pie),
            unchanged => unchanged,
        }
    }
}
