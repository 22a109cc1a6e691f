//! A match: two people take turns to set a code and to crack it.

use game_console::{Console, Exit};
use mastermind_core::{Move, Notation};

use crate::player::{Company, Origin, Players, Session};
use crate::view::{self, Place};

/// The next game, with the code that its setter types.
pub fn set_up(
    players: Players,
    notation: Notation,
    rows: usize,
    console: &mut Console,
) -> Result<Session, Exit> {
    console.say(view::call_to_set(&players))?;
    let secret = ask_for_secret(players.setter(), &notation, console)?;
    let mut session = Session::new(notation, Origin::Given(secret), rows).map_err(Exit::failure)?;
    session.company = Company::Friends(players);
    Ok(session)
}

/// At a keyboard it is typed twice, since a slip cannot be seen.
fn ask_for_secret(setter: &str, notation: &Notation, console: &mut Console) -> Result<Move, Exit> {
    let help = view::setter_help(notation);
    // The usual refusal would quote what was typed.
    let refusal = view::refused_unseen(notation);
    let ask = |text: &str, console: &mut Console| {
        let prompt = view::code_prompt(text, &help, notation)
            .word_that_shows("rules", view::rules(Place::Friends, notation))
            .giving_way(&[], |typed| notation.read_code(typed).is_ok());
        console.ask_unseen(&prompt, |typed| {
            view::read_secret(typed, notation, false).map_err(|_| refusal.clone())
        })
    };
    loop {
        let secret = ask(&format!("{setter}, your code (unseen)> "), console)?;
        if !console.is_attended() || ask("The same again> ", console)? == secret {
            return Ok(secret);
        }
        console.say("The two differ. Start over.")?;
    }
}
