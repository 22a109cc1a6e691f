//! `cargo xtask train`: makes the learnt weights of `kalaha-solver` again.

use std::fs;

use clap::ValueEnum;
use kalaha_solver::training;

use crate::{Result, cargo, succeed};

/// In the order in which they are made: the move order is tuned with the networks in place.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Weights {
    Networks,
}

#[derive(clap::Args)]
pub struct Args {
    /// Which weights [default: all]
    weights: Option<Weights>,
    /// The same seed gives the same weights; those in the repository come from the default
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    match args.weights {
        Some(weights) if !cfg!(debug_assertions) => train(weights, args.seed),
        Some(weights) => train_in_release(weights, args.seed),
        None => {
            let mut all = Weights::value_variants().iter();
            all.try_for_each(|&weights| train_in_release(weights, args.seed))
        }
    }
}

/// A new build each time also takes in the weights that were made before.
fn train_in_release(weights: Weights, seed: u64) -> Result<()> {
    let name = weights.to_possible_value().ok_or("these weights have no name")?;
    let mut xtask = cargo(&["run", "--quiet", "--release", "--package", "xtask", "--"]);
    succeed(xtask.args(["train", name.get_name(), "--seed", &seed.to_string()]))
}

fn train(weights: Weights, seed: u64) -> Result<()> {
    let (name, train): (_, fn(u64) -> Vec<u8>) = match weights {
        Weights::Networks => ("networks.bin", training::networks),
    };
    eprintln!("Making {name}, which takes some minutes.");
    let path = xtask::workspace().join("crates/kalaha-solver/weights").join(name);
    let bytes = train(seed);
    let is_same = fs::read(&path).is_ok_and(|old| old == bytes);
    fs::write(&path, &bytes)?;
    println!("{name}: {} bytes, {}", bytes.len(), if is_same { "as before" } else { "changed" });
    Ok(())
}
