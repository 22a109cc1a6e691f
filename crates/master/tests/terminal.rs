//! The program on a real pseudo-terminal.
#![cfg(unix)]

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

fn start(args: &str, environment: &[(&str, &str)]) -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_master"));
    command
        .args(args.split(' '))
        .env_clear()
        .env("TERM", "xterm")
        .envs(environment.iter().copied());
    spawn_command(command, Some(60_000)).unwrap()
}

/// Waits for the prompt, presses keys, and returns what was shown before the prompt.
fn press(session: &mut PtySession, prompt: &str, keys: &str) -> String {
    let shown = session.exp_string(prompt).unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
    shown
}

#[test]
fn pegs_have_their_letters_on_their_colors() {
    let welcome = press(&mut start("--secret RBKR", &[]), "Guess 1", "q\r");
    assert!(welcome.contains("\x1b[38;5;16m\x1b[48;5;254m W \x1b[0m"), "{welcome:?}");
    assert!(welcome.contains("\x1b[38;5;231m\x1b[48;5;236m K \x1b[0m"), "{welcome:?}");
}

#[test]
fn no_color_is_honoured() {
    let welcome = press(&mut start("--secret RBKR", &[("NO_COLOR", "1")]), "Guess 1", "q\r");
    assert!(welcome.contains(" W  white"), "{welcome:?}");
}

#[test]
fn a_line_can_be_edited_recalled_and_completed() {
    let mut session = start("--secret RBKR", &[]);
    let (left, up, backspace) = ("\x1b[D", "\x1b[A", "\x7f");
    press(&mut session, "Guess 1", &format!("RRK{left}W\r"));
    session.exp_string("1 black, 2 white").unwrap();
    press(&mut session, "Guess 2", &format!("{up}{backspace}R\r"));
    session.exp_string("2 black, 0 white").unwrap();
    press(&mut session, "Guess 3", "Gi\t\r");
    session.exp_string("The secret was RBKR.").unwrap();
}
