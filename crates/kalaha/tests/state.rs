//! The state folder: the kept games and the record.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn run(args: &str, input: &str, home: &TempDir) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalaha"));
    xtask::isolate(&mut command, home.path()).args(args.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

fn games(home: &TempDir) -> Value {
    serde_json::from_str(&run("games --json", "", home)).unwrap()
}

/// A home whose state folder has a file of `fixtures/formats` under this name.
fn home_with(fixture: &str, name: &str) -> (TempDir, PathBuf) {
    let home = TempDir::new().unwrap();
    let file = home.path().join("kalaha").join(name);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::copy(xtask::fixtures("formats").join(fixture), &file).unwrap();
    (home, file)
}

#[test]
fn the_only_kept_game_of_format_2_is_taken_up() {
    let (home, _) = home_with("kalaha-v2.toml", "kept.toml");
    assert_eq!(games(&home)["unfinished"][0]["name"], "kept");
    assert!(run("--continue", "", &home).contains("Resumed after"));
}

#[test]
fn a_record_of_format_1_opens_whole_and_grows() {
    let (home, _) = home_with("kalaha-record-v1.toml", "record.toml");
    let before = games(&home)["finished"].clone();
    let output = run("2 1 --name a --north easy --rng-seed 1", "resign\n", &home);
    assert!(output.contains("Against easy: 1 won, 0 tied, 2 lost."), "{output}");
    assert_eq!(games(&home)["finished"].as_array().unwrap()[..3], before.as_array().unwrap()[..]);
}

#[test]
fn a_finished_game_of_format_4_counts() {
    let (home, _) = home_with("kalaha-v4.toml", "kept-a.toml");
    let game = &games(&home)["finished"][0];
    assert_eq!([&game["name"], &game["date"], &game["winner"]], ["a", "2026-12-31", "north"]);
}

#[test]
fn the_last_finished_game_of_format_3_opens_and_is_not_counted_again() {
    let (home, _) = home_with("kalaha-v3.toml", "finished.toml");
    assert!(run("--continue", "undo\nresign\n", &home).contains("Resumed after"));
    run("--name finished", "undo\nresign\n", &home);
    assert_eq!(games(&home)["uncounted"][0]["name"], "finished");
    assert_eq!(games(&home)["finished"], Value::Array(Vec::new()));
}

#[cfg(unix)]
#[test]
fn a_new_state_folder_is_private_and_one_that_exists_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |home: &TempDir| {
        run("--name a", "3\n", home);
        home.path().join("kalaha").metadata().unwrap().permissions().mode() & 0o777
    };
    let (home, kept) = home_with("kalaha-v2.toml", "kept.toml");
    fs::set_permissions(kept.parent().unwrap(), PermissionsExt::from_mode(0o750)).unwrap();
    assert_eq!([mode(&TempDir::new().unwrap()), mode(&home)], [0o700, 0o750]);
}
