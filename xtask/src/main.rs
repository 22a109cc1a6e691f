//! What a maintainer runs. `README.md` says more.

mod bench;
mod golden;
mod train;

use std::process::{Command, ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Tasks for maintainers
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate the golden transcripts, remove orphans, and say what changed
    Golden,
    /// Time the release programs, check their answers, and compare them with peers
    Bench(bench::Args),
    /// Make the Kalaha solver's learnt weights again
    Train(train::Args),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Golden => golden::regenerate(),
        Task::Bench(args) => bench::run(&args),
        Task::Train(args) => train::run(&args),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn cargo(args: &[&str]) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(xtask::workspace()).args(args);
    cargo
}

/// Runs an optimised build of this program with the same arguments.
fn again_in_release() -> Result<()> {
    let mut again = cargo(&["run", "--quiet", "--release", "--package", "xtask", "--"]);
    succeed(again.current_dir(".").args(std::env::args_os().skip(1)))
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status()?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
