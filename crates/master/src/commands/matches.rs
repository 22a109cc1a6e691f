//! A match: two people take turns to set a code and to crack it.

use game_console::{Console, Exit, Saver};
use mastermind_core::{Move, Notation};

use crate::game::Game;
use crate::player::{Origin, Players, Session};
use crate::view;

pub fn start(
    players: Players,
    notation: Notation,
    rows: usize,
    saver: &mut Saver,
    console: &mut Console,
) -> Result<(), Exit> {
    console.say(view::match_welcome(&notation))?;
    let session = set_up(players, notation, rows, saver, console)?;
    run(session, saver, console)
}

pub fn resume(session: Session, saver: &mut Saver, console: &mut Console) -> Result<(), Exit> {
    console.say(view::match_welcome(&session.notation))?;
    run(session, saver, console)
}

fn run(mut session: Session, saver: &mut Saver, console: &mut Console) -> Result<(), Exit> {
    loop {
        session = Game::new(session, false, saver, console).run()?;
        let players = session.players_after().ok_or(Exit::Quit)?;
        console.say(view::standing(&players))?;
        if players.sheet.is_over() {
            return Ok(());
        }
        session =
            set_up(players, session.notation.clone(), session.board().num_rows(), saver, console)?;
    }
}

/// The next game, with the code that its setter types.
fn set_up(
    players: Players,
    notation: Notation,
    rows: usize,
    saver: &mut Saver,
    console: &mut Console,
) -> Result<Session, Exit> {
    console.say(view::call_to_set(&players))?;
    let secret = ask_for_secret(players.setter(), &notation, console)?;
    let mut session = Session::new(notation, Origin::Given(secret), rows).map_err(Exit::failure)?;
    session.players = Some(players);
    session.keep(saver, console)?;
    Ok(session)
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
