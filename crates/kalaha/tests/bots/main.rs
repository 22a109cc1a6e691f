//! Matches with bots that are real processes, and with a client on the loopback interface.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Plays its lowest house.
const LOWEST: &str = r#"while IFS='<,>' read -r _ _ _ _ houses; do
    house=1; IFS=,
    for seeds in $houses; do [ "$seeds" = 0 ] || break; house=$((house + 1)); done
    echo $house
done"#;

/// Leaves a grandchild that speaks up unless it is killed. A test reads until it has gone.
const STRAY: &str = "(sleep 40; echo survived >&2) &";

fn kalaha(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalaha"));
    xtask::isolate(&mut command, folder.path()).args(args);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn against_easy(folder: &TempDir, bot: &str, flags: &str) -> Command {
    let mut command = kalaha(folder, &["match", bot, "easy", "--rng-seed", "1", "--json"]);
    command.args(flags.split(' '));
    command
}

/// The report of a match, and what went to standard error.
fn result(output: Output) -> (Value, String) {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");
    (serde_json::from_slice(&output.stdout).unwrap(), errors)
}

fn play(script: &str, flags: &str) -> (Value, String) {
    let folder = TempDir::new().unwrap();
    result(against_easy(&folder, &format!("cmd:{script}"), flags).output().unwrap())
}

fn first_line_of_errors(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

fn signal(child: &Child, name: &str) {
    let script = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn a_bot_is_started_once_and_leaves_nothing_behind() {
    let (report, errors) =
        play(&format!("echo started >&2; {STRAY} {LOWEST}"), "--games 4 --timeout 600");
    assert_eq!((&report["games"], &report["forfeits"]), (&json!(4), &json!([0, 0])));
    assert_eq!(errors, "started\n");
}

#[test]
fn each_kind_of_fault_forfeits_with_its_cause() {
    let faults = [
        ("exit 3", "600", "ended without an answer (exit status: 3)"),
        ("sleep 40; echo survived >&2", "0.05", "within 0.05 s (does it flush"),
        ("yes 1", "600", "more than one short line"),
        ("cat /dev/zero", "600", "more than one short line"),
        ("read line; printf '\\n three\\r\\n'", "600", "answered \"three\", which is no house"),
        ("read line; printf 7", "600", "there is no house 7"),
    ];
    for (script, timeout, cause) in faults {
        let (report, errors) = play(script, &format!("--games 2 --timeout {timeout}"));
        assert_eq!((&report["lost"], &report["forfeits"]), (&json!(2), &json!([2, 0])));
        let second = &report["causes"][0][1];
        assert!(
            second["game"] == 2 && second["cause"].as_str().unwrap().contains(cause),
            "{second}"
        );
        assert_eq!(errors, "");
    }
}

#[test]
fn the_text_report_names_each_cause_of_a_forfeit_once() {
    let bot = "cmd:read line; [ -e ran ] || { : >ran; exit 3; }; echo 7";
    let args = ["match", bot, "easy", "--games", "4", "--timeout", "600"];
    let output = kalaha(&TempDir::new().unwrap(), &args).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap().replace('\n', " ");
    let forfeits = "The first player forfeited 4 games. \
        In game 1 it ended without an answer (exit status: 3). \
        In game 2 and 2 more it made an illegal move: there is no house 7; the houses are 1 to 6. To";
    assert!(report.contains(forfeits), "{report}");
}

#[test]
fn after_a_crash_the_next_game_starts_the_bot_again() {
    let script = format!("[ -e crashed ] || {{ : >crashed; exit 1; }}; {LOWEST}");
    assert_eq!(play(&script, "--games 3 --timeout 600").0["forfeits"], json!([1, 0]));
}

#[test]
fn a_missing_program_is_an_error_and_no_string_of_forfeits() {
    let folder = TempDir::new().unwrap();
    let output = against_easy(&folder, "cmd:./missing", "--timeout 600").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cmd:./missing cannot be started"));
}

#[test]
fn ctrl_c_reports_the_games_so_far_and_no_signal_leaves_a_child() {
    let bot = format!("cmd:[ -e ran ] || {{ : >ran; exit; }}; {STRAY} echo thinking >&2; wait");
    for (name, number) in [("INT", None), ("TERM", Some(15))] {
        let folder = TempDir::new().unwrap();
        let mut child = against_easy(&folder, &bot, "--timeout 600").spawn().unwrap();
        assert_eq!(first_line_of_errors(&mut child), "thinking\n");
        signal(&child, name);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), &output.stderr[..]), (number, &b""[..]));
        if number.is_none() {
            assert_eq!(result(output).0["games"], 1);
        }
    }
}

#[test]
fn saved_games_hold_no_command_and_replace_nothing() {
    let folder = TempDir::new().unwrap();
    for _ in 0..2 {
        let flags = "2 2 --games 2 --opening 1 --timeout 600 --save games";
        result(against_easy(&folder, &format!("cmd:{LOWEST}"), flags).output().unwrap());
    }
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 4);
    let path = "games/match2-game2.toml";
    let saved = fs::read_to_string(folder.path().join(path)).unwrap();
    assert!(saved.contains("south = \"easy\"") && !saved.contains("cmd"), "{saved}");
    assert!(kalaha(&folder, &["review", path]).output().unwrap().status.success());
}

#[test]
fn a_kgp_client_plays_a_whole_match() {
    let folder = TempDir::new().unwrap();
    let flags = "--games 2 --think 600 --timeout 600";
    let mut child = against_easy(&folder, "kgp:0", flags).spawn().unwrap();
    let note = first_line_of_errors(&mut child);
    let mut server = TcpStream::connect(note.split_whitespace().last().unwrap()).unwrap();
    let mut last = String::new();
    for line in BufReader::new(server.try_clone().unwrap()).lines() {
        last = line.unwrap();
        let reply = match last.split(' ').collect::<Vec<_>>()[..] {
            ["kgp", "1", ..] => "mode freeplay\r\n".into(),
            [id, "state", board] => {
                let house = 1 + board.split(',').skip(3).position(|seeds| seeds != "0").unwrap();
                format!("@{id} move {house}\r\n@{id} yield\r\n")
            }
            _ => continue,
        };
        server.write_all(reply.as_bytes()).unwrap();
    }
    assert_eq!(last, "goodbye");
    let over_tcp = result(child.wait_with_output().unwrap()).0;
    let over_pipes = play(LOWEST, flags).0;
    for key in ["games", "won", "margin", "forfeits", "missed_moves"] {
        assert_eq!(over_tcp[key], over_pipes[key], "{key}");
    }
}
