//! `master games`.

use game_console::{Console, Exit, KeptGame, Saver};
use serde_json::{Value, json};

use crate::saved::{self, FORMAT, Finished, Loaded, RECORD};
use crate::view::{self, Unfinished};

/// More would not fit on one screen with the record.
const MOST_AT_A_PROMPT: usize = 10;

#[derive(Debug, clap::Args)]
pub struct GamesArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &GamesArgs, console: &mut Console) -> Result<(), Exit> {
    let saver = Saver::new(FORMAT);
    if !args.json {
        return show(&saver, usize::MAX, console);
    }
    let unfinished = Vec::from_iter(unfinished(&saver)?.iter().map(report));
    let finished = saver.finished::<Finished>(RECORD)?;
    console.say_json(&json!({ "unfinished": unfinished, "finished": finished }))
}

/// The word `games`. A record that cannot be read must not cost the game.
pub fn show_at_prompt(saver: &Saver, console: &mut Console) -> Result<(), Exit> {
    match show(saver, MOST_AT_A_PROMPT, console) {
        Err(Exit::Failure(cause)) => console.say(game_console::sentence(cause)),
        shown => shown,
    }
}

fn show(saver: &Saver, most: usize, console: &mut Console) -> Result<(), Exit> {
    console.say(view::unfinished(&unfinished(saver)?, saver.name(), most))?;
    console.say(view::record(&saver.finished(RECORD)?))
}

/// A damaged game is listed too, with the cause, so that it does not seem to be gone.
fn unfinished(saver: &Saver) -> Result<Vec<Unfinished>, Exit> {
    let open = |KeptGame { name, path, .. }| Unfinished { name, game: saved::load(&path) };
    let is_over = |it: &Unfinished| it.game.as_ref().is_ok_and(Loaded::is_finished);
    Ok(saver.kept_games()?.into_iter().map(open).filter(|it| !is_over(it)).collect())
}

fn report(Unfinished { name, game }: &Unfinished) -> Value {
    let game = match game {
        Ok(game) => game,
        Err(cause) => return json!({ "name": name.to_string(), "error": cause.to_string() }),
    };
    let (notation, session) = match game {
        Loaded::Play(session) => (&session.notation, Some(session)),
        Loaded::Assist(assisted) => (&assisted.notation, None),
    };
    json!({
        "name": name.to_string(),
        "moves": game.num_moves(),
        "rules": notation.rules(),
        "assist": session.is_none(),
        "against": session.and_then(|it| it.against()).map(|it| it.level.name()),
        "players": session.and_then(|it| it.players()).map(|it| it.names.to_string()),
    })
}
