//! From flags to a game, refusing those that contradict each other or a saved game.

use std::path::Path;

use clap::ValueEnum;
use game_console::{Exit, agree, fresh_seed, number_in, one_of};
use kalaha_core::{Board, Game, History, Numbering, Player, Position};

use super::rules::RulesArgs;
use super::size::SizeArgs;
use crate::record::{Record, toss_coin};
use crate::view::Look;

const POSITION_LAYOUT: &str = "\
Write the houses a side, South's store, North's store, South's houses, North's
houses, and who is to move. Each side runs toward its own store, so North's goes
from right to left on the screen: <6,1,0,4,4,0,5,5,5,4,4,4,4,4,4> south";

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub struct GameArgs {
    /// Start from "<houses, South's store, North's store, South's houses, North's houses> south",
    /// each side running toward its own store; up to 9999 seeds
    #[arg(long, value_name = "P")]
    pub position: Option<String>,
    /// Who moves first [default: south]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    pub first: Option<First>,
    /// How the houses are numbered on screen and at the prompt
    #[arg(long, value_name = "ORDER", ignore_case = true, default_value_t)]
    #[arg(value_parser = one_of::<Numbering>(Numbering::ALL[..2].iter().map(|it| it.name())))]
    pub numbering: Numbering,
    /// Make the coin toss and the computer's choices repeatable
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    South,
    North,
    Random,
}

impl GameArgs {
    pub fn look(&self) -> Look {
        Look { numbering: self.numbering }
    }

    /// The seed that was given, or a fresh one if a coin is to be tossed.
    pub fn seed(&self) -> Option<u64> {
        self.rng_seed.or_else(|| (self.first == Some(First::Random)).then(fresh_seed))
    }

    /// The game before its first move.
    pub fn start(&self, size: SizeArgs, seed: Option<u64>) -> Result<Game, Exit> {
        let (board, named) = match self.given_position()? {
            Some(given) => given,
            None => (size.board()?, None),
        };
        size.check(&board, "--position")?;
        let first = self.first_player(seed);
        if named.is_some()
            && self.first.is_some()
            && (named != first || self.first == Some(First::Random))
        {
            return Err(Exit::bad_arguments("--position names who is to move; leave out --first"));
        }
        let position = Position::new(board, named.or(first).unwrap_or(Player::South));
        Ok(Game::from_position(position, self.rules.rules()))
    }

    /// The game that `--moves` spells out.
    pub fn replay(&self, start: Game, moves: &str) -> Result<History, Exit> {
        match self.look().read_moves(start, moves) {
            (history, None) => Ok(history),
            (history, Some(refusal)) => {
                let number = history.moves().len() + 1;
                Err(Exit::BadArguments(format!("move {number} of --moves: {}", refusal.why)))
            }
        }
    }

    /// A saved game, if these flags and `size` agree with it.
    pub fn load(&self, path: &Path, size: SizeArgs) -> Result<Record, Exit> {
        let mut record = Record::load(path)?;
        let settings = &mut record.settings;
        settings.seed = settings.seed.or(self.rng_seed);
        settings.seed.map_or(Ok(()), |seed| agree("--rng-seed", self.rng_seed, seed))?;

        let start = record.history.start();
        let mover = start.active_player();
        size.check(start.board(), "the saved game")?;
        let given = self.given_position()?;
        let given = given.map(|(board, named)| Position::new(board, named.unwrap_or(mover)));
        agree("--position", given, start.position())?;
        agree("--first", self.first_player(record.settings.seed).map(Player::name), mover.name())?;
        self.rules.check(start.rules())?;
        Ok(record)
    }

    /// The board of `--position`, and the player to move if the text names one.
    fn given_position(&self) -> Result<Option<(Board, Option<Player>)>, Exit> {
        let Some(text) = &self.position else { return Ok(None) };
        // The line that `position` prints can be pasted whole.
        let text = text.trim_start_matches('\u{feff}').trim().to_lowercase();
        let refuse = |cause| Exit::BadArguments(format!("--position: {cause}\n{POSITION_LAYOUT}"));
        let position: Position = text.trim_start_matches("position:").parse().map_err(refuse)?;
        let named = text.ends_with(char::is_alphabetic).then_some(position.active_player());
        Ok(Some((*position.board(), named)))
    }

    fn first_player(&self, seed: Option<u64>) -> Option<Player> {
        match self.first? {
            First::South => Some(Player::South),
            First::North => Some(Player::North),
            First::Random => seed.map(toss_coin),
        }
    }
}
