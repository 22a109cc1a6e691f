//! From the WHO of an argument to a seat.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use clap::builder::{PossibleValue, TypedValueParser};
use game_console::{Console, Exit, Seconds, Subprocess, SubprocessError};
use kalaha_core::{Game, Pie, Rules};
use kalaha_match::{Fault, Limits, Link, NoMove, ParseWhoError, Quoting, Refusal, Seat, Who};

const OTHER_RULES: &str = "a KGP client is not told the rules. It will expect the standard ones, \
    and these differ, so it may play badly.";
const NO_PIE: &str = "the Kalah Game Protocol has no swap, so kgp: cannot play under the pie \
    rule; leave out --pie, or connect the bot with cmd:";
const USE_TCP: &str = "In Python give connect() host=\"127.0.0.1\" and the port, in Java use \
    ConnectionType.TCP, and give kgpc the address as :PORT.";

/// Takes any player, and offers those that have a name to help and completions.
#[derive(Clone)]
pub struct WhoParser;

impl TypedValueParser for WhoParser {
    type Value = Who;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Who, clap::Error> {
        let parse = |text: &str| match text.parse() {
            Ok(Who::AbsentBot) => Err(ParseWhoError::Name),
            who => who,
        };
        parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Who::named().map(|who| who.name().into())))
    }
}

/// The seat of `who` in this `game`, or `None` for a person.
pub fn seat(
    who: &Who,
    game: &Game,
    limits: Limits,
    console: &Console,
) -> Result<Option<Box<dyn Seat>>, Exit> {
    if matches!(who, Who::Kgp(_)) && game.pie() != Pie::None {
        return Err(Exit::bad_arguments(NO_PIE));
    }
    let Some(mut seat) = quiet_seat(who, limits).map_err(Exit::Failure)? else { return Ok(None) };
    if let Some(port) = seat.listens_on() {
        console.note(format_args!("waiting for a KGP client on 127.0.0.1:{port}"));
        if game.rules() != Rules::default() {
            console.note(OTHER_RULES);
        }
        seat.on_refusal(note_refusal);
    }
    Ok(Some(seat))
}

/// As [`seat`], for a thread that has no console.
pub fn quiet_seat(who: &Who, limits: Limits) -> Result<Option<Box<dyn Seat>>, String> {
    let timeout = limits.timeout().as_secs_f64().try_into()?;
    let connect = |command: &str| Pipe {
        process: Subprocess::new(command),
        name: who.to_string(),
        timeout,
        has_answered: false,
    };
    let seat = who.seat(limits, connect).map_err(|cause| cause.to_string())?;
    Ok(seat.map(|seat| if who.is_bot() { Box::new(Quoting(seat)) } else { seat }))
}

/// This comes in the middle of a wait, when the console is in use elsewhere.
fn note_refusal(refusal: Refusal) {
    let advice = if refusal == Refusal::WebSocket { USE_TCP } else { "Waiting for another." };
    let note = format!("note: a client was turned away, since it {refusal}. {advice}");
    // If even this cannot be written, there is nowhere to say so.
    let _ = writeln!(io::stderr(), "{note}");
}

struct Pipe {
    process: Subprocess,
    name: String,
    timeout: Seconds,
    has_answered: bool,
}

impl Pipe {
    fn no_move(&self, error: &SubprocessError) -> NoMove {
        use SubprocessError::{CannotStart, Ended, Flooded, Stopped, TimedOut};

        match error {
            Stopped => NoMove::Stopped,
            CannotStart(_) => NoMove::Failed(format!("{} {error}", self.name)),
            Ended(_) | TimedOut(_) | Flooded => NoMove::Forfeit(Fault::Quoted {
                cause: Box::new(Fault::Link(error.to_string())),
                sent: self.process.last_question().into(),
                answer: self.process.last_answer(),
            }),
        }
    }
}

impl Link for Pipe {
    fn ask(&mut self, line: &str, stop: &AtomicBool) -> Result<String, NoMove> {
        let answer = self.process.ask(line, self.timeout, stop);
        self.has_answered |= self.process.last_answer().is_some();
        answer.map_err(|error| self.no_move(&error))
    }

    fn confirm(&mut self) -> Result<(), NoMove> {
        self.process.confirm().map_err(|error| self.no_move(&error))
    }

    fn has_answered(&self) -> bool {
        self.has_answered
    }

    fn restart(&mut self) {
        self.process.restart();
    }
}
