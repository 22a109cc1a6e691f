//! `master analyze`.

use std::path::Path;
use std::time::Instant;

use game_console::{
    Console, Exit, FileError, StopSignal, Subprocess, all_cores, check_replaceable, check_writable,
    try_write_file,
};
use mastermind_core::Notation;
use mastermind_solver::{Analysis, Constraints, Control, Progress, Solver, Strategy};
use serde::Serialize;

use super::bot::Bot;
use super::json;
use crate::args::AnalyzeArgs;
use crate::setup::read_argument;
use crate::thinking::exit_for;
use crate::view;

#[derive(Serialize)]
struct Report<'a> {
    strategy: &'static str,
    opening: String,
    games: u64,
    total: u64,
    worst: usize,
    histogram: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
}

pub fn analyze(args: &AnalyzeArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.breaker.game.notation()?;
    let (strategy, budget) = args.breaker.plan()?;
    let constraints = constraints(args, &notation)?;
    if let Some(path) = &args.tree {
        check_writable(path)?;
        if !args.force {
            check_replaceable(path, "a strategy", view::TREE_OPENING.as_bytes())?;
        }
    }
    if args.memory.is_some() && strategy != Strategy::Optimal {
        console.note("--memory is ignored, since only --strategy optimal remembers positions");
    }
    let budget = budget.with_threads(args.threads.unwrap_or_else(all_cores));
    let budget = args.memory.map_or(budget, |mib| budget.with_memory_mib(mib));
    let solver = Solver::new(notation.rules(), budget);

    let analysis = {
        let stop = StopSignal::after(None)?.or_ctrl_c()?;
        let (bar, started) = (console.progress_bar_for("Analyzing"), Instant::now());
        let show = |at: Progress| {
            bar.show_part(&view::analyzing(at, started.elapsed()), at.done(), at.total());
        };
        let control = Control::default().with_stop(stop.flag()).with_progress(&show).keeping_best();
        match &args.bot {
            None => solver.analyze(strategy, &constraints, control).map_err(exit_for)?,
            Some(command) => {
                let process = Subprocess::new(command);
                let mut bot = Bot { process, timeout: args.timeout, notation: &notation };
                let guess = |rows: &[_]| bot.guess(rows, stop.flag());
                solver.analyze_bot(guess, &constraints, control).map_err(|it| bot.exit_for(it))?
            }
        }
    };

    // Each is tried even if the other fails, so that a long search is not lost.
    let written = args.tree.as_deref().map(|path| write_tree(path, &analysis, &notation));
    let said = report(&analysis, strategy, args, &notation, console);
    written.transpose()?;
    said
}

fn constraints(args: &AnalyzeArgs, notation: &Notation) -> Result<Constraints, Exit> {
    let mut constraints = Constraints::default();
    if let Some(opening) = &args.opening {
        constraints = constraints.with_opening(read_argument("--opening", opening, notation)?);
    }
    Ok(args.guesses.map_or(constraints, |guesses| constraints.with_guesses(guesses)))
}

fn write_tree(path: &Path, analysis: &Analysis, notation: &Notation) -> Result<(), Exit> {
    try_write_file(path, |file| {
        let written = view::tree(analysis.tree(), notation, file);
        written.map_err(|cause| FileError::writing(path, cause).into())
    })
}

fn report(
    analysis: &Analysis,
    strategy: Strategy,
    args: &AnalyzeArgs,
    notation: &Notation,
    console: &mut Console,
) -> Result<(), Exit> {
    let name = if args.bot.is_some() { "bot" } else { strategy.name() };
    let proved = (strategy == Strategy::Optimal).then(|| analysis.is_proved());
    let nodes = args.stats.then(|| analysis.nodes());
    if !args.json {
        console.say(view::analysis(analysis, name, proved, notation))?;
        return nodes.map_or(Ok(()), |nodes| console.say(format_args!("Nodes searched: {nodes}")));
    }
    let report = Report {
        strategy: name,
        opening: notation.write(analysis.tree().guess()),
        games: analysis.games(),
        total: analysis.total(),
        worst: analysis.worst(),
        histogram: analysis.histogram(),
        proved,
        nodes,
    };
    json::say(&report, console)
}
