//! `review`, at the prompt and as a command.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use game_console::{Console, Exit, StopSignal, all_cores, number_in};
use kalaha_core::{Board, History, Player};
use kalaha_solver::{Budget, Control, MoveReview, Progress, Solver};
use serde::Serialize;

use super::json::json;
use crate::args::{GameArgs, SizeArgs, parse_houses};
use crate::record::{Record, Settings};
use crate::view::{self, Look};

/// Show where a game was won and lost
#[derive(Debug, clap::Args)]
#[command(
    override_usage = "kalaha review FILE [OPTIONS]\n       kalaha review [HOUSES] [SEEDS] [OPTIONS] --moves MOVES"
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
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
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
    let Record { history, settings, .. } = args.record()?;
    if let Some(seed) = settings.seed.filter(|_| args.moves.is_some() && !args.json) {
        console.say(view::seed(seed))?;
    }
    let mut solver = Solver::new(Budget::quick().with_threads(all_cores()));
    let reviews = examine(&history, &mut solver, StopSignal::after(None)?.or_ctrl_c()?, console)?;
    if args.json {
        let report = Report { moves: reviews.iter().map(MoveReport::new).collect() };
        return console.say(json(&report)?);
    }
    show(&history, &reviews, args.game.look(), console)
}

pub fn review(
    history: &History,
    solver: &mut Solver,
    look: Look,
    console: &mut Console,
) -> Result<(), Exit> {
    let reviews = examine(history, solver, console.stop_signal(None)?, console)?;
    show(history, &reviews, look, console)
}

fn examine(
    history: &History,
    solver: &mut Solver,
    stop: StopSignal,
    console: &Console,
) -> Result<Vec<MoveReview>, Exit> {
    let houses: Vec<_> = history.houses().collect();
    let (bar, reached) = (console.progress_bar(), AtomicUsize::new(houses.len()));
    let on_progress = |progress| {
        if let Progress::Review { number, .. } = progress {
            reached.store(number, Relaxed);
        }
        let (number, total) = (reached.load(Relaxed), houses.len());
        bar.show(format!("Reviewing from the end: move {number} of {total}. Ctrl-C stops."));
    };
    let control = Control::default().with_stop(stop.flag()).with_progress(&on_progress);
    solver.review(history.start(), &houses, control).map_err(Exit::failure)
}

fn show(
    history: &History,
    reviews: &[MoveReview],
    look: Look,
    console: &mut Console,
) -> Result<(), Exit> {
    console.say(view::review(reviews, history.start().num_houses(), look))?;
    let worst = MoveReview::mistakes(reviews).first().copied();
    let Some((index, game)) = worst.and_then(|index| Some((index, history.game_after(index)?)))
    else {
        return Ok(());
    };
    // A fresh solver, or else threads and earlier hints would decide among equally good lines.
    let why = Solver::new(Budget::quick())
        .explain_review(&game, reviews[index])
        .map_err(Exit::failure)?;
    console.say(view::worst_move(index + 1, &why, look))
}

#[derive(Serialize)]
struct Report {
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    player: &'static str,
    house: usize,
    best: usize,
    loss: i32,
    margin: i32,
    exact: bool,
    examined: bool,
}

impl MoveReport {
    fn new(review: &MoveReview) -> Self {
        Self {
            player: review.player().name(),
            house: review.house(),
            best: review.best(),
            loss: review.loss(),
            margin: review.margin_after(Player::South),
            exact: review.is_exact(),
            examined: review.is_examined(),
        }
    }
}
