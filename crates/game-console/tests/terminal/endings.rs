//! However the program ends, the game is kept and no draft is left.

use std::fs;

use rexpect::process::Signal;
use tempfile::TempDir;

use crate::session::{KEPT, PROMPT, Session};

fn after_a_move(home: &TempDir, script: &str) -> Session {
    let mut session = Session::start(home, script);
    session.answer(PROMPT, "1\r");
    session.see("Moves: [1]");
    session
}

#[track_caller]
fn assert_continues(home: &TempDir) {
    let mut session = Session::start(home, "COUNTING=continue $RUN");
    session.answer(PROMPT, "2\r");
    session.see("Moves: [1, 2]");
}

#[test]
fn leaving_says_that_the_game_is_kept_and_a_new_start_does_not_replace_it() {
    let terminals = ["", "TERM=dumb"].map(|setting| format!("{setting} $RUN; echo status $?"));
    let redirected = "{ trap : INT; $RUN; echo status $?; } | { trap '' INT; cat; }".to_owned();
    for script in terminals.iter().chain([&redirected]) {
        for keys in ["\x03", "\x04", "quit\r"] {
            let home = TempDir::new().unwrap();
            let mut session = after_a_move(&home, &format!("trap : INT; {script}"));
            session.answer(PROMPT, keys);
            session.see(&format!("{KEPT}\r\nstatus 0"));

            let mut session = Session::start(&home, "$RUN");
            session.answer(PROMPT, "quit\r");
            assert!(!session.rest().contains(KEPT));
            assert_continues(&home);
        }
    }
}

#[test]
fn a_signal_loses_no_game_and_leaves_no_draft() {
    for signal in [Signal::SIGHUP, Signal::SIGTERM] {
        let home = TempDir::new().unwrap();
        let mut session = after_a_move(&home, "exec $RUN");
        session.answer(PROMPT, "build\r");
        session.see("Finish?");
        let files = || fs::read_dir(&home).unwrap().count();
        let with_draft = files();
        session.signal(signal);
        assert!(session.rest().contains(KEPT));
        assert_eq!((with_draft, files()), (2, 1));
        assert_continues(&home);
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let home = TempDir::new().unwrap();
    let mut session = after_a_move(&home, "trap '' HUP; exec $RUN");
    session.signal(Signal::SIGHUP);
    session.answer(PROMPT, "think\r");
    session.see("Thinking");
}

#[test]
fn a_wait_shows_itself_and_ctrl_c_ends_it() {
    for terminal in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let mut session =
            after_a_move(&home, &format!("stty cols 20 rows 9; export TERM={terminal}; exec $RUN"));
        session.answer(PROMPT, "think\r");
        session.answer("s Thinking      \r", "\x03");
        session.see(&format!("\r{:19}\rInterrupted: true", ""));
        session.answer(PROMPT, "2\r");
        session.see("Moves: [1, 2]");
    }
}

#[test]
fn a_finished_game_needs_no_farewell() {
    let home = TempDir::new().unwrap();
    let mut session = after_a_move(&home, "$RUN");
    session.answer(PROMPT, "0 quit\r");
    assert!(!session.rest().contains(KEPT));
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, ": >state; $RUN");
    session.answer(PROMPT, "1 2 3 quit\r");
    let said = session.rest();
    assert!(said.contains("Moves: [1, 2, 3]") && !said.contains(KEPT), "{said}");
    assert_eq!(said.matches("not kept").count(), 1);
}

#[test]
fn a_piped_run_keeps_nothing() {
    let home = TempDir::new().unwrap();
    let said = Session::start(&home, "echo 1 | $RUN; COUNTING=continue $RUN").rest();
    assert!(said.contains("Moves: [1]") && said.contains("no game to continue"), "{said}");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}
