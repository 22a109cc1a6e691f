//! `kalaha solve`.

use game_console::{Console, Exit};
use kalaha_core::Game;
use kalaha_solver::{Budget, Solution, Solver};
use serde::Serialize;

use super::tables::read_tables;
use crate::args::SolveArgs;
use crate::stop::StopSignal;
use crate::view::{self, BoardView};
use crate::watch::watch;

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
        console.say(BoardView::new(&game, args.game.numbering))?;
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
    console.say(view::solution(&game, &solution, args.game.numbering))?;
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
