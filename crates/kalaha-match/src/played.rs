//! One game of a match, once it is over.

use std::time::Duration;

use kalaha_core::{History, Outcome, Player};

use crate::seat::Fault;

/// A game that was played to its end or forfeited.
#[derive(Clone, Debug)]
pub struct Played {
    pub(crate) number: u32,
    pub(crate) sides: [Player; 2],
    pub(crate) history: History,
    pub(crate) ending: Ending,
    /// Who took how long, for each move that a seat was asked for.
    pub(crate) times: Vec<(Player, Duration)>,
}

/// How a game of a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the rules.
    Finished(Outcome),
    /// This player forfeited it.
    Forfeited(Player, Fault),
}

impl Played {
    /// Its place in the match, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The side of the first seat, and of the second.
    pub fn sides(&self) -> [Player; 2] {
        self.sides
    }

    /// All its moves, those of the opening too.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// How it ended.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// Who won, or `None` for a tie.
    pub fn winner(&self) -> Option<Player> {
        match &self.ending {
            Ending::Finished(outcome) => outcome.winner(),
            Ending::Forfeited(player, _) => Some(player.opponent()),
        }
    }
}
