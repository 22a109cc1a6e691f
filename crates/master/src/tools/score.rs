//! `master score`.

use game_console::{Console, Exit};
use mastermind_core::Genie;

use crate::args::ScoreArgs;

pub fn score(args: &ScoreArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let secret = notation.read_argument("SECRET", &args.secret)?;
    let guess = notation.read_argument("GUESS", &args.guess)?;
    let response = Genie::new(notation.rules, secret).and_then(|genie| genie.evaluate(guess));
    console.say(response.map_err(Exit::bad_arguments)?)
}
