//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use game_console::{number_in, one_of, threads};
use kalaha_core::{Board, BoardFrame, Capture, End, Sowing};
use kalaha_solver::Budget;

use crate::numbering::Numbering;
use crate::record::Who;
use crate::stop::Seconds;

pub const DEFAULT_HOUSES: usize = 6;
pub const DEFAULT_SEEDS: u16 = 4;

/// Kalaha (Kalah, Mancala): sow seeds around the board and gather the most in your store.
#[derive(Debug, Parser)]
#[command(version, bin_name = "kalaha", args_conflicts_with_subcommands = true, term_width = 80)]
#[command(after_help = "\
Examples:
  kalaha                          two people, 6 houses with 4 seeds each
  kalaha 6 4 --north medium       you against the computer
  kalaha 6 4 < moves.txt          play the moves in a file
  kalaha --resume game.toml       go on with a saved game
  kalaha solve 6 3 --all          who wins, and what each opening is worth

Type help during a game for the rules. A line of input may have 64 KiB, and a
saved game 1 MiB.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the best move and who wins
    #[command(after_help = "\
Examples:
  kalaha solve 6 4
  kalaha solve --all --time 10 --position \"<6,1,0,4,4,0,5,5,5,4,4,4,4,4,4>\"

At --time or Ctrl-C you get the best that is known so far, as an estimate.")]
    Solve(SolveArgs),
    /// Write endgame tables for `solve --tables`
    #[command(after_help = "\
Example:
  kalaha tables six.tables --up-to 20
  kalaha solve 6 4 --tables six.tables")]
    Tables(TablesArgs),
    /// Show where a game was won and lost
    #[command(
        override_usage = "kalaha review FILE\n       kalaha review [HOUSES] [SEEDS] [OPTIONS] --moves MOVES"
    )]
    #[command(after_help = "\
Examples:
  kalaha review game.toml
  kalaha review 6 4 --moves \"3 6 1\"")]
    Review(ReviewArgs),
    /// Print a script that completes these commands in your shell
    #[command(after_help = "Example:\n  source <(kalaha completions bash)")]
    Completions {
        /// The shell that will read the script
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Who plays South [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of::<Who>(Who::all().map(Who::name)))]
    pub south: Option<Who>,
    /// Who plays North [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = one_of::<Who>(Who::all().map(Who::name)))]
    pub north: Option<Who>,
    /// Time for `best` and for a hint, 0.01 to 1000000 [default: about 2 seconds of work]
    #[arg(long, value_name = "SECONDS")]
    pub think: Option<Seconds>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Debug, clap::Args)]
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

#[derive(Debug, clap::Args)]
pub struct TablesArgs {
    /// The file to write
    pub file: PathBuf,
    /// Cover every position with at most this many seeds in the houses, 1 to 255
    #[arg(long, value_name = "SEEDS", value_parser = number_in(1..=255u16))]
    pub up_to: u16,
    /// Houses a side, 1 to 16
    #[arg(long, value_name = "N", default_value_t = DEFAULT_HOUSES, value_parser = parse_houses)]
    pub houses: usize,
    /// Build with this many threads, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Debug, clap::Args)]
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

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct SizeArgs {
    /// Houses a side, 1 to 16 [default: 6]
    #[arg(allow_negative_numbers = true, value_parser = parse_first_word)]
    pub houses: Option<usize>,
    /// Seeds in each house, 1 to 99 [default: 4]
    #[arg(allow_negative_numbers = true, value_parser = number_in(1..=Board::MAX_START_SEEDS))]
    pub seeds: Option<u16>,
}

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
    #[arg(long, value_name = "ORDER", ignore_case = true, value_enum, default_value_t)]
    pub numbering: Numbering,
    /// Make the coin toss and the computer's choices repeatable
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// Capture only facing seeds, even facing an empty house, or not at all [default: nonempty]
    #[arg(long, ignore_case = true, value_parser = one_of::<Capture>(Capture::ALL.iter().map(|it| it.name())))]
    pub capture: Option<Capture>,
    /// End when either side is empty, or only when the mover's is [default: either]
    #[arg(long, ignore_case = true, value_parser = one_of::<End>(End::ALL.iter().map(|it| it.name())))]
    pub end: Option<End>,
    /// Sow one house, or sow on from a last house that held seeds [default: single]
    #[arg(long, ignore_case = true, value_parser = one_of::<Sowing>(Sowing::ALL.iter().map(|it| it.name())))]
    pub sowing: Option<Sowing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    South,
    North,
    Random,
}

pub fn parse_houses(text: &str) -> Result<usize, String> {
    number_in(1..=BoardFrame::MAX_HOUSES)(text)
}

/// Whatever is mistyped or misplaced lands where the houses are expected.
fn parse_first_word(text: &str) -> Result<usize, String> {
    parse_houses(text).map_err(|why| match text.parse::<f64>() {
        Ok(_) => why,
        Err(_) => format!(
            "{why}\nA command (solve, tables, review, completions) comes first, \
             and a position after --position."
        ),
    })
}
