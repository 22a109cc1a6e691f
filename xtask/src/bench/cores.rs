//! The speed of the rules libraries, through their public functions.

use std::hint::black_box;
use std::time::Instant;

use kalaha_core::Game;
use mastermind_core::Genie;

use super::measure::{Run, medians};
use super::print_header;
use crate::Result;

pub fn run(runs: u32) -> Result<()> {
    print_header(&["library", "work", "million a second"]);
    let timed = medians(&[Box::new(|| time(all_responses)), Box::new(|| time(perft))], runs)?;
    let labels = [
        "`mastermind-core` | all 1296² responses",
        "`kalaha-core` | sowings in perft 6×4, depth 10",
    ];
    for (label, run) in labels.iter().zip(timed) {
        println!("| {label} | {:.0} |", run.nodes.unwrap_or(0) as f64 / run.seconds / 1e6);
    }
    Ok(())
}

fn time(work: fn() -> Result<u64>) -> Result<Run> {
    let started = Instant::now();
    let nodes = Some(work()?);
    Ok(Run { seconds: started.elapsed().as_secs_f64(), nodes, ..Run::default() })
}

fn all_responses() -> Result<u64> {
    let rules = black_box(mastermind_core::Rules::default());
    let codes: Vec<_> = rules.codes().collect();
    let (mut responses, mut blanks) = (0, 0);
    for &solution in &codes {
        let genie = Genie::new(rules, solution)?;
        for &guess in &codes {
            blanks += u64::from(genie.evaluate(guess)?.chits().next().is_none());
            responses += 1;
        }
    }
    if blanks == 121_590 { Ok(responses) } else { Err(format!("{blanks} blank responses").into()) }
}

fn perft() -> Result<u64> {
    let (start, mut sowings) = (black_box(Game::new(6, 4, kalaha_core::Rules::default())?), 0);
    match count_leaves(&start, 10, &mut sowings)? {
        13_519_607 => Ok(sowings),
        leaves => Err(format!("perft gave {leaves}").into()),
    }
}

fn count_leaves(game: &Game, depth: u32, sowings: &mut u64) -> Result<u64> {
    if depth == 0 {
        return Ok(1);
    }
    let mut leaves = 0;
    for house in game.valid_moves() {
        let mut next = game.clone();
        next.do_move(house)?;
        *sowings += 1;
        leaves += count_leaves(black_box(&next), depth - 1, sowings)?;
    }
    Ok(leaves)
}
