//! Whatever picks moves and is not a person.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError, Player};

/// A player that lives as long as its game or match, and may be asked for either side.
pub trait Seat {
    /// The house to play for whoever is to move, in a game that is not over. Any chance should
    /// come from `rng`, and a long wait should end when `stop` is raised.
    ///
    /// # Errors
    /// If there is no move to give.
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove>;

    /// Comes before each game of a match, and is not timed.
    fn get_ready(&mut self, stop: &AtomicBool) {
        let _ = stop;
    }

    /// How many of its moves were made at random, because none came in time.
    fn missed_moves(&self) -> u64 {
        0
    }
}

/// Why a seat gives no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoMove {
    /// It loses this game.
    Forfeit(Fault),
    /// The stop signal was raised.
    Stopped,
    /// It cannot play at all, for this reason.
    Failed(String),
}

/// What cost a seat its game. The message goes on from a subject such as "the bot".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Its answer, which began so, is no number.
    #[error("answered {0:?}, which is no house")]
    NotAHouse(String),
    /// The rules refuse its move.
    #[error("made an illegal move: {0}")]
    Illegal(MoveError),
    /// It did not even answer a ping for this long.
    #[error("gave no sign of life for {} s", .0.as_secs_f64())]
    Silent(Duration),
    /// It hung up, or never came back.
    #[error("lost its connection")]
    Disconnected,
    /// What its [`Link`](crate::Link) reports.
    #[error("{0}")]
    Link(String),
}

impl From<Fault> for NoMove {
    fn from(fault: Fault) -> Self {
        Self::Forfeit(fault)
    }
}

/// The board literal that a bot gets: turned so that it is South and to move.
pub(crate) fn as_south(game: &Game) -> String {
    match game.active_player() {
        Player::South => game.board().to_string(),
        Player::North => game.board().turned().to_string(),
    }
}

/// The valid house that a bot's answer names.
pub(crate) fn read_house(game: &Game, answer: &str) -> Result<usize, Fault> {
    const QUOTED_CHARACTERS: usize = 40;
    let not_a_house = |_| Fault::NotAHouse(answer.chars().take(QUOTED_CHARACTERS).collect());
    let house = answer.trim().parse().map_err(not_a_house)?;
    game.after(house).map(|_| house).map_err(Fault::Illegal)
}
