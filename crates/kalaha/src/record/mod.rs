//! A game with its players: what is saved and resumed.

mod save;
mod who;

use game_console::Seconds;
use kalaha_core::rand::SeedableRng;
use kalaha_core::{History, Move, Player};
use kalaha_solver::Budget;
use rand_chacha::ChaCha8Rng;

pub use self::who::Who;

/// How a game is played, apart from its rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// South, then North.
    pub players: [Who; 2],
    /// `None` in a game that leaves nothing to chance.
    pub seed: Option<u64>,
    pub think: Option<Seconds>,
}

impl Settings {
    pub fn who(&self, player: Player) -> Who {
        self.players[player as usize]
    }

    pub fn has_human(&self) -> bool {
        self.players.contains(&Who::Human)
    }

    /// A search is bounded by work, so that it repeats exactly, unless a time was asked for.
    pub fn budget(&self) -> Budget {
        if self.think.is_some() { Budget::default().favoring_estimates() } else { Budget::quick() }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub history: History,
    pub settings: Settings,
}

impl Record {
    pub fn new(history: History, settings: Settings) -> Self {
        Self { history, settings }
    }

    /// Goes back to before a human's last move, and returns the moves taken back.
    pub fn undo(&mut self) -> &[Move] {
        let moves = self.history.moves();
        let by_human = |played: &Move| self.settings.who(played.player()) == Who::Human;
        let kept = moves.iter().rposition(by_human).unwrap_or(moves.len());
        let taken_back = moves.len() - kept;
        self.history.goto(kept);
        &self.history.later_moves()[..taken_back]
    }

    /// Each move draws from a stream of its own, so that no hint, undo or break between two
    /// runs can change what the computer plays. Stream 0 is the coin toss.
    pub fn rng_for_next_move(&self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.settings.seed.unwrap_or_default());
        rng.set_stream(self.history.moves().len() as u64 + 1);
        rng
    }
}

pub fn toss_coin(seed: u64) -> Player {
    Player::random(&mut ChaCha8Rng::seed_from_u64(seed))
}
