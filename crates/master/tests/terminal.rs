//! The program on a real pseudo-terminal.
#![cfg(unix)]

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

fn start(args: &str, home: &TempDir, environment: &[(&str, &str)]) -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_master"));
    command.args(args.split(' ')).env_clear().env("TERM", "xterm");
    xtask::isolate(&mut command, home.path()).envs(environment.iter().copied());
    spawn_command(command, Some(120_000)).unwrap()
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

/// Waits for the prompt, presses keys, and returns what was shown before the prompt.
fn press(session: &mut PtySession, prompt: &str, keys: &str) -> String {
    let shown = session.exp_string(prompt).unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
    shown
}

#[test]
fn pegs_have_their_letters_on_their_true_colors() {
    let home = home();
    let mut session = start("--palette white,pink,blank", &home, &[("COLORTERM", "truecolor")]);
    let welcome = press(&mut session, "Guess 1", "q\r");
    assert!(welcome.contains("48;2;228;228;228m W \x1b[0m white"), "{welcome:?}");
    assert!(welcome.contains("48;2;255;175;215m P \x1b[0m pink  B  blank"), "{welcome:?}");
}

#[test]
fn no_color_is_honoured() {
    let home = home();
    let welcome = press(&mut start("--secret RBKR", &home, &[("NO_COLOR", "1")]), "Guess 1", "q\r");
    assert!(welcome.contains(" W  white"), "{welcome:?}");
}

#[test]
fn a_line_can_be_edited_recalled_and_completed() {
    let home = home();
    let mut session = start("--secret RBKR", &home, &[]);
    let (left, up, backspace) = ("\x1b[D", "\x1b[A", "\x7f");
    press(&mut session, "Guess 1", &format!("RRK{left}W\r"));
    session.exp_string("1 black, 2 white").unwrap();
    press(&mut session, "Guess 2", &format!("{up}{backspace}R\r"));
    session.exp_string("2 black, 0 white").unwrap();
    press(&mut session, "Guess 3", "Gi\t\r");
    session.exp_string("The secret was RBKR.").unwrap();
}

#[test]
fn each_game_is_kept_from_its_first_move_and_the_latest_is_continued() {
    let home = home();
    for (secret, name) in [("GGGG", 1), ("RBKR", 2)] {
        let mut game = start(&format!("--secret {secret}"), &home, &[]);
        press(&mut game, "Guess 1", "RRWK\r");
        press(&mut game, "Guess 2", "\x03");
        game.exp_string(&format!("master --name {name}")).unwrap();
    }

    let mut idle = start("--secret YYYY", &home, &[]);
    press(&mut idle, "Guess 1", "hint\r");
    press(&mut idle, "Guess 1", "q\r");
    assert!(!idle.exp_eof().unwrap().contains("is kept"));

    for secret in ["RBKR\r", "GGGG\r"] {
        let mut resumed = start("--continue", &home, &[]);
        press(&mut resumed, "Guess 2", secret);
        resumed.exp_string("You cracked it in 2 guesses.").unwrap();
    }
}

#[test]
fn two_terminals_in_one_game_lose_no_move() {
    let home = home();
    let mut first = start("--secret RBKR --name both", &home, &[]);
    press(&mut first, "Guess 1", "RRWK\r");
    first.exp_string("Guess 2").unwrap();
    let mut second = start("--name both", &home, &[]);
    press(&mut second, "Guess 2", "GGGG\r");
    second.exp_string("Guess 3").unwrap();

    press(&mut first, "> ", "hint\r");
    press(&mut first, "Guess 2", "YYYY\r");
    first.exp_string("Another program has moved").unwrap();
    first.exp_string("Guess 3").unwrap();
    for (name, guess) in [("both", "GGGG"), ("1", "YYYY")] {
        let kept = home.path().join(format!("mastermind/kept-{name}.toml"));
        assert!(std::fs::read_to_string(kept).unwrap().contains(guess));
    }
}

#[test]
fn ctrl_c_in_a_long_search_returns_to_the_prompt() {
    let home = home();
    let mut session = start("assist --pegs 6 --colors 9 --width 1000", &home, &[]);
    press(&mut session, "Thinking", "\x03");
    session.exp_string("Stopped.").unwrap();
    press(&mut session, "Guess and response>", "list\r");
    session.exp_string("A sample of the 531441 codes").unwrap();
}

#[test]
fn a_code_is_set_twice_and_is_neither_shown_nor_recalled() {
    let home = home();
    let mut session = start("--players Left,Right", &home, &[]);
    press(&mut session, "your code", "RBKR\r");
    let mut shown = press(&mut session, "again>", "RBKK\r");
    shown += &session.exp_string("The two differ.").unwrap();
    shown += &press(&mut session, "your code", "RBKR\r");
    shown += &press(&mut session, "again>", "RBKR\r");
    shown += &press(&mut session, "Right, guess 1", "\x1b[AGGGG\r");
    shown += &session.exp_string("0 black, 0 white").unwrap();
    assert!(!shown.contains("RBK"), "{shown:?}");
    press(&mut session, "Right, guess 2", "RBKR\r");
    press(&mut session, "Right, your code", "q\r");
    session.exp_string("master --name 1").unwrap();

    let mut resumed = start("--continue", &home, &[]);
    resumed.exp_string("So far: Left 2, Right 0.").unwrap();
    press(&mut resumed, "Right, your code", "q\r");
}
