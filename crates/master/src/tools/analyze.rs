//! `master analyze`.

use game_console::{Console, Exit, all_cores, check_writable, write_file};
use mastermind_solver::{Analysis, Budget, Constraints, Control, Progress, Solver};
use serde::Serialize;

use super::exit_for;
use crate::args::AnalyzeArgs;
use crate::notation::Notation;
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
    nodes: Option<u64>,
}

pub fn analyze(args: &AnalyzeArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.breaker.game.notation()?;
    let constraints = constraints(args, notation)?;
    args.tree.as_deref().map(check_writable).transpose()?;

    let budget = Budget::default().with_threads(args.threads.unwrap_or_else(all_cores));
    let bar = console.progress_bar();
    let on_progress =
        |progress: Progress| bar.show_part("Analyzing", progress.done(), progress.total());
    let control = Control::default().with_progress(&on_progress);
    let analysis =
        Solver::new(notation.rules, budget).analyze(args.breaker.strategy, &constraints, control);
    drop(bar);

    // Each is tried even if the other fails, so that a long search is not lost.
    let analysis = analysis.map_err(exit_for)?;
    let write_tree = |path| write_file(path, |file| view::tree(analysis.tree(), notation, file));
    let written = args.tree.as_deref().map(write_tree).transpose();
    let said = report(&analysis, args, notation, console);
    written?;
    said
}

fn constraints(args: &AnalyzeArgs, notation: Notation) -> Result<Constraints, Exit> {
    let mut constraints = Constraints::default();
    if let Some(opening) = &args.opening {
        constraints = constraints.with_opening(notation.read_argument("--opening", opening)?);
    }
    Ok(args.guesses.map_or(constraints, |guesses| constraints.with_guesses(guesses)))
}

fn report(
    analysis: &Analysis,
    args: &AnalyzeArgs,
    notation: Notation,
    console: &mut Console,
) -> Result<(), Exit> {
    let nodes = args.stats.then(|| analysis.nodes());
    if !args.json {
        console.say(view::analysis(analysis, args.breaker.strategy, notation))?;
        return nodes.map_or(Ok(()), |nodes| console.say(format_args!("Nodes searched: {nodes}")));
    }
    let report = Report {
        strategy: args.breaker.strategy.name(),
        opening: notation.write(analysis.tree().guess()),
        games: analysis.games(),
        total: analysis.total(),
        worst: analysis.worst(),
        histogram: analysis.histogram(),
        nodes,
    };
    console.say(serde_json::to_string(&report).map_err(Exit::failure)?)
}
