//! Keys at a prompt.

use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::session::{PROMPT, Session};

#[test]
fn ctrl_c_clears_a_half_typed_line_and_leaves_at_an_empty_one() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, "$RUN; echo status $?");
    session.answer(PROMPT, "12");
    session.answer("2", "\x03");
    session.answer(PROMPT, "3\r");
    session.see("Moves: [3]");
    session.answer(PROMPT, "4\x7f\x03");
    session.see("status 0");
}

#[test]
fn a_lone_escape_swallows_no_key() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, "$RUN");
    session.answer(PROMPT, "1\x1b");
    session.see("1");
    thread::sleep(Duration::from_secs(2));
    session.press("2\r");
    session.see("Moves: [12]");
}

#[test]
fn a_bad_byte_spoils_its_whole_line_until_it_is_deleted() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, "$RUN");
    for (rest, reply) in [("2\r", "not UTF-8"), ("\x7f2\r", "Moves: [12]")] {
        session.answer(PROMPT, b"1\xff");
        session.see("not UTF-8");
        session.answer("Number> 1", rest);
        session.see(reply);
    }
}

#[test]
fn the_limit_on_a_line_holds_for_a_paste() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, "$RUN");
    session.answer(PROMPT, format!("\x1b[200~1{}\x1b[201~\r", " ".repeat(65_536)));
    assert!(!session.see("too long").contains("Moves"));
}

#[test]
fn enter_is_an_answer_and_a_refusal_drops_the_rest_of_the_line() {
    for script in ["$RUN", "TERM=dumb $RUN"] {
        let home = TempDir::new().unwrap();
        let mut session = Session::start(&home, script);
        session.answer(PROMPT, "1 300 2, 3\r");
        session.see("No number.\r\nThe rest of the line is dropped: 2 3\r\n");
        session.answer(PROMPT, "\r");
        session.see("Moves: [1, 7]");
    }
}

#[test]
fn the_rest_of_a_line_waits_for_a_yes() {
    let home = TempDir::new().unwrap();
    let mut session = Session::start(&home, "$RUN");
    session.answer(PROMPT, "13 1\r");
    session.answer("Sure? (y/n) ", "N\r");
    session.see("dropped: 1");
    session.answer(PROMPT, "13 2\r");
    session.answer("Sure? (y/n) ", "yes\r");
    session.see("Moves: [13, 2]");
}

#[test]
fn a_secret_is_neither_shown_nor_remembered() {
    for (script, recall) in [("NO_COLOR=1 $RUN", "\x1b[A\r"), ("TERM=dumb $RUN", "hide\r")] {
        let home = TempDir::new().unwrap();
        let mut session = Session::start(&home, &format!("{script}; stty -a"));
        session.answer(PROMPT, "hide\r");
        session.answer("Secret> ", "33\r");
        assert!(!session.see("Twice that: 66").contains('3'));
        session.answer(PROMPT, recall);
        session.answer("Secret> ", "\x04");
        assert!(session.rest().contains(" echo "));
    }
}

#[test]
fn another_game_is_replaced_only_after_a_yes() {
    let home = TempDir::new().unwrap();
    let (path, other) = (home.path().join("game"), "game = 'counting'\nversion = 1\nmoves = [9]");
    std::fs::write(&path, other).unwrap();
    let mut session = Session::start(&home, "$RUN");
    for (reply, said, is_kept) in [("n\r", "Not saved.", true), ("y\r", "Saved.", false)] {
        session.answer(PROMPT, "save game\r");
        session.answer("game holds another game. Replace it? (y/n) ", reply);
        session.see(said);
        assert_eq!(std::fs::read_to_string(&path).unwrap() == other, is_kept);
    }
}
