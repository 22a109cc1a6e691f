//! `review`, at the prompt and as a command.

use std::path::PathBuf;

use game_console::{Console, Exit, number_in};
use kalaha_core::{Board, History};
use kalaha_solver::{Budget, Solver};

use crate::args::{GameArgs, SizeArgs, parse_houses};
use crate::record::{Record, Settings};
use crate::view::{self, Look};
use crate::watch::watch;

/// Show where a game was won and lost
#[derive(Debug, clap::Args)]
#[command(
    override_usage = "kalaha review FILE\n       kalaha review [HOUSES] [SEEDS] [OPTIONS] --moves MOVES"
)]
#[command(after_help = "\
Examples:
  kalaha review game.toml
  kalaha review 6 4 --moves \"3 6 1\"")]
pub struct ReviewArgs {
    /// A saved game; or, with --moves, the houses a side, 1 to 16 [default: 6]
    #[arg(value_name = "FILE|HOUSES", required_unless_present = "moves")]
    pub file_or_houses: Option<PathBuf>,
    /// With --moves, the seeds in each house, 1 to 99 [default: 4]
    #[arg(requires = "moves", value_parser = number_in(1..=Board::MAX_START_SEEDS))]
    pub seeds: Option<u16>,
    /// The houses that were played, by both players, in order
    #[arg(long)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

impl ReviewArgs {
    /// The game to review: a saved one, or the one that `--moves` spells out.
    fn record(&self) -> Result<Record, Exit> {
        let (houses, moves) = match (&self.file_or_houses, &self.moves) {
            (Some(path), None) => {
                return self.game.load(path, SizeArgs::default()).map_err(|exit| match exit {
                    Exit::Failure(cause) => {
                        Exit::Failure(format!("{cause}\nFor a plain list of moves, use --moves."))
                    }
                    exit => exit,
                });
            }
            (houses, moves) => (houses.as_deref(), moves.as_deref().unwrap_or_default()),
        };
        let houses = houses.map(|text| parse_houses(&text.to_string_lossy())).transpose();
        let houses = houses.map_err(|cause| {
            Exit::BadArguments(format!("with --moves, HOUSES stands in place of a file: {cause}"))
        })?;
        let seed = self.game.seed();
        let start = self.game.start(SizeArgs { houses, seeds: self.seeds }, seed)?;
        let history = self.game.replay(start, moves)?;
        Ok(Record::new(history, Settings { seed, ..Settings::default() }))
    }
}

pub fn review_command(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let record = args.record()?;
    if let Some(seed) = record.settings.seed.filter(|_| args.moves.is_some()) {
        console.say(view::seed(seed))?;
    }
    review(&record.history, &mut Solver::new(Budget::quick()), args.game.look(), console)
}

pub fn review(
    history: &History,
    solver: &mut Solver,
    look: Look,
    console: &mut Console,
) -> Result<(), Exit> {
    let houses: Vec<_> = history.houses().collect();
    let stop = console.stop_signal(None)?;
    let moves = watch(console, &stop, |control| solver.review(history.start(), &houses, control));
    console.say(view::review(&moves.map_err(Exit::failure)?, history.start().num_houses(), look))
}
