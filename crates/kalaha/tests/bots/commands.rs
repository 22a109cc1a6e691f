//! Bots that the shells of Unix and of Windows both understand.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{against_easy, play};

#[test]
fn a_forfeit_quotes_the_line_and_the_answer() {
    let faults = [
        ("exit 3", "ended without an answer (exit ", Value::Null),
        ("echo three", "answered \"three\", which is no house", json!("three")),
        ("echo 7", "there is no house 7", json!("7")),
        ("echo 1&& echo 2&& echo 3", "more than one short line", json!("1\n2")),
    ];
    for (command, cause, answer) in faults {
        let (report, _) = play(command, "2 3 --games 1 --opening 0 --timeout 600");
        let (forfeit, sent) = (&report["causes"][0][0], "<2,0,0,3,3,3,3>");
        let message = forfeit["cause"].as_str().unwrap();
        assert!(message.contains(cause) && message.contains(sent), "{message}");
        assert_eq!((&forfeit["sent"], &forfeit["answer"]), (&json!(sent), &answer));
    }
}

#[test]
fn a_bot_that_never_answers_ends_the_match_after_three_games() {
    for bot in ["cmd:no-such-bot", "cmd:exit 0", "cmd:exit 2"] {
        let folder = TempDir::new().unwrap();
        let output = against_easy(&folder, bot, "--timeout 600 --json").output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &report["forfeits"]), (Some(1), &json!([3, 0])));
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(errors.contains("the first player has not answered once in 3 games"), "{errors}");
    }
}

#[test]
fn a_bot_that_answers_wrongly_plays_all_its_games() {
    assert_eq!(play("echo 99", "--games 5 --timeout 600").0["forfeits"], json!([5, 0]));
}

#[test]
fn an_answer_beyond_ascii_stays_text_in_json() {
    let (report, _) = play("echo é", "--games 1 --timeout 600");
    let answer = report["causes"][0][0]["answer"].as_str().unwrap();
    // Windows writes the letter in a code page of its own.
    assert!(if cfg!(unix) { answer == "é" } else { !answer.is_empty() }, "{answer}");
}
