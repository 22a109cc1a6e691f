//! However the program ends, the game is kept, no draft is left, and the terminal works.

use std::fs;

use rexpect::process::Signal;
use tempfile::TempDir;

use crate::session::{ENDING, KEPT, PROMPT, Session};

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
fn the_draft_of_a_killed_program_is_cleared_away_but_not_that_of_a_live_one() {
    let home = TempDir::new().unwrap();
    let files = || fs::read_dir(&home).unwrap().count();
    let build = || {
        let mut session = Session::start(&home, "exec $RUN");
        session.answer(PROMPT, "build\r");
        session.see("Finish?");
        session
    };
    let (mut killed, mut live) = (build(), build());
    killed.signal(Signal::SIGKILL);
    drop(killed);
    assert_eq!(files(), 2);

    Session::start(&home, "echo save game | $RUN").see("Saved.");
    assert_eq!(files(), 2);
    live.press("y\r");
    live.see(PROMPT);
    assert_eq!(fs::read_to_string(home.path().join("built")).unwrap(), "half");
}

#[test]
fn a_signal_at_any_prompt_leaves_the_terminal_as_it_was() {
    for (terminal, is_masked) in [("xterm", false), ("xterm", true), ("dumb", true)] {
        // At a prompt SIGINT is Ctrl-C, which leaves in the usual way.
        for signal in ENDING.into_iter().filter(|&signal| signal != Signal::SIGINT) {
            let home = TempDir::new().unwrap();
            let script = format!("ulimit -c 0; export TERM={terminal}; exec $RUN");
            let mut session = Session::start(&home, &script);
            session.see(PROMPT);
            if is_masked {
                session.press("hide\r");
                session.see("Secret> ");
            }
            assert!(!session.is_cooked());
            session.signal(signal);
            let ends_bracketed_paste = session.rest().contains("\x1b[?2004l");
            assert!(session.is_cooked(), "{terminal}, {signal}");
            assert!(ends_bracketed_paste || terminal == "dumb", "{signal}");
        }
    }
}

#[test]
fn a_suspended_program_goes_on_in_the_foreground_and_ends_when_it_is_killed() {
    for terminal in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let script = format!(
            "set -m; export TERM={terminal}; $RUN
             bg; wait %1; echo stopped again; fg
             kill %1; bg; wait %1; echo status $?"
        );
        let mut session = after_a_move(&home, &script);
        session.answer(PROMPT, "\x1a");
        session.answer("stopped again", "2\n");
        session.see("Moves: [1, 2]");
        session.answer(PROMPT, "\x1a");
        session.see("status 143");
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    for terminal in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let script = format!("trap '' HUP INT QUIT TERM; export TERM={terminal}; exec $RUN");
        let mut session = after_a_move(&home, &script);
        session.see(PROMPT);
        ENDING.into_iter().for_each(|signal| session.signal(signal));
        session.press("2\r");
        session.see("Moves: [1, 2]");
        session.answer(PROMPT, "quit\r");
        session.see(KEPT);
    }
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
