//! `kalaha learn`.

use game_console::{Console, Exit, Host, number_in};
use kalaha_play::Sitting;

use crate::referee::sit;
use crate::seats::Seats;

/// Learn the game in ten minutes, from the first sowing to a game against easy
#[derive(Debug, clap::Args)]
pub struct LearnArgs {
    /// Make the positions that belong to this number
    #[arg(long, visible_alias = "seed", value_name = "N", value_parser = number_in(0..=u64::MAX))]
    pub rng_seed: Option<u64>,
}

pub fn run(args: &LearnArgs, console: &mut Console) -> Result<(), Exit> {
    let seed = args.rng_seed.unwrap_or(console.fresh_seed());
    sit(Sitting::lessons(seed, console)?, Seats::default(), console)
}
