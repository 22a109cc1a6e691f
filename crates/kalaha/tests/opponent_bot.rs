//! A person against a bot that runs as a real process. The bots that have to read are scripts for
//! a Unix shell.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

fn play(folder: &TempDir, args: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalaha"));
    xtask::isolate(&mut command, folder.path()).args(args);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Notes its start and what it is sent, and plays its houses in turn.
#[cfg(unix)]
const COUNTER: &str =
    "cmd:echo start >> log; while read board; do echo $board >> log; echo $((n += 1)); done";

#[cfg(unix)]
#[test]
fn one_process_plays_the_whole_game_and_sees_it_as_south() {
    let folder = TempDir::new().unwrap();
    let output = play(&folder, &["6", "1", "--north", COUNTER], "1 3 position");
    assert!(output.contains("Position: <6,0,0,0,2,0,2,1,1,0,0,2,2,1,1> south"), "{output}");
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert_eq!(log, "start\n<6,0,0,1,1,1,1,1,1,0,2,1,1,1,1>\n<6,0,0,0,2,1,1,1,1,0,2,0,2,1,1>\n");
}

#[test]
fn a_saved_game_runs_no_command() {
    let folder = TempDir::new().unwrap();
    play(&folder, &["--north", "cmd:echo start>log&& echo 1"], "1 save game.toml");
    let (game, log) = (folder.path().join("game.toml"), folder.path().join("log"));
    let saved = fs::read_to_string(&game).unwrap();
    assert!(saved.contains("north = \"bot\"") && !saved.contains("echo"), "{saved}");

    fs::remove_file(&log).unwrap();
    let output = play(&folder, &["--resume", "game.toml"], "6");
    assert!(output.contains("North was a bot.") && output.contains("North> ") && !log.exists());
    assert!(
        play(&folder, &["--resume", "game.toml", "--north", "cmd:echo 2"], "6")
            .contains("North sows")
    );
}

#[test]
fn a_forfeit_ends_the_game_and_leaves_the_prompt() {
    let bot = "cmd:echo 9";
    let output = play(&TempDir::new().unwrap(), &["--north", bot], "1\n1\nundo\n");
    let (_, end) = output.split_once("North forfeits: the bot made an illegal move").unwrap();
    assert!(end.contains("\nSouth wins.\n") && end.contains("Game over> 1\nThe game is over."));
    let quotation = r#"it was sent <6,0,0,4,4,4,4,4,4,0,5,5,5,5,4> and answered "9"."#;
    assert!(end.replace('\n', " ").contains(quotation), "{end}");
    assert!(end.contains("Took back South's house 1."));
}
