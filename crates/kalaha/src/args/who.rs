//! From the WHO of an argument to a seat.

use std::ffi::OsStr;
use std::sync::atomic::AtomicBool;

use clap::builder::{PossibleValue, TypedValueParser};
use game_console::{Console, Exit, Seconds, Subprocess, SubprocessError};
use kalaha_match::{Fault, Limits, Link, NoMove, ParseWhoError, Seat, Who};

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

/// The seat of `who`, or `None` for a person.
pub fn seat(who: &Who, limits: Limits, console: &Console) -> Result<Option<Box<dyn Seat>>, Exit> {
    let timeout = limits.timeout().as_secs_f64().try_into().map_err(Exit::BadArguments)?;
    let connect =
        |command: &str| Pipe { process: Subprocess::new(command), name: who.to_string(), timeout };
    let seat = who.seat(limits, connect).map_err(Exit::failure)?;
    if let Some(port) = seat.as_ref().and_then(|seat| seat.listens_on()) {
        console.note(format_args!("waiting for a KGP client on 127.0.0.1:{port}"));
    }
    Ok(seat)
}

struct Pipe {
    process: Subprocess,
    name: String,
    timeout: Seconds,
}

impl Link for Pipe {
    fn ask(&mut self, line: &str, stop: &AtomicBool) -> Result<String, NoMove> {
        use SubprocessError::{CannotStart, Ended, Flooded, Stopped, TimedOut};

        self.process.ask(line, self.timeout, stop).map_err(|error| match error {
            Stopped => NoMove::Stopped,
            CannotStart(_) => NoMove::Failed(format!("{} {error}", self.name)),
            Ended(_) | TimedOut(_) | Flooded => Fault::Link(error.to_string()).into(),
        })
    }

    fn restart(&mut self) {
        self.process.restart();
    }
}
