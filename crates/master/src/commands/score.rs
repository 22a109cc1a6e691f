//! `master score`.

use game_console::{Console, Exit};
use mastermind_core::Genie;

use super::json::{self, Counts};
use crate::args::ScoreArgs;
use crate::setup::read_argument;

pub fn score(args: &ScoreArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let secret = read_argument("SECRET", &args.secret, &notation)?;
    let guess = read_argument("GUESS", &args.guess, &notation)?;
    let response = Genie::new(notation.rules(), secret).and_then(|genie| genie.evaluate(guess));
    let response = response.map_err(Exit::bad_arguments)?;
    if args.json { json::say(&Counts::of(response), console) } else { console.say(response) }
}
