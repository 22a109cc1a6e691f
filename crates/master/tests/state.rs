//! The state folder: the kept games and the record.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// What `games --json` says of a state folder that has a file of `fixtures/formats` under this name.
fn games_with(fixture: &str, name: &str) -> Value {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("mastermind");
    fs::create_dir(&folder).unwrap();
    fs::copy(xtask::fixtures("formats").join(fixture), folder.join(name)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_master"));
    let output = xtask::isolate(&mut command, home.path()).args(["games", "--json"]).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn the_only_kept_game_of_format_1_is_listed() {
    assert_eq!(games_with("master-v1.toml", "kept.toml")["unfinished"][0]["name"], "kept");
}

#[test]
fn a_record_of_format_1_opens_whole() {
    let finished = &games_with("master-record-v1.toml", "record.toml")["finished"];
    assert_eq!((&finished[0]["guesses"], &finished[0]["hints"]), (&json!(2), &json!(1)));
    assert_eq!((&finished[1]["against"], &finished[1]["score"]), (&json!("hard"), &json!([1, 2])));
}

#[test]
fn a_record_keeps_the_rules_for_the_secret() {
    let rules =
        &games_with("master-record-v1-secret-rules.toml", "record.toml")["finished"][0]["rules"];
    assert_eq!((&rules["distinct_secret"], &rules["never_first"]), (&json!(true), &json!("M")));
}

#[test]
fn a_finished_game_of_format_4_counts() {
    let game = &games_with("master-v4.toml", "kept-a.toml")["finished"][0];
    assert_eq!([&game["date"], &game["guesses"]], [&json!("2026-12-31"), &json!(2)]);
}
