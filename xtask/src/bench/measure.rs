//! Timing a process, and taking the median of several runs.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::Result;

/// A measurement that has taken this long is not repeated.
const ENOUGH_SECONDS: f64 = 60.0;

#[derive(Default)]
pub struct Run {
    pub seconds: f64,
    pub peak_bytes: u64,
    pub nodes: Option<u64>,
    pub output: String,
}

/// Runs the command to its end, from a cold start, with `input` on its standard input.
pub fn time(command: &mut Command, input: &str) -> Result<Run> {
    let started = Instant::now();
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.map_err(|cause| format!("cannot start {command:?}: {cause}"))?;
    child.stdin.take().ok_or("no input pipe")?.write_all(input.as_bytes())?;
    let mut output = String::new();
    child.stdout.take().ok_or("no output pipe")?.read_to_string(&mut output)?;
    let ended = child.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    if !ended.status.success() {
        return Err(format!("{command:?} ended with {}", ended.status).into());
    }
    Ok(Run { seconds, peak_bytes: ended.rusage.maxrss, nodes: None, output })
}

pub type Contender<'a> = Box<dyn Fn() -> Result<Run> + 'a>;

/// The median run of each contender. They take turns, so that a slow spell of the machine
/// hits them all alike.
pub fn medians(contenders: &[Contender], runs: u32) -> Result<Vec<Run>> {
    let mut all_runs: Vec<Vec<Run>> = contenders.iter().map(|_| Vec::new()).collect();
    for _ in 0..runs {
        for (contender, so_far) in contenders.iter().zip(&mut all_runs) {
            if so_far.iter().map(|run| run.seconds).sum::<f64>() < ENOUGH_SECONDS {
                so_far.push(contender()?);
            }
        }
    }
    let median = |mut runs: Vec<Run>| {
        runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        runs.swap_remove(runs.len() / 2)
    };
    Ok(all_runs.into_iter().map(median).collect())
}
