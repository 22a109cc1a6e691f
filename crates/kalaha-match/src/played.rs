//! One game of a match, once it is over.

use std::time::Duration;

use kalaha_core::{History, Move, Outcome, Pie, Player};

use crate::seat::{Fault, Remark};

/// A game that was played to its end or forfeited.
#[derive(Clone, Debug)]
pub struct Played {
    pub(crate) number: u32,
    pub(crate) sides: [Player; 2],
    pub(crate) opening: History,
    pub(crate) history: History,
    pub(crate) ending: Ending,
    /// For each move that a seat was asked for: which seat, how long it took, and its remark.
    pub(crate) choices: Vec<(usize, Duration, Option<Remark>)>,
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

    /// The side on which the first seat began, and the second.
    pub fn sides(&self) -> [Player; 2] {
        self.sides
    }

    /// The sides on which they finished, which are the others after a swap. The
    /// [ending](Self::ending) and the [winner](Self::winner) are told by these.
    pub fn final_sides(&self) -> [Player; 2] {
        self.sides.map(|side| self.history.game().present_side(side))
    }

    /// The random moves that it began with.
    pub fn opening(&self) -> &History {
        &self.opening
    }

    /// The moves of the seats, after those of the opening.
    pub fn own_moves(&self) -> &[Move] {
        let is_whole = self.history.start().pie() == Pie::None;
        &self.history.moves()[if is_whole { self.opening.moves().len() } else { 0 }..]
    }

    /// All its moves, those of the opening too. But a game under the pie rule starts with the
    /// first turn, and so after the opening.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many moves of the first seat have this `remark`, and how many of the second.
    pub fn count(&self, remark: Remark) -> [u64; 2] {
        let seats = self.choices.iter().filter(|it| it.2 == Some(remark)).map(|it| it.0);
        [0, 1].map(|seat| seats.clone().filter(|&it| it == seat).count() as u64)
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
