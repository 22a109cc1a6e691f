//! From the command line to the exit status.

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use crate::console::Console;
use crate::exit::Exit;

/// Parses the command line, hands it to `program` with the real console, and reports how that
/// ended. This is all that a `main` has to call.
pub fn run<A: clap::Parser>(program: fn(A, &mut Console) -> Result<(), Exit>) -> ExitCode {
    let mut console = Console::stdio(A::command().get_name());
    let ended = match A::try_parse() {
        Ok(arguments) => program(arguments, &mut console),
        Err(error) if error.use_stderr() => Err(Exit::BadArguments(unstyled_cause(&error))),
        Err(help) => console.say(help.render().ansi().to_string().trim_end()),
    };
    console.take_leave();
    let (status, cause) = match ended {
        Ok(()) | Err(Exit::Quit) => return ExitCode::SUCCESS,
        Err(Exit::Failure(cause)) => (1, cause),
        Err(Exit::BadArguments(cause)) => (2, cause),
    };
    console.report("error", &cause);
    ExitCode::from(status)
}

fn unstyled_cause(error: &clap::Error) -> String {
    match (error.kind(), error.get(ContextKind::InvalidSubcommand)) {
        // clap would say that the options cannot be used with the command at all.
        (ErrorKind::ArgumentConflict, Some(word)) => {
            format!(
                "'{word}' is not expected here. A command comes before its options; see --help."
            )
        }
        _ => error.render().to_string().trim_start_matches("error: ").trim_end().to_owned(),
    }
}
