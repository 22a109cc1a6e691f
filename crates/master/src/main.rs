//! Mastermind in a terminal: play it, crack it, analyze it.

mod args;
mod notation;
mod play;
mod record;
mod setup;
#[cfg(test)]
mod tests;
mod tools;
mod view;

use std::process::ExitCode;

use game_console::{Console, Exit};

use crate::args::{Args, Command};
use crate::play::Game;
use crate::record::Record;

fn main() -> ExitCode {
    game_console::run(dispatch)
}

fn dispatch(args: Args, console: &mut Console) -> Result<(), Exit> {
    match args.command {
        None => Game::new(args.play.record()?, console).run(),
        Some(Command::Score(args)) => tools::score(&args, console),
        Some(Command::Assist(args)) => tools::assist(&args, console),
        Some(Command::Solve(args)) => tools::solve(&args, console),
        Some(Command::Analyze(args)) => tools::analyze(&args, console),
        Some(Command::Review { file }) => tools::review(&Record::load(&file)?, console),
        Some(Command::Completions { shell }) => console.say_completions::<Args>(shell),
    }
}
