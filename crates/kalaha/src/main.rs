//! Kalaha in a terminal: play it, review it, solve it.

mod args;
mod assist;
mod bot;
mod cli;
mod look;
mod matches;
mod play;
mod record;
mod session;
#[cfg(test)]
mod tests;
mod tools;
mod view;
mod watch;

use std::process::ExitCode;

use game_console::{Console, Exit};

use crate::cli::{Args, Command};

fn main() -> ExitCode {
    game_console::run(dispatch)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Exit> {
    match args.command {
        None => play::play(&args.play, console),
        Some(Command::Match(args)) => matches::play_match(&args, console),
        Some(Command::Assist(args)) => assist::assist(&args, console),
        Some(Command::Puzzle(args)) => tools::puzzles(&args, console),
        Some(Command::Solve(args)) => tools::solve(&args, console),
        Some(Command::Tables(args)) => tools::write_tables(&args, console),
        Some(Command::Review(args)) => tools::review_command(&args, console),
        Some(Command::Completions { shell }) => console.say_completions::<Args>(shell),
    }
}
