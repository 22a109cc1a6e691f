//! The dialogue of a game.

mod coach;
mod game;
mod player;
mod two_players;

use game_console::{Console, Exit};

use crate::args::PlayArgs;
use crate::record::FORMAT;
use crate::view;
use game::Game;

/// Starts or resumes a game or a match, and plays until the user leaves.
pub fn play(args: &PlayArgs, console: &mut Console) -> Result<(), Exit> {
    let record = match console.game_to_resume(FORMAT, args.resume.as_deref(), args.continues)? {
        Some(path) => args.resume(&path, console)?,
        None => match args.new_players()? {
            Some(players) => {
                return two_players::start(players, args.game.notation()?, args.rows(), console);
            }
            None => args.new_record(console)?,
        },
    };
    if args.continues {
        record.keep(console)?;
    }
    if record.players.is_some() {
        return two_players::resume(record, console);
    }
    console.say(view::welcome(&record.notation))?;
    Game::new(record, args.tutor, console).run().map(drop)
}
