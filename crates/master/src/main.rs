//! Mastermind in a terminal: play it, crack it, analyze it.

mod args;
mod play;
mod record;
mod setup;
#[cfg(test)]
mod tests;
mod thinking;
mod tools;
mod view;

use std::process::ExitCode;

use game_console::{Console, Exit};

use crate::args::{Args, Command};

fn main() -> ExitCode {
    game_console::run(dispatch)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Exit> {
    match args.command {
        None => play::play(&args.play, console),
        Some(Command::Score(args)) => tools::score(&args, console),
        Some(Command::Assist(args)) => tools::assist(&args, console),
        Some(Command::Solve(args)) => tools::solve(&args, console),
        Some(Command::Puzzle(args)) => tools::puzzle(&args, console),
        Some(Command::Analyze(args)) => tools::analyze(&args, console),
        Some(Command::Review(args)) => tools::review(&args, console),
        Some(Command::Completions { shell }) => console.say_completions::<Args>(shell),
    }
}
