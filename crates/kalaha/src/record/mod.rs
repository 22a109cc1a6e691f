//! A game with its history: what undo, save and review work from.

mod save;
mod who;

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Move, MoveError, Player};
use kalaha_solver::Budget;
use rand_chacha::ChaCha8Rng;

pub use self::who::Who;
use crate::stop::Seconds;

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

/// The start, the moves, and the game that they lead to.
#[derive(Clone, Debug)]
pub struct Record {
    pub settings: Settings,
    start: Game,
    moves: Vec<Move>,
    game: Game,
}

impl Record {
    pub fn new(start: Game, settings: Settings) -> Self {
        Self { settings, game: start.clone(), start, moves: Vec::new() }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The houses played so far.
    pub fn houses(&self) -> Vec<usize> {
        self.moves.iter().map(|played| played.house()).collect()
    }

    pub fn play(&mut self, house: usize) -> Result<Move, MoveError> {
        let played = self.game.do_move(house)?;
        self.moves.push(played);
        Ok(played)
    }

    /// Goes back to before a human's last move, and returns the moves taken back.
    pub fn undo(&mut self) -> Result<Vec<Move>, MoveError> {
        let by_human = |played: &Move| self.settings.who(played.player()) == Who::Human;
        let kept = self.moves.iter().rposition(by_human).unwrap_or(self.moves.len());
        let taken_back = self.moves.split_off(kept);
        self.game = self.start.clone();
        for played in &self.moves {
            self.game.do_move(played.house())?;
        }
        Ok(taken_back)
    }

    /// Each move draws from a stream of its own, so that no hint, undo or break between two
    /// runs can change what the computer plays. Stream 0 is the coin toss.
    pub fn rng_for_next_move(&self) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.settings.seed.unwrap_or_default());
        rng.set_stream(self.moves.len() as u64 + 1);
        rng
    }
}

pub fn toss_coin(seed: u64) -> Player {
    Player::random(&mut ChaCha8Rng::seed_from_u64(seed))
}
