//! A game with its players: what is saved and resumed.

mod save;
mod who;

use std::iter;

use game_console::Seconds;
use kalaha_core::rand::SeedableRng;
use kalaha_core::{History, Move, MoveError, Player};
use kalaha_solver::Budget;
use rand_chacha::ChaCha8Rng;

pub use self::who::Who;
use crate::look::Look;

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
        let timed = |think: Seconds| Budget::default().expecting_stop_after(think.duration());
        self.think.map_or(Budget::quick(), timed)
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub history: History,
    pub settings: Settings,
    /// How the game was shown, if it was kept for `--continue`.
    pub kept_look: Look,
    /// Whether the later moves are still part of the game, as after `goto` and not after `undo`.
    later_moves_count: bool,
    /// The place that each `undo` started from, for `redo` to return to.
    undone: Vec<usize>,
}

impl Record {
    pub fn new(history: History, settings: Settings) -> Self {
        let kept_look = Look::default();
        Self { history, settings, kept_look, later_moves_count: false, undone: Vec::new() }
    }

    /// Whether the user is looking at an earlier position of a game that went on.
    pub fn is_looking_back(&self) -> bool {
        self.later_moves_count && !self.history.later_moves().is_empty()
    }

    /// The game to its last move, wherever the user is looking.
    pub fn whole_game(&self) -> History {
        let mut history = self.history.clone();
        while self.is_looking_back() && history.redo().is_some() {}
        history
    }

    pub fn play(&mut self, house: usize) -> Result<Move, MoveError> {
        self.later_moves_count = self.is_looking_back();
        self.undone.clear();
        self.history.play(house)
    }

    /// Goes back to before a human's last move, and returns the moves taken back.
    pub fn undo(&mut self) -> Vec<Move> {
        let moves = self.history.moves();
        let by_human = |played: &Move| self.settings.who(played.player()) == Who::Human;
        let Some(kept) = moves.iter().rposition(by_human) else { return Vec::new() };
        let taken_back = moves[kept..].to_vec();
        self.later_moves_count = self.is_looking_back();
        self.undone.push(moves.len());
        self.history.goto(kept);
        taken_back
    }

    /// Plays again what the last `undo` took back, or else one move, and returns the moves.
    pub fn redo(&mut self) -> Vec<Move> {
        let place = self.history.moves().len();
        let count = self.undone.pop().map_or(1, |from| from - place);
        // One move on may be the computer's turn, and it must not answer anew.
        self.later_moves_count |= self.undone.is_empty();
        iter::from_fn(|| self.history.redo()).take(count).collect()
    }

    /// Goes to just after move `number`, if there is one.
    pub fn goto(&mut self, number: usize) {
        if self.history.goto(number).is_some() {
            self.later_moves_count = true;
            self.undone.clear();
        }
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
