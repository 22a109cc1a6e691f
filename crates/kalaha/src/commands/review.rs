//! `kalaha review`.

mod folder;

use std::path::PathBuf;

use game_console::{Console, Exit, StopSignal, all_cores, number_in, path, printable};
use kalaha_core::{Board, History, Player};
use kalaha_solver::{Budget, MoveReview, Solver};
use serde_json::{Value, json};

use crate::args::{GameArgs, SizeArgs, parse_houses};
use crate::player::{Detail, review, show_review};
use crate::saved::{SavedMove, Setup};
use crate::view;

/// Show where a game was won and lost, or where a bot goes wrong
#[derive(Debug, clap::Args)]
#[command(
    override_usage = "kalaha review FILE [OPTIONS]\n       kalaha review FOLDER --player NAME [OPTIONS]\n       kalaha review [HOUSES] [SEEDS] [OPTIONS] --moves MOVES"
)]
#[command(after_help = "\
Examples:
  kalaha review game.toml
  kalaha review games --player v2
  kalaha review 6 4 --moves \"3 6 1\"")]
pub struct ReviewArgs {
    /// A saved game or a folder of them; or, with --moves, the houses a side, 1 to 16 [default: 6]
    #[arg(value_name = "FILE|HOUSES", required_unless_present = "moves", value_parser = path())]
    pub file_or_houses: Option<PathBuf>,
    /// With --moves, the seeds in each house, 1 to 99 [default: 4]
    #[arg(requires = "moves", value_parser = number_in(1..=Board::MAX_START_SEEDS))]
    pub seeds: Option<u16>,
    /// The houses that were played, by both players, in order
    #[arg(long)]
    pub moves: Option<String>,
    /// Sum up this player's moves in the games that `kalaha match --save` wrote
    #[arg(long, value_name = "NAME", conflicts_with_all = ["moves", "seeds"])]
    pub player: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

impl ReviewArgs {
    /// The game to review: a saved one, or the one that `--moves` spells out.
    fn history(&self, console: &mut Console) -> Result<(History, Setup), Exit> {
        let (houses, moves) = match (&self.file_or_houses, &self.moves) {
            (Some(path), None) => {
                let saved = self.game.load(path, SizeArgs::default());
                return saved.map(|(timeline, setup)| (timeline.whole_game(), setup)).map_err(
                    |exit| match exit {
                        Exit::Failure(cause) => Exit::Failure(format!(
                            "{cause}\nFor a plain list of moves, use --moves."
                        )),
                        exit => exit,
                    },
                );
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
        if let Some(seed) = seed.filter(|_| !self.json) {
            console.say(view::seed(seed))?;
        }
        Ok((history, Setup::default()))
    }
}

pub fn run(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let is_many =
        |path: &&PathBuf| args.player.is_some() || (path.is_dir() && args.moves.is_none());
    if let Some(path) = args.file_or_houses.as_ref().filter(is_many) {
        return folder::run(args, path, console);
    }
    let (history, setup) = args.history(console)?;
    let mut solver = Solver::new(Budget::quick().with_threads(all_cores()));
    let reviews = review(&history, &mut solver, StopSignal::after(None)?.or_ctrl_c()?, console)?;
    if args.json {
        let mut all = json!({ "moves": Vec::from_iter(reviews.iter().map(report)) });
        if setup.opening > 0 {
            all["opening"] = json!(setup.opening);
        }
        return console.say_json(&all);
    }
    if let Some([south, north]) = &setup.names {
        console.say(printable(&format!("Played by {south}, who began as South, and {north}.")))?;
    }
    if setup.opening > 0 {
        console.say(view::random_opening(setup.opening))?;
    }
    let setup = Setup { look: args.game.look.or(setup.look), ..setup };
    show_review(&history, &reviews, &setup, Detail::All, console)?;
    setup.forfeit.map_or(Ok(()), |cause| console.say(view::saved_forfeit(&cause)))
}

fn report(review: &MoveReview) -> Value {
    json!({
        "player": review.player().name(),
        "house": SavedMove(review.house()),
        "best": SavedMove(review.best()),
        "loss": review.loss(),
        "margin": review.margin_after(Player::South),
        "exact": review.is_exact(),
        "examined": review.is_examined(),
    })
}
