//! `kalaha solve --positions` against a run for each position.

use std::fs;

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Player, Rules};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tempfile::TempDir;

use super::measure::{Contender, Run, medians, time};
use super::print_header;
use super::workloads::program;
use crate::Result;

const POSITIONS: usize = 1000;
/// A middle game begins once the stores hold a third of the 48 seeds.
const SEEDS_IN_STORES: u16 = 16;

pub fn run(runs: u32) -> Result<()> {
    let folder = TempDir::new()?;
    let start = Game::new(6, 4, Rules::default())?;
    let positions = (0..).filter_map(|seed| middle_game(start.clone(), seed));
    let positions: Vec<_> = positions.take(POSITIONS).collect();
    fs::write(folder.path().join("positions"), positions.join("\n"))?;

    let solve = |flag: &str, value: &str| {
        time(program("kalaha solve --json", folder.path())?.args([flag, value]), "")
    };
    let together: Contender = Box::new(|| solve("--positions", "positions"));
    let apart: Contender = Box::new(|| {
        positions.iter().try_fold(Run::default(), |mut all, position| {
            let run = solve("--position", position)?;
            all.seconds += run.seconds;
            all.output += &run.output;
            Ok(all)
        })
    });
    let runs = medians(&[together, apart], runs)?;
    if values(&runs[0])? != values(&runs[1])? {
        return Err("--positions and separate runs give different values".into());
    }

    print_header(&["workload", "seconds, one run", "MiB", "seconds, separate runs", "ratio"]);
    let (together, apart) = (runs[0].seconds, runs[1].seconds);
    let (mib, ratio) = (runs[0].peak_bytes.div_ceil(1 << 20), apart / together);
    println!(
        "| {POSITIONS} middle games of 6×4 | {together:.2} | {mib} | {apart:.2} | {ratio:.1}× |"
    );
    Ok(())
}

/// Random moves up to the middle game, unless they end the game first.
fn middle_game(mut game: Game, seed: u64) -> Option<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while Player::ALL.map(|owner| game.board().store(owner)).iter().sum::<u16>() < SEEDS_IN_STORES {
        game.do_move(game.random_move(&mut rng)?).ok()?;
    }
    (!game.is_over()).then(|| game.position().to_string())
}

fn values(run: &Run) -> Result<Vec<i64>> {
    let value = |line| {
        let solution: Value = serde_json::from_str(line)?;
        let proved = solution["value"].as_i64().filter(|_| solution["exact"] == true);
        proved.ok_or_else(|| format!("no proved value in {line}").into())
    };
    run.output.lines().map(value).collect()
}
