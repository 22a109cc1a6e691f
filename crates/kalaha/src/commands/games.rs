//! `kalaha games`.

use game_console::{Console, Exit, KeptGame, Saver};
use serde_json::{Value, json};

use crate::saved::{self, FORMAT, Finished, RECORD};
use crate::view::{self, Unfinished};

/// List your unfinished games, and sum up the finished ones
#[derive(Debug, clap::Args)]
pub struct GamesArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &GamesArgs, console: &mut Console) -> Result<(), Exit> {
    let saver = Saver::new(FORMAT);
    let (unfinished, finished) = (unfinished(&saver)?, saver.finished::<Finished>(RECORD));
    if args.json {
        let unfinished = Vec::from_iter(unfinished.iter().map(report));
        return console.say_json(&json!({ "unfinished": unfinished, "finished": finished? }));
    }
    console.say(view::unfinished(&unfinished, None, usize::MAX))?;
    console.say(view::record(&finished?))
}

/// A damaged game is listed too, with the cause, so that it does not seem to be gone.
pub fn unfinished(saver: &Saver) -> Result<Vec<Unfinished>, Exit> {
    let open = |KeptGame { name, path, .. }| Unfinished { name, game: saved::load(&path) };
    let is_over = |it: &Unfinished| it.game.as_ref().is_ok_and(|(timeline, _)| timeline.is_over());
    Ok(saver.kept_games()?.into_iter().map(open).filter(|it| !is_over(it)).collect())
}

fn report(Unfinished { name, game }: &Unfinished) -> Value {
    match game {
        Ok((timeline, setup)) => json!({
            "name": name.to_string(),
            "moves": timeline.history().moves().len(),
            "south": setup.seated(timeline.game()).players[0].name(),
            "north": setup.seated(timeline.game()).players[1].name(),
            "assist": setup.is_assist,
            "position": timeline.game().to_string(),
        }),
        Err(cause) => json!({ "name": name.to_string(), "error": cause.to_string() }),
    }
}
