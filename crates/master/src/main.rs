//! Mastermind in a terminal: play it, crack it, analyze it.

mod args;
mod bot;
mod commands;
mod game;
mod player;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use game_console::{Console, Exit};
use mastermind_play::Scoresheet;

use crate::args::{Args, Command};

fn main() -> ExitCode {
    game_console::run(args::SUMMARY, dispatch)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Exit> {
    match args.command {
        None => commands::play::run(&args.play, console),
        Some(Command::Score(args)) => commands::score::run(&args, console),
        Some(Command::Assist(args)) => commands::assist::run(&args, console),
        Some(Command::Solve(args)) => commands::solve::run(&args, console),
        Some(Command::Puzzle(args)) => commands::puzzle::run(&args, console),
        Some(Command::Analyze(args)) => commands::analyze::run(&args, console),
        Some(Command::Review(args)) => commands::review::run(&args, console),
        Some(Command::Games(args)) => args.run::<Scoresheet>(console),
        Some(Command::Easy) => Err(Exit::bad_arguments(args::LEVEL_IS_A_FLAG)),
        Some(Command::Completions { shell }) => console.say_completions::<Args>(shell),
    }
}
