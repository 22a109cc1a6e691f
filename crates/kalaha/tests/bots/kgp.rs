//! Clients of the Kalah Game Protocol.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{against_easy, next_line_of_errors, result, unwrapped};

const PATIENT: &str = "--games 2 --think 600 --timeout 600";

/// A match that waits for its client, and where.
pub fn serve(folder: &TempDir, flags: &str) -> (Child, String) {
    let mut child = against_easy(folder, "kgp:0", flags).spawn().unwrap();
    let address = next_line_of_errors(&mut child).split_whitespace().last().unwrap().into();
    (child, address)
}

/// Answers each ping with a pong, and each board with `reply`, until the server says goodbye.
pub fn play(address: &str, reply: fn(&str) -> String) {
    let mut server = TcpStream::connect(address).unwrap();
    for line in BufReader::new(server.try_clone().unwrap()).lines() {
        let lines = match line.unwrap().split(' ').collect::<Vec<_>>()[..] {
            ["kgp", "1", ..] => "mode freeplay\r\n".into(),
            [_, "state", board] => reply(board),
            [_, "ping"] => "pong\r\n".into(),
            ["goodbye"] => return,
            _ => continue,
        };
        server.write_all(lines.as_bytes()).unwrap();
    }
    panic!("the server hung up without a goodbye");
}

pub fn lowest_house(board: &str) -> String {
    let house = 1 + board.split(',').skip(3).position(|seeds| seeds != "0").unwrap();
    format!("move {house}\r\nyield\r\n")
}

pub fn whole_match(flags: &str, reply: fn(&str) -> String) -> Output {
    let folder = TempDir::new().unwrap();
    let (child, address) = serve(&folder, flags);
    play(&address, reply);
    child.wait_with_output().unwrap()
}

#[test]
fn a_client_plays_a_whole_match_and_its_margin_is_explained() {
    let output = whole_match(PATIENT, lowest_house);
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    let report = unwrapped(output);
    assert!(report.contains("That can make its margin worse"), "{report}");
    assert!(!report.contains("random move") && !report.contains("forfeit"), "{report}");
}

#[test]
fn a_client_that_yields_without_a_move_is_not_called_slow() {
    let yields = |_: &str| "yield\r\n".into();
    let (report, _) = result(whole_match(&format!("{PATIENT} --json"), yields));
    assert_eq!(report["missed_moves"], json!([0, 0]));
    let text = unwrapped(whole_match(PATIENT, yields));
    let line = format!("got {} random moves, for yielding before", report["yielded_moves"][0]);
    assert!(text.contains(&line) && !text.contains("in time"), "{text}");
}

#[test]
fn a_client_that_never_answers_ends_the_match_after_three_games() {
    let output = whole_match("2 2 --think 0.01 --timeout 600 --json", |_| String::new());
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["games"]), (Some(1), &json!(3)));
    assert!(report["missed_moves"][0].as_u64() > Some(0), "{report}");
}

#[test]
fn an_illegal_move_is_quoted_with_its_state() {
    let flags = "2 3 --games 1 --opening 0 --think 600 --timeout 600 --json";
    let (report, _) = result(whole_match(flags, |_| "move 0\r\nyield\r\n".into()));
    let forfeit = &report["causes"][0][0];
    assert_eq!((&forfeit["sent"], &forfeit["answer"]), (&json!("<2,0,0,3,3,3,3>"), &json!("0")));
}

#[test]
fn other_rules_get_a_warning() {
    for rules in ["--capture always", "--end mover", "--sowing relay"] {
        let output = whole_match(&format!("{PATIENT} {rules}"), lowest_house);
        assert!(String::from_utf8_lossy(&output.stderr).contains("is not told the rules"));
    }
}

#[test]
fn a_web_socket_client_gets_advice_and_the_match_waits_for_another() {
    let folder = TempDir::new().unwrap();
    let (mut child, address) = serve(&folder, PATIENT);
    let mut client = TcpStream::connect(&address).unwrap();
    client.write_all(b"GET /socket HTTP/1.1\r\nUpgrade: websocket\r\n\r\n").unwrap();
    let note = next_line_of_errors(&mut child);
    for advice in ["speaks WebSocket", "host=\"127.0.0.1\"", "ConnectionType.TCP", ":PORT"] {
        assert!(note.contains(advice), "{note}");
    }
    play(&address, lowest_house);
    assert!(child.wait_with_output().unwrap().status.success());
}
