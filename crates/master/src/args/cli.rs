//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use game_console::{Seconds, number_in, one_of, threads};
use mastermind_core::{Board, Match, Move, Palette, Rules};
use mastermind_solver::{
    MAX_ANALYZE_CODES, MAX_OPTIMAL_COLORS, MAX_OPTIMAL_COLORS_NO_REPEATS, Strategy,
};

use crate::record::Names;

const MAX_WIDTH: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
const MAX_MEMORY_MIB: usize = 1 << 20;

/// Mastermind: crack a secret code of colored pegs.
#[derive(Debug, Parser)]
#[command(version, bin_name = "master", args_conflicts_with_subcommands = true, term_width = 80)]
#[command(after_help = "\
Examples:
  master                                     the classic game
  master --pegs 5 --colors 8                 a harder one
  master --colors 10 --no-repeats --digits   Bulls and Cows
  master --palette red,pink,blue,brown       the colors of your own box
  master --players Left,Right                two people
  master --continue                          go on with the last game
  master assist                              help with a game played elsewhere

The colors are R red, W white, G green, B blue, Y yellow, K black, O orange,
P purple, C cyan and M magenta, or the digits 1 to 9, then 0. A line of input
may have 64 KiB, and a saved game 1 MiB.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Evaluate one guess
    #[command(after_help = "Example:\n  master score RBKR RRWK")]
    Score(ScoreArgs),
    /// Crack a code that is held elsewhere: you type the responses
    #[command(after_help = with_limits("master assist --pegs 5 --colors 8"))]
    Assist(BreakerArgs),
    /// Watch a code being cracked
    #[command(after_help = with_limits("master solve RBKR --strategy entropy"))]
    Solve(SolveArgs),
    /// Find the one code that fits a few rows
    #[command(after_help = "Example:\n  master puzzle --pegs 3 --colors 10 --digits")]
    Puzzle(PuzzleArgs),
    /// Play a strategy, or a program of yours, against every secret
    #[command(after_help = with_limits("master analyze --strategy optimal --tree strategy.txt"))]
    Analyze(AnalyzeArgs),
    /// Show how good each guess of a saved game was
    #[command(after_help = "Example:\n  master review game.toml")]
    Review(ReviewArgs),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(master completions bash)")]
    Completions {
        /// The shell that will read the script
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    /// How many guesses you have, 1 to 99 [default: 12]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Board::MAX_ROWS))]
    pub guesses: Option<usize>,
    /// Draw the same secret as an earlier game with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Play one game against this secret, instead of drawing one
    #[arg(long, value_name = "CODE")]
    pub secret: Option<String>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Go on with the last game played on a terminal
    #[arg(long = "continue", conflicts_with = "resume")]
    pub continues: bool,
    /// Be asked before a guess that is far worse than the best
    #[arg(long)]
    pub tutor: bool,
    /// Two people take turns to set a code and to crack it
    #[arg(long, value_name = "NAME,NAME", conflicts_with_all = ["seed", "secret", "tutor"])]
    pub players: Option<Names>,
    /// How many codes each of the two sets, 1 to 99 [default: 1]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Match::MAX_ROUNDS))]
    pub rounds: Option<usize>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Debug, clap::Args)]
pub struct ScoreArgs {
    /// The hidden code
    pub secret: String,
    /// The guess to evaluate
    pub guess: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// The code to crack
    pub code: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub breaker: BreakerArgs,
}

#[derive(Debug, clap::Args)]
pub struct PuzzleArgs {
    /// Make the same puzzle as earlier with this seed
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// Print one JSON object, with the secret
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// A game saved with `save FILE`
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// Analyze this program. It reads a line, `start` or the rows so far (`RRWW 1 1, RRGB 0 2`),
    /// and writes a line with its guess
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["strategy", "width", "memory"])]
    pub bot: Option<String>,
    /// How long that program may take for a guess
    #[arg(long, value_name = "SECONDS", default_value_t = Seconds::whole(10), requires = "bot")]
    pub timeout: Seconds,
    /// Start with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    /// Find every secret within this many guesses, 1 to 99
    #[arg(long, value_name = "N", value_parser = number_in(1..=Board::MAX_ROWS))]
    pub guesses: Option<usize>,
    /// Work with this many threads, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<NonZeroUsize>,
    /// The most that optimal keeps of what it has proved, 1 to 1048576 [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = number_in(1..=MAX_MEMORY_MIB))]
    pub memory: Option<usize>,
    /// Write the whole strategy to this file, to print and follow
    #[arg(long, value_name = "FILE")]
    pub tree: Option<PathBuf>,
    /// Let --tree replace a file that holds something else
    #[arg(long)]
    pub force: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also report how many nodes were searched
    #[arg(long)]
    pub stats: bool,
    #[command(flatten)]
    pub breaker: BreakerArgs,
}

#[derive(Debug, clap::Args)]
pub struct BreakerArgs {
    /// How to choose each guess [default: knuth]
    #[arg(long, value_name = "S", ignore_case = true)]
    #[arg(value_parser = one_of::<Strategy>(Strategy::ALL.iter().map(|it| it.name())))]
    pub strategy: Option<Strategy>,
    /// Search as optimal does, but try at most the N most promising guesses in each position, 1
    /// to 10000
    #[arg(long, value_name = "N", value_parser = number_in(NonZeroUsize::MIN..=MAX_WIDTH))]
    pub width: Option<NonZeroUsize>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub struct GameArgs {
    /// Pegs in a code, 1 to 10 [default: 4]
    #[arg(long, value_name = "N", value_parser = number_in(1..=Move::MAX_PEGS))]
    pub pegs: Option<usize>,
    /// Colors to choose from, 2 to 10 [default: 6]
    #[arg(long, visible_alias = "colours", value_name = "N")]
    #[arg(value_parser = number_in(Rules::MIN_COLORS..=Rules::MAX_COLORS))]
    pub colors: Option<usize>,
    /// Your own 2 to 10 colors: names, as in red,pink,grey=E, or symbols, as in 012345
    #[arg(long, value_name = "LIST")]
    pub palette: Option<Palette>,
    /// No color stands twice, in the secret or in a guess
    #[arg(long)]
    pub no_repeats: bool,
    /// Show digits for colors
    #[arg(long)]
    pub digits: bool,
    /// Every guess must be a code that can still be the secret
    #[arg(long)]
    pub consistent: bool,
}

fn with_limits(example: &str) -> String {
    let list = |limits: [usize; Move::MAX_PEGS]| {
        let taken = (1..).zip(limits).filter(|&(_, colors)| colors > 0);
        taken.map(|(pegs, colors)| format!("{pegs}x{colors}")).collect::<Vec<_>>().join(" ")
    };
    let limits = format!(
        "Limits: analyze takes games of up to {MAX_ANALYZE_CODES} codes; the largest take \
         minutes. The optimal strategy takes, in pegs x colors, up to {}; without repeats {}. \
         With --consistent it takes one more color, and with --width every game that analyze takes.",
        list(MAX_OPTIMAL_COLORS),
        list(MAX_OPTIMAL_COLORS_NO_REPEATS),
    );
    format!("Example:\n  {example}\n\n{limits}")
}
