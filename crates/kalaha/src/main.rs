//! Kalaha in a terminal: play it, review it, solve it.

mod args;
mod commands;
mod player;
mod referee;
mod seats;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use game_console::{Console, Exit};
use kalaha_play::Scoresheet;

use crate::args::{Args, Command};

fn main() -> ExitCode {
    game_console::run(args::SUMMARY, dispatch)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Exit> {
    match args.command {
        None => commands::play::run(&args.play, console),
        Some(Command::Assist(args)) => commands::assist::run(&args, console),
        Some(Command::Learn(args)) => commands::learn::run(&args, console),
        Some(Command::Puzzle(args)) => commands::puzzle::run(&args, console),
        Some(Command::Games(args)) => args.run::<Scoresheet>(console),
        Some(Command::Solve(args)) => commands::solve::run(&args, console),
        Some(Command::Tables(args)) => commands::tables::run(&args, console),
        Some(Command::Review(args)) => commands::review::run(&args, console),
        Some(Command::Match(args)) => commands::matches::run(&args, console),
        Some(Command::Completions { shell }) => console.say_completions::<Args>(shell),
    }
}
