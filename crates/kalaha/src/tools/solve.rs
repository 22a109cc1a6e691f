//! `kalaha solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use game_console::{Console, Exit, Seconds, StopSignal, number_in, threads};
use kalaha_core::Game;
use kalaha_solver::{Budget, Solution, Solver};
use serde::Serialize;

use super::tables::read_tables;
use crate::args::{GameArgs, SizeArgs};
use crate::view::{self, BoardView};
use crate::watch::watch;

/// Find the best move and who wins
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  kalaha solve 6 4
  kalaha solve --all --time 10 --position \"<6,1,0,4,4,0,5,5,5,4,4,4,4,4,4>\"

At --time or Ctrl-C you get the best that is known so far, as an estimate.")]
pub struct SolveArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Give the value of every house
    #[arg(long)]
    pub all: bool,
    /// Settle for an estimate after this time, 0.01 to 1000000
    #[arg(long, value_name = "SECONDS")]
    pub time: Option<Seconds>,
    /// Use at most this much memory, 16 to 1048576
    #[arg(long, value_name = "MIB", default_value_t = Budget::DEFAULT_MEMORY_MIB)]
    #[arg(value_parser = number_in(Budget::MIN_MEMORY_MIB..=1 << 20))]
    pub memory: usize,
    /// Search with this many threads, 1 to 256
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads())]
    pub threads: NonZeroUsize,
    /// Use endgame tables written by `kalaha tables`
    #[arg(long, value_name = "FILE")]
    pub tables: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also report how many nodes were searched
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    value: i32,
    exact: bool,
    best: Option<usize>,
    line: &'a [usize],
    #[serde(skip_serializing_if = "Option::is_none")]
    houses: Option<Vec<Option<i32>>>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
}

pub fn solve(args: &SolveArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.game.seed();
    let game = args.game.start(args.size, seed)?;
    let stop = StopSignal::after(args.time)?;
    let budget = Budget::default().with_memory_mib(args.memory).with_threads(args.threads);
    let budget = if args.time.is_some() { budget.favoring_estimates() } else { budget };
    let mut solver = Solver::new(budget);
    if let Some(path) = &args.tables {
        solver = solver.with_tables(read_tables(path, budget)?);
    }
    if !args.json {
        seed.map_or(Ok(()), |seed| console.say(view::seed(seed)))?;
        console.say(view::position(&game))?;
        console.say(BoardView::new(&game, args.game.look()))?;
    }

    let stop = stop.or_ctrl_c()?;
    let solution = watch(console, &stop, |control| {
        if args.all { solver.solve_all(&game, control) } else { solver.solve(&game, control) }
    });
    let solution = solution.map_err(Exit::failure)?;
    if args.json {
        return console
            .say(serde_json::to_string(&report(&game, &solution, args)).map_err(Exit::failure)?);
    }
    console.say(view::solution(&game, &solution, args.game.look()))?;
    if args.stats {
        console.say(format_args!("Nodes searched: {}", solution.nodes()))?;
    }
    Ok(())
}

fn report<'a>(game: &Game, solution: &'a Solution, args: &SolveArgs) -> Report<'a> {
    let value_of = |house| {
        let found = solution.houses().iter().find(|found| found.house() == house);
        found.map(|found| found.value())
    };
    Report {
        value: solution.value(),
        exact: solution.is_exact() && solution.houses().iter().all(|house| house.is_exact()),
        best: solution.best(),
        line: solution.line(),
        houses: args.all.then(|| (1..=game.num_houses()).map(value_of).collect()),
        position: game.position().to_string(),
        nodes: args.stats.then(|| solution.nodes()),
    }
}
