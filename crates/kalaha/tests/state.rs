//! The state folder: the kept games and the record.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use game_console::daily_seed;
use serde_json::Value;
use tempfile::TempDir;

fn start(args: &str, input: &str, home: &TempDir) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalaha"));
    xtask::isolate(&mut command, home.path()).args(args.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn run(args: &str, input: &str, home: &TempDir) -> String {
    String::from_utf8(start(args, input, home).wait_with_output().unwrap().stdout).unwrap()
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
fn three_wins_in_a_row_bring_the_next_level() {
    let home = TempDir::new().unwrap();
    let win = || run("--position 1,5,0,1,1 --name a --north easy", "1\n", &home);
    let is_ready = [(); 3].map(|()| win().contains("You are ready for medium"));
    assert_eq!(is_ready, [false, false, true]);
}

#[test]
fn a_game_that_is_taken_back_and_finished_again_is_recorded_once() {
    let home = TempDir::new().unwrap();
    run("--name a", "3\nresign\nundo\nresign\n", &home);
    assert_eq!(games(&home)["finished"].as_array().unwrap().len(), 1);
}

#[test]
fn a_record_that_cannot_be_read_is_left_as_it_is() {
    let (home, record) = home_with("kalaha-v1.toml", "record.toml");
    let before = fs::read(&record).unwrap();
    assert!(run("--name a", "resign\n", &home).contains("This game is not in your record"));
    assert_eq!(fs::read(record).unwrap(), before);
}

#[test]
fn programs_that_finish_at_once_all_get_into_the_record() {
    let home = TempDir::new().unwrap();
    let play = |number| start(&format!("--name {number}"), &"resign\nnew\n".repeat(5), &home);
    for program in Vec::from_iter((0..8).map(play)) {
        assert!(program.wait_with_output().unwrap().status.success());
    }
    assert_eq!(games(&home)["finished"].as_array().unwrap().len(), 40);
}

#[cfg(unix)]
#[test]
fn the_state_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let (home, kept) = home_with("kalaha-v2.toml", "kept.toml");
    run("--name a", "3\n", &home);
    assert_eq!(kept.parent().unwrap().metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn the_daily_puzzle_is_that_of_todays_date_and_the_next_is_not_tomorrows() {
    let day_before_the_run = daily_seed();
    let output = run("puzzle 4 3 --daily", "new\n", &TempDir::new().unwrap());
    let seeds = output.lines().filter_map(|line| line.split_once("--rng-seed ")?.1.parse().ok());
    let [first, second]: [u64; 2] = Vec::from_iter(seeds).try_into().unwrap();
    assert!([day_before_the_run, daily_seed()].contains(&first));
    assert!(second > 99_999_999);
}
