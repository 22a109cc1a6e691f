//! Keys at a prompt.

use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::program::{PROMPT, start};

#[test]
fn ctrl_c_clears_a_half_typed_line_and_leaves_at_an_empty_one() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "$RUN; echo status $?");
    terminal.answer(PROMPT, "12");
    terminal.answer("2", "\x03");
    terminal.answer(PROMPT, "3\r");
    terminal.see("Moves: [3]");
    terminal.answer(PROMPT, "4\x7f\x03");
    terminal.see("status 0");
}

#[test]
fn a_lone_escape_swallows_no_key() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "$RUN");
    terminal.answer(PROMPT, "1\x1b");
    terminal.see("1");
    thread::sleep(Duration::from_secs(2));
    terminal.press("2\r");
    terminal.see("Moves: [12]");
}

#[test]
fn a_bad_byte_spoils_its_whole_line_until_it_is_deleted() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "$RUN");
    for (rest, reply) in [("2\r", "not UTF-8"), ("\x7f2\r", "Moves: [12]")] {
        terminal.answer(PROMPT, b"1\xff");
        terminal.see("not UTF-8");
        terminal.answer("Number> 1", rest);
        terminal.see(reply);
    }
}

#[test]
fn the_limit_on_a_line_holds_for_a_paste() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "$RUN");
    terminal.answer(PROMPT, format!("\x1b[200~1{}\x1b[201~\r", " ".repeat(65_536)));
    assert!(!terminal.see("too long").contains("Moves"));
}

#[test]
fn enter_is_an_answer_and_a_refusal_drops_the_rest_of_the_line() {
    for script in ["$RUN", "TERM=dumb $RUN"] {
        let home = TempDir::new().unwrap();
        let mut terminal = start(&home, script);
        terminal.answer(PROMPT, "1 300 2, 3\r");
        terminal.see("No number.\r\nThe rest of the line is dropped: 2 3\r\n");
        terminal.answer(PROMPT, "\r");
        terminal.see("Moves: [1, 7]");
    }
}

#[test]
fn the_rest_of_a_line_waits_for_a_yes() {
    let home = TempDir::new().unwrap();
    let mut terminal = start(&home, "$RUN");
    terminal.answer(PROMPT, "13 1\r");
    terminal.answer("Sure? ", "N\r");
    terminal.see("dropped: 1");
    terminal.answer(PROMPT, "13 2\r");
    terminal.answer("Sure? ", "yes\r");
    terminal.see("Moves: [13, 2]");
}

#[test]
fn a_secret_is_neither_shown_nor_remembered() {
    for (script, recall) in [("NO_COLOR=1 $RUN", "\x1b[A\r"), ("TERM=dumb $RUN", "hide\r")] {
        let home = TempDir::new().unwrap();
        let mut terminal = start(&home, &format!("{script}; stty -a"));
        terminal.answer(PROMPT, "hide\r");
        terminal.answer("Secret> ", "33\r");
        assert!(!terminal.see("Twice that: 66").contains('3'));
        terminal.answer(PROMPT, recall);
        terminal.answer("Secret> ", "\x04");
        assert!(terminal.rest().contains(" echo "));
    }
}
