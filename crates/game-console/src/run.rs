//! From the command line to the exit status.

use std::env;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::console::Console;
use crate::exit::Exit;

/// Parses the command line, hands it to `program` with the real console, and reports how that
/// ended. This is all that a `main` has to call.
pub fn run<A: clap::Parser>(program: fn(A, &mut Console) -> Result<(), Exit>) -> ExitCode {
    run_with_summary(None, program)
}

/// As [`run`], with a `summary` of one screen that is all that `-h` prints for the program itself.
pub fn run_with_summary<A: clap::Parser>(
    summary: Option<&'static str>,
    program: fn(A, &mut Console) -> Result<(), Exit>,
) -> ExitCode {
    let mut console = Console::stdio(A::command().get_name());
    let ended = match A::try_parse() {
        Ok(arguments) => program(arguments, &mut console),
        Err(error) if error.use_stderr() => Err(Exit::BadArguments(unstyled_cause(&error))),
        Err(help) => {
            let help = short_help(A::command(), summary).unwrap_or(help);
            console.say(help.render().ansi().to_string().trim_end())
        }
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

/// The help that fits one screen, if it was `-h` that asked. For a command, that leaves out the
/// examples and every option under a heading of its own.
fn short_help(program: Command, summary: Option<&'static str>) -> Option<clap::Error> {
    let summary = summary.filter(|_| env::args_os().any(|argument| argument == "-h"))?;
    let shorten = |command: Command| {
        let hide_if_rare =
            |arg: Arg| if arg.get_help_heading().is_some() { arg.hide(true) } else { arg };
        command.mut_args(hide_if_rare).after_help("For all options, examples and limits: --help")
    };
    program.override_help(summary).mut_subcommands(shorten).try_get_matches().err()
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
