//! What is timed, and the answers that it must give.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::measure::{Run, time};
use crate::Result;

#[derive(Clone, Copy)]
pub enum Workload {
    /// A strategy on 5 pegs and 8 colors, opening RRWWG, and its published total.
    Heuristic(&'static str, i64),
    /// Knuth's strategy with these pegs and colors, from its own opening.
    Knuth(u32, i64),
    /// The optimal strategy on 4 pegs with these colors, and its published total.
    Optimal(u32, i64),
    BullsAndCows,
    /// Kalaha with 6 houses: the seeds, the capture rule, and the published value.
    Solve(u32, &'static str, i64),
    /// Kalaha tables for 6 houses and `--capture always`, up to these seeds.
    Tables(u32),
}

use Workload::{BullsAndCows, Heuristic, Knuth, Optimal, Solve, Tables};

pub const BESIDE_PEERS: &[Workload] = &[
    Heuristic("knuth", 183_775),
    Heuristic("most-parts", 181_834),
    Heuristic("expected-size", 180_200),
    Heuristic("entropy", 179_704),
    Optimal(7, 11_228),
    Optimal(6, 5625),
    BullsAndCows,
    Solve(4, "always", 10),
    Solve(4, "nonempty", 8),
    Tables(20),
    Solve(5, "always", 12),
];

pub const ON_TWO_THREADS: &[Workload] = &[
    Heuristic("knuth", 183_775),
    Heuristic("entropy", 179_704),
    Knuth(6, 7),
    Optimal(7, 11_228),
    Tables(20),
    Solve(4, "always", 10),
    Solve(4, "nonempty", 8),
];

pub const BY_SIZE: &[Workload] = &[
    Knuth(4, 6),
    Knuth(5, 8),
    Knuth(6, 7),
    Optimal(5, 2463),
    Optimal(6, 5625),
    Optimal(7, 11_228),
    Solve(3, "always", 2),
    Solve(4, "always", 10),
    Solve(5, "always", 12),
    Tables(16),
    Tables(20),
    Tables(24),
];

impl Workload {
    pub fn name(self) -> String {
        match self {
            Heuristic(strategy, _) => format!("analyze 5×8 {strategy}"),
            Knuth(pegs, colors) => format!("analyze {pegs}×{colors} knuth"),
            Optimal(colors, _) => format!("optimal 4×{colors}"),
            BullsAndCows => "optimal Bulls and Cows".into(),
            Solve(seeds, capture, _) => format!("solve 6×{seeds} {capture}"),
            Tables(seeds) => format!("tables to {seeds} seeds"),
        }
    }

    /// Times one run in an empty folder, and checks its answer.
    pub fn run(self, threads: u32) -> Result<Run> {
        let folder = TempDir::new()?;
        let run = |line: &str| time(&mut program(line, folder.path())?, "");
        let line = format!("{} --threads {threads}", self.command_line());
        let (mut timed, answer);
        if let Tables(_) = self {
            timed = run(&line)?;
            answer =
                run("kalaha solve 6 3 --capture always --tables t --memory 8192 --json")?.output;
        } else {
            timed = run(&format!("{line} --json --stats"))?;
            answer = timed.output.clone();
        }
        let answer: Value = serde_json::from_str(&answer)?;
        let (key, expected) = self.answer();
        if answer[key] != expected || answer["exact"] == false {
            return Err(format!("{}: expected {key} {expected}, got {answer}", self.name()).into());
        }
        timed.nodes = answer["nodes"].as_u64();
        Ok(timed)
    }

    fn command_line(self) -> String {
        match self {
            Heuristic(strategy, _) => {
                format!("master analyze --pegs 5 --colors 8 --opening RRWWG --strategy {strategy}")
            }
            Knuth(pegs, colors) => format!("master analyze --pegs {pegs} --colors {colors}"),
            Optimal(colors, _) => format!("master analyze --strategy optimal --colors {colors}"),
            BullsAndCows => "master analyze --strategy optimal --colors 10 --no-repeats".into(),
            Solve(seeds @ 5.., capture, _) => {
                format!("kalaha solve 6 {seeds} --capture {capture} --memory 8192")
            }
            Solve(seeds, capture, _) => format!("kalaha solve 6 {seeds} --capture {capture}"),
            Tables(seeds) => format!("kalaha tables t --up-to {seeds} --capture always"),
        }
    }

    fn answer(self) -> (&'static str, i64) {
        match self {
            Heuristic(_, total) | Optimal(_, total) => ("total", total),
            Knuth(pegs, colors) => ("games", colors.pow(pegs)),
            BullsAndCows => ("total", 26_274),
            Solve(_, _, value) => ("value", value),
            // The tables are checked by solving 6×3 with them.
            Tables(_) => ("value", 2),
        }
    }
}

/// One of our release programs, which lie beside this one.
pub fn program(line: &str, folder: &Path) -> Result<Command> {
    let (name, args) = line.split_once(' ').ok_or("a command line without arguments")?;
    let mut command = Command::new(std::env::current_exe()?.with_file_name(name));
    command.args(args.split(' ')).current_dir(folder);
    Ok(command)
}
