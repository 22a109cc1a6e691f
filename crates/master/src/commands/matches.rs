//! A match: two people take turns to set a code and to crack it.

use game_console::{Console, Exit};
use mastermind_core::{Move, Notation};

use super::game::Game;
use crate::record::{Origin, Players, Record};
use crate::view;

pub fn start(
    players: Players,
    notation: Notation,
    rows: usize,
    console: &mut Console,
) -> Result<(), Exit> {
    console.say(view::match_welcome(&notation))?;
    let record = set_up(players, notation, rows, console)?;
    run(record, console)
}

pub fn resume(record: Record, console: &mut Console) -> Result<(), Exit> {
    console.say(view::match_welcome(&record.notation))?;
    run(record, console)
}

fn run(mut record: Record, console: &mut Console) -> Result<(), Exit> {
    loop {
        record = Game::new(record, false, console).run()?;
        let players = record.players_after().ok_or(Exit::Quit)?;
        console.say(view::standing(&players))?;
        if players.sheet.is_over() {
            return Ok(());
        }
        record = set_up(players, record.notation.clone(), record.board().num_rows(), console)?;
    }
}

/// The next game, with the code that its setter types.
fn set_up(
    players: Players,
    notation: Notation,
    rows: usize,
    console: &mut Console,
) -> Result<Record, Exit> {
    console.say(view::call_to_set(&players))?;
    let secret = ask_for_secret(players.setter(), &notation, console)?;
    let mut record = Record::new(notation, Origin::Given(secret), rows).map_err(Exit::failure)?;
    record.players = Some(players);
    record.keep(console)?;
    Ok(record)
}

/// At a keyboard it is typed twice, since a slip cannot be seen.
fn ask_for_secret(setter: &str, notation: &Notation, console: &mut Console) -> Result<Move, Exit> {
    let help = view::setter_help(notation);
    // The usual refusal would quote what was typed.
    let refusal = format!("That is not a code of this game. {}.", view::instruction(notation));
    let ask = |text: &str, console: &mut Console| {
        let prompt = view::code_prompt(text, &help, notation);
        console.ask_unseen(&prompt, |typed| notation.read_code(typed).map_err(|_| refusal.clone()))
    };
    loop {
        let secret = ask(&format!("{setter}, your code (unseen)> "), console)?;
        if !console.is_attended() || ask("The same again> ", console)? == secret {
            return Ok(secret);
        }
        console.say("The two differ. Start over.")?;
    }
}
