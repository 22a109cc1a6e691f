//! However the program ends, it has its last words, no draft is left, and the terminal works.

use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;
use xtask::{Signal, Terminal};

use crate::program::{LAST_WORDS, PROMPT, start};

const ENDING: [Signal; 4] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];

fn after_a_move(home: &TempDir, script: &str) -> Terminal {
    let mut terminal = start(home, script);
    terminal.answer(PROMPT, "1\r");
    terminal.see("Moves: [1]");
    terminal
}

#[test]
fn each_way_of_leaving_gets_the_last_words() {
    let kinds = ["", "TERM=dumb"].map(|setting| format!("{setting} $RUN; echo status $?"));
    let redirected = "{ trap : INT; $RUN; echo status $?; } | { trap '' INT; cat; }".to_owned();
    for script in kinds.iter().chain([&redirected]) {
        for keys in ["\x03", "\x04", "quit\r"] {
            let home = TempDir::new().unwrap();
            let mut terminal = after_a_move(&home, &format!("trap : INT; {script}"));
            terminal.answer(PROMPT, keys);
            terminal.see(&format!("{LAST_WORDS}\r\nstatus 0"));
        }
    }
}

#[test]
fn a_signal_gets_the_last_words_and_leaves_no_draft() {
    for signal in [Signal::SIGHUP, Signal::SIGTERM] {
        let home = TempDir::new().unwrap();
        let mut terminal = after_a_move(&home, "exec $RUN");
        terminal.answer(PROMPT, "build\r");
        terminal.see("Finish?");
        let files = || fs::read_dir(&home).unwrap().count();
        let with_draft = files();
        terminal.signal(signal);
        assert!(terminal.rest().contains(LAST_WORDS));
        assert_eq!((with_draft, files()), (1, 0));
    }
}

#[test]
fn the_draft_of_a_killed_program_is_cleared_away_but_not_that_of_a_live_one() {
    let home = TempDir::new().unwrap();
    let files = || fs::read_dir(&home).unwrap().count();
    let build = || {
        let mut terminal = start(&home, "exec $RUN");
        terminal.answer(PROMPT, "build\r");
        terminal.see("Finish?");
        terminal
    };
    let (mut killed, mut live) = (build(), build());
    killed.signal(Signal::SIGKILL);
    drop(killed);
    assert_eq!(files(), 2);

    start(&home, "echo save | $RUN").see("Saved.");
    assert_eq!(files(), 2);
    live.press("y\r");
    live.see(PROMPT);
    assert_eq!(fs::read_to_string(home.path().join("built")).unwrap(), "half");
}

#[test]
fn a_signal_at_any_prompt_leaves_the_terminal_as_it_was() {
    for (kind, is_masked) in [("xterm", false), ("xterm", true), ("dumb", true)] {
        // At a prompt SIGINT is Ctrl-C, which leaves in the usual way.
        for signal in ENDING.into_iter().filter(|&signal| signal != Signal::SIGINT) {
            let home = TempDir::new().unwrap();
            let script = format!("ulimit -c 0; export TERM={kind}; exec $RUN");
            let mut terminal = start(&home, &script);
            terminal.see(PROMPT);
            if is_masked {
                terminal.press("hide\r");
                terminal.see("Secret> ");
            }
            assert!(!terminal.is_cooked());
            terminal.signal(signal);
            let ends_bracketed_paste = terminal.rest().contains("\x1b[?2004l");
            assert!(terminal.is_cooked(), "{kind}, {signal}");
            assert!(ends_bracketed_paste || kind == "dumb", "{signal}");
        }
    }
}

#[test]
fn a_suspended_program_goes_on_in_the_foreground_and_ends_when_it_is_killed() {
    for kind in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let script = format!(
            "set -m; export TERM={kind}; $RUN
             bg; wait %1; echo stopped again; fg
             kill %1; bg; wait %1; echo status $?"
        );
        let mut terminal = after_a_move(&home, &script);
        terminal.answer(PROMPT, "\x1a");
        terminal.answer("stopped again", "2\n");
        terminal.see("Moves: [1, 2]");
        terminal.answer(PROMPT, "\x1a");
        terminal.see("status 143");
    }
}

#[test]
fn the_echo_is_on_while_the_program_is_suspended_and_off_again_afterwards() {
    let home = TempDir::new().unwrap();
    let script = "set -m; export TERM=dumb; $RUN; echo suspended; read line; fg";
    let mut terminal = start(&home, script);
    terminal.answer(PROMPT, "hide\r");
    terminal.answer("Secret> ", "\x1a");
    terminal.see("suspended");
    assert!(terminal.is_cooked());
    terminal.press("\r");
    let pause = || thread::sleep(Duration::from_millis(10));
    assert!((0..6000).map(|_| pause()).any(|()| !terminal.is_cooked()));
    terminal.press("77\r");
    assert!(!terminal.see("Twice that: 154").contains("77"));
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    for kind in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let script = format!("trap '' HUP INT QUIT TERM; export TERM={kind}; exec $RUN");
        let mut terminal = after_a_move(&home, &script);
        terminal.see(PROMPT);
        ENDING.into_iter().for_each(|signal| terminal.signal(signal));
        terminal.press("2\r");
        terminal.see("Moves: [1, 2]");
        terminal.answer(PROMPT, "quit\r");
        terminal.see(LAST_WORDS);
    }
}

#[test]
fn a_wait_shows_itself_and_ctrl_c_ends_it() {
    for kind in ["xterm", "dumb"] {
        let home = TempDir::new().unwrap();
        let mut terminal =
            after_a_move(&home, &format!("stty cols 20 rows 9; export TERM={kind}; exec $RUN"));
        terminal.answer(PROMPT, "think\r");
        terminal.answer("s Thinking      \r", "\x03");
        terminal.see(&format!("\r{:19}\rInterrupted.", ""));
        terminal.answer(PROMPT, "2\r");
        terminal.see("Moves: [1, 2]");
    }
}

#[test]
fn last_words_can_be_withdrawn() {
    let home = TempDir::new().unwrap();
    let mut terminal = after_a_move(&home, "$RUN");
    terminal.answer(PROMPT, "0 quit\r");
    assert!(!terminal.rest().contains(LAST_WORDS));
}
