//! `master analyze`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use game_console::{
    Console, Exit, FileError, Seconds, StopSignal, Subprocess, all_cores, check_replaceable,
    check_writable, number_in, threads, try_write_file,
};
use mastermind_core::{Board, Notation};
use mastermind_solver::{Analysis, Constraints, Control, Progress, Solver, Strategy};
use serde_json::json;

use crate::args::{Bot, BreakerArgs, read_argument};
use crate::view::{self, exit_for};

const MAX_MEMORY_MIB: usize = 1 << 20;

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// Analyze this program. It reads a line, `start` or the rows so far (`RRWW 1 1, RRGB 0 2`),
    /// and writes a line with its guess
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["strategy", "width", "memory"])]
    pub bot: Option<String>,
    /// How long that program may take for a guess
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds::whole(10), requires = "bot")]
    #[arg(help_heading = "More options")]
    pub timeout: Seconds,
    /// Start with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    /// Find every secret within this many guesses, 1 to 99
    #[arg(long, value_name = "N", value_parser = number_in(1..=Board::MAX_ROWS))]
    pub guesses: Option<usize>,
    /// Work with this many threads, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    #[arg(help_heading = "More options")]
    pub threads: Option<NonZeroUsize>,
    /// The most memory for the search, 1 to 1048576 [default: 1024 more than the game needs]
    #[arg(long, value_name = "MIB", value_parser = number_in(1..=MAX_MEMORY_MIB))]
    #[arg(help_heading = "More options")]
    pub memory: Option<usize>,
    /// Write the whole strategy to this file, to print and follow
    #[arg(long, value_name = "FILE", value_parser = game_console::path())]
    pub tree: Option<PathBuf>,
    /// Let --tree replace a file that holds something else
    #[arg(long)]
    #[arg(help_heading = "More options")]
    pub force: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also report how many nodes were searched
    #[arg(long)]
    #[arg(help_heading = "More options")]
    pub stats: bool,
    #[command(flatten)]
    pub breaker: BreakerArgs,
}

pub fn run(args: &AnalyzeArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.breaker.game.notation()?;
    let (strategy, budget) = args.breaker.plan()?;
    let constraints = constraints(args, &notation)?;
    if let Some(path) = &args.tree {
        check_writable(path)?;
        if !args.force {
            check_replaceable(path, "a strategy", view::TREE_OPENING.as_bytes())?;
        }
    }
    let budget = budget.with_threads(args.threads.unwrap_or_else(all_cores));
    let budget = match args.memory {
        Some(mib) => budget.within_mib(mib, notation.rules()).map_err(exit_for)?,
        None => budget,
    };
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
                let outcome = solver.analyze_bot(guess, &constraints, control);
                bot.judge(outcome)?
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
    let mut report = json!({
        "strategy": name,
        "opening": notation.write(analysis.tree().guess()),
        "games": analysis.games(),
        "total": analysis.total(),
        "worst": analysis.worst(),
        "histogram": analysis.histogram(),
    });
    if let Some(proved) = proved {
        report["proved"] = json!(proved);
    }
    if let Some(nodes) = nodes {
        report["nodes"] = json!(nodes);
    }
    console.say_json(&report)
}
