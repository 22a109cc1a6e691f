//! `master review`.

use std::path::PathBuf;

use game_console::{Console, Exit, path};
use game_dialogue::Kept;
use mastermind_play::Scoresheet;
use mastermind_play::report::Review;

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// A game saved with `save FILE`
    #[arg(value_parser = path())]
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let game: Scoresheet = Scoresheet::FORMAT.read(&args.file, console)?;
    let review = Review::of(&game, console)?;
    if args.json { console.say_json(&review.json()) } else { console.say(review.text()) }
}
