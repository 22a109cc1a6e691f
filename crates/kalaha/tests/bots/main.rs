//! Matches with bots that are real processes, and with clients on the loopback interface.

mod commands;
mod kgp;
#[cfg(unix)]
mod recipes;
mod saving;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod tournaments;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn kalaha(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalaha"));
    xtask::isolate(&mut command, folder.path()).args(args);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn against_easy(folder: &TempDir, bot: &str, flags: &str) -> Command {
    let mut command = kalaha(folder, &["match", bot, "easy", "--rng-seed", "1"]);
    command.args(flags.split(' '));
    command
}

/// The JSON report of a match, and what went to standard error.
fn result(output: Output) -> (Value, String) {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");
    (serde_json::from_slice(&output.stdout).unwrap(), errors)
}

fn play(command: &str, flags: &str) -> (Value, String) {
    let folder = TempDir::new().unwrap();
    result(against_easy(&folder, &format!("cmd:{command}"), flags).arg("--json").output().unwrap())
}

/// The text report of a match, on one line.
fn unwrapped(output: Output) -> String {
    String::from_utf8(output.stdout).unwrap().replace('\n', " ")
}

fn next_line_of_errors(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}
