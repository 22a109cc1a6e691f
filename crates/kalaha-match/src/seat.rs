//! Whatever picks moves and is not a person.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError, Pie, Player};
use kalaha_solver::{Budget, Progress, Solver};

/// How long a wait goes on before it looks at the stop signal again.
pub(crate) const POLL: Duration = Duration::from_millis(20);

/// A player that lives as long as its game or match, and may be asked for either side.
pub trait Seat: Send {
    /// The house to play for whoever is to move, in a game that is not over; or [`Game::SWAP`]
    /// where that is valid. Any chance should come from `rng`, and a long wait should end when
    /// `stop` is raised.
    ///
    /// # Errors
    /// If there is no move to give.
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove>;

    /// As [`choose`](Self::choose), in a game with a person. The engine thinks with the `solver`
    /// that also gives the hints, so that each gains from the other, and reports its progress.
    ///
    /// # Errors
    /// If there is no move to give.
    fn choose_with(
        &mut self,
        solver: &mut Solver,
        on_progress: &(dyn Fn(Progress) + Sync),
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        let _ = (solver, on_progress);
        self.choose(game, rng, stop)
    }

    /// What there is to say about its last move.
    fn remark(&self) -> Option<Remark> {
        None
    }

    /// Comes before each game of a match, and is not timed.
    fn get_ready(&mut self, stop: &AtomicBool) {
        let _ = stop;
    }

    /// Whether its player has ever answered, rightly or not. A match gives up on one that has not.
    fn has_answered(&self) -> bool {
        true
    }
}

/// How a seat came by its move, where that is worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// It proved that this is its final margin under best play.
    Proved(i32),
    /// The move was made at random, because none came in time.
    Missed,
    /// The move was made at random, because the player yielded its time and had sent none.
    Yielded,
}

/// How long the players may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub(crate) think: Option<Duration>,
    timeout: Option<Duration>,
}

impl Limits {
    /// `think` is the time for a move of the level `best` or of a KGP client. Without it, `best`
    /// does a fixed amount of work, and a client has 2 seconds.
    ///
    /// `timeout` is how long a bot may be silent before it forfeits. Without it, that is 10 seconds.
    pub fn new(think: Option<Duration>, timeout: Option<Duration>) -> Self {
        Self { think, timeout }
    }

    /// How long a bot may be silent.
    pub fn timeout(self) -> Duration {
        self.timeout.unwrap_or(Duration::from_secs(10))
    }

    /// The budget of a search. Unless a time is asked for, it counts work, so that a game can be
    /// repeated exactly.
    pub fn budget(self) -> Budget {
        self.think.map_or(Budget::quick(), |think| Budget::default().expecting_stop_after(think))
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
    /// Its answer is no number. This is how the answer began.
    #[error("answered {0:?}, which is no house")]
    NotAHouse(String),
    /// The rules refuse its move.
    #[error("made an illegal move: {0}")]
    Illegal(MoveError),
    /// It sent no move, and then did not answer a ping for this long.
    #[error("sent no move, and did not answer a ping within {} s", .0.as_secs_f64())]
    Silent(Duration),
    /// It hung up, or never came back.
    #[error("lost its connection")]
    Disconnected,
    /// What its [`Link`](crate::Link) reports.
    #[error("{0}")]
    Link(String),
    /// Another fault, with the exchange that led to it.
    #[error("{cause}; it was sent {sent}{}", and_answered(cause, answer.as_deref()))]
    Quoted {
        /// What it did wrong.
        cause: Box<Self>,
        /// The position, as it was sent.
        sent: String,
        /// How its answer began, if it gave one.
        answer: Option<String>,
    },
}

impl Fault {
    /// The fault without what it quotes, so that it can be compared with that of another game.
    pub fn unquoted(&self) -> &Self {
        match self {
            Self::Quoted { cause, .. } => cause,
            plain => plain,
        }
    }
}

/// The end of a quotation. It is left out where the cause has already given the answer.
fn and_answered(cause: &Fault, answer: Option<&str>) -> String {
    match (cause, answer) {
        (Fault::NotAHouse(_), _) | (_, None) => String::new(),
        (_, Some(answer)) => format!(" and answered {answer:?}"),
    }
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

/// As much of a bot's words as a message quotes.
pub(crate) fn beginning(words: &str) -> String {
    words.chars().take(40).collect()
}

/// The valid house that a bot's answer names.
pub(crate) fn read_house(game: &Game, answer: &str) -> Result<usize, Fault> {
    let not_a_house = |_| Fault::NotAHouse(beginning(answer));
    let house = answer.trim().parse().map_err(not_a_house)?;
    // Without the pie rule, no number can pass for a swap.
    game.with_pie(Pie::None).after(house).map(|_| house).map_err(Fault::Illegal)
}
