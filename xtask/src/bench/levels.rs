//! Each Kalaha level against the one below it, by `kalaha match`.

use std::path::Path;

use kalaha_solver::Level;
use serde_json::Value;

use super::measure::time;
use super::print_header;
use super::workloads::program;
use crate::Result;

pub fn run() -> Result<()> {
    let columns = ["level", "against", "won", "tied", "lost", "score", "95% interval"];
    print_header(&[&columns[..], &["slowest move, seconds"]].concat());
    let mut below = "random";
    for &level in Level::ALL {
        let line = format!("kalaha match {level} {below} --games 200 --rng-seed 1 --json --stats");
        let run = time(&mut program(&line, Path::new("."))?, "")?;
        let report: Value = serde_json::from_str(&run.output)?;
        let number = |at: &str| report.pointer(at).and_then(Value::as_f64).ok_or("an odd report");
        let [won, tied, lost, score, low, high, slowest] =
            ["/won", "/tied", "/lost", "/score", "/interval/0", "/interval/1", "/slowest_move/0"]
                .map(number);
        let (score, low, high) = (100.0 * score?, 100.0 * low?, 100.0 * high?);
        println!(
            "| {level} | {below} | {} | {} | {} | {score:.1}% | {low:.0}% to {high:.0}% | {:.3} |",
            won?, tied?, lost?, slowest?
        );
        below = level.name();
    }
    Ok(())
}
