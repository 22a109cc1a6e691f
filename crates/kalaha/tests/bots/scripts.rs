//! Bots that need a Unix shell.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

use serde_json::json;
use tempfile::TempDir;

use crate::{against_easy, kgp, next_line_of_errors, play, result, unwrapped};

/// Plays its lowest house.
const LOWEST: &str = r#"while IFS='<,>' read -r _ _ _ _ houses; do
    house=1; IFS=,
    for seeds in $houses; do [ "$seeds" = 0 ] || break; house=$((house + 1)); done
    echo $house
done"#;

/// Leaves a grandchild that speaks up unless it is killed. A test reads until it has gone.
const STRAY: &str = "(sleep 40; echo survived >&2) &";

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
        // The system sends this to a process group that reads the terminal.
        ("kill -TTIN 0", "0.05", "and leave the terminal alone?"),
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
fn a_bot_that_floods_has_answered() {
    assert_eq!(play("yes 99", "--games 4 --timeout 600").0["forfeits"], json!([4, 0]));
}

#[test]
fn a_late_second_line_is_not_taken_for_the_next_move() {
    let late = "while read line; do echo 3; sleep 0.01; echo 4; done";
    let (report, _) = play(late, "--games 1 --opening 0 --timeout 600");
    let forfeit = &report["causes"][0][0];
    assert_eq!(forfeit["sent"], "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>");
    assert_eq!(forfeit["answer"], "3\n4");
}

#[cfg(target_os = "linux")]
#[test]
fn a_line_is_no_answer_to_a_position_that_the_bot_has_not_read() {
    let late = "read line; echo 3; sleep 0.4; echo 4; sleep 40";
    let (report, _) = play(late, "--games 1 --opening 0 --timeout 600");
    assert_eq!(report["causes"][0][0]["answer"], "3\n4");
}

#[test]
fn a_line_between_two_questions_is_blamed_on_the_first() {
    // The second bot is asked between the moves of the first, and lets it write its stray line.
    let first = "cmd:read line; echo 1; read _ <go; echo 2; read line; echo 3";
    let second = "cmd:read line; echo >go; sleep 0.1; echo 1; read line";
    let folder = TempDir::new().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("go")).status().unwrap().success());
    let args = ["match", first, second, "--games=1", "--opening=0", "--timeout=600", "--json"];
    let (report, _) = result(crate::kalaha(&folder, &args).output().unwrap());
    let forfeit = &report["causes"][0][0];
    assert_eq!(forfeit["sent"], "<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>");
    assert_eq!(forfeit["answer"], "1\n2");
}

#[test]
fn a_stray_line_before_an_answer_is_not_called_a_wrong_move() {
    let chatty = "read line; echo 3; read line; echo thinking; sleep 0.01; echo 4; read line";
    let (report, _) = play(chatty, "--games 1 --opening 0 --timeout 600");
    let forfeit = &report["causes"][0][0];
    assert!(forfeit["cause"].as_str().unwrap().contains("more than one short line"), "{forfeit}");
    assert_eq!(forfeit["answer"], "thinking\n4");
}

#[test]
fn the_text_report_names_each_cause_of_a_forfeit_once() {
    let bot = "cmd:read line; [ -e ran ] || { : >ran; exit 3; }; echo 7";
    let flags = "2 3 --games 4 --opening 0 --timeout 600";
    let report = unwrapped(against_easy(&TempDir::new().unwrap(), bot, flags).output().unwrap());
    let start = "The first player forfeited 4 games. \
        In game 1 it ended without an answer (exit status: 3); it was sent <2,0,0,3,3,3,3>. \
        In game 2 it made an illegal move: there is no house 7; the houses are 1 to 2; it was sent <";
    let end = "> and answered \"7\". It lost 2 more games that way. Here bot is cmd:";
    assert!(report.contains(start) && report.contains(end), "{report}");
}

#[test]
fn after_a_crash_the_next_game_starts_the_bot_again() {
    let script = format!("[ -e crashed ] || {{ : >crashed; exit 1; }}; {LOWEST}");
    assert_eq!(play(&script, "--games 4 --timeout 600").0["forfeits"], json!([1, 0]));
}

#[test]
fn a_bot_that_has_answered_only_forfeits_whatever_its_status() {
    for status in [126, 127] {
        let script = format!("[ -e ran ] || {{ : >ran; read line; echo 1; }}; exit {status}");
        let (report, _) = play(&script, "--games 5 --opening 0 --timeout 600");
        assert_eq!(report["forfeits"], json!([5, 0]));
    }
}

#[test]
fn ctrl_c_reports_the_games_so_far_and_no_signal_leaves_a_child() {
    let bot = format!("cmd:[ -e ran ] || {{ : >ran; exit; }}; {STRAY} echo thinking >&2; wait");
    for (name, number) in [("INT", None), ("TERM", Some(15))] {
        let folder = TempDir::new().unwrap();
        let mut child = against_easy(&folder, &bot, "--timeout 600 --json").spawn().unwrap();
        assert_eq!(next_line_of_errors(&mut child), "thinking\n");
        signal(&child, name);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), &output.stderr[..]), (number, &b""[..]));
        if number.is_none() {
            assert_eq!(result(output).0["games"], 1);
        }
    }
}

#[test]
fn the_same_moves_give_the_same_result_over_pipes_and_over_tcp() {
    let flags = "--games 2 --think 600 --timeout 600";
    let over_tcp = result(kgp::whole_match(&format!("{flags} --json"), kgp::lowest_house)).0;
    let over_pipes = play(LOWEST, flags).0;
    for key in ["games", "won", "margin", "forfeits", "missed_moves"] {
        assert_eq!(over_tcp[key], over_pipes[key], "{key}");
    }
}
