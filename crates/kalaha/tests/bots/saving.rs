//! `--save`.

use std::fs;

use tempfile::TempDir;

use crate::{against_easy, kalaha, kgp};

/// The sorted names in the folder `games`.
fn saved_games(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder.path().join("games")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != ".lock");
    names.sort();
    names
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join("games").join(name)).unwrap()
}

#[test]
fn a_saved_game_holds_the_cause_of_a_forfeit_and_no_command() {
    let folder = TempDir::new().unwrap();
    let flags = "2 3 --games 2 --opening 0 --timeout 600 --save games";
    assert!(against_easy(&folder, "cmd:echo 7", flags).output().unwrap().status.success());
    let saved = read(&folder, "match1-game1.toml");
    let forfeit = "South forfeits: the bot made an illegal move: there is no house 7; \
        the houses are 1 to 2; it was sent <2,0,0,3,3,3,3> and answered \"7\".";
    assert!(saved.contains(forfeit) && !saved.contains("echo"), "{saved}");
    let saved = read(&folder, "match1-game2.toml");
    assert!(saved.contains("south = \"easy\"") && saved.contains("North forfeits"), "{saved}");
    let review = kalaha(&folder, &["review", "games/match1-game2.toml"]).output().unwrap();
    assert!(review.status.success());
}

#[test]
fn a_second_match_replaces_nothing_even_in_a_folder_named_with_a_tilde() {
    let folder = TempDir::new().unwrap();
    for _ in 0..2 {
        let output = against_easy(&folder, "random", "--games 1 --save=~/games").output().unwrap();
        assert!(output.status.success());
    }
    assert_eq!(saved_games(&folder), ["match1-game1.toml", "match2-game1.toml"]);
    assert!(!folder.path().join("~").exists());
}

#[test]
fn a_file_with_the_name_of_the_lock_keeps_its_contents() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/.lock"), "mine").unwrap();
    let output = against_easy(&folder, "random", "--games 1 --save games").output().unwrap();
    assert!(output.status.success());
    assert_eq!(read(&folder, ".lock"), "mine");
}

#[test]
fn two_matches_at_once_keep_their_games_apart() {
    let (folder, flags) = (TempDir::new().unwrap(), "--games 1 --save games");
    let (waiting, address) = kgp::serve(&folder, &format!("{flags} --think 600 --timeout 600"));
    assert!(against_easy(&folder, "random", flags).output().unwrap().status.success());
    kgp::play(&address, kgp::lowest_house);
    let report = crate::unwrapped(waiting.wait_with_output().unwrap());
    assert!(report.contains("match2-game1.toml"), "{report}");
    assert!(read(&folder, "match1-game1.toml").contains("south = \"random\""));
    assert!(read(&folder, "match2-game1.toml").contains("south = \"bot\""));
}

#[test]
fn matches_of_any_length_that_start_together_get_a_number_each() {
    let folder = TempDir::new().unwrap();
    let start = |games| {
        let flags = format!("2 2 --games {games} --save games");
        against_easy(&folder, "random", &flags).spawn().unwrap()
    };
    for running in [1, 10, 1, 10, 1, 10].map(start) {
        assert!(running.wait_with_output().unwrap().status.success());
    }
    let names = saved_games(&folder);
    let mut matches: Vec<_> = names.iter().map(|name| name.split('-').next()).collect();
    matches.dedup();
    assert_eq!((names.len(), matches.len()), (33, 6));
}
