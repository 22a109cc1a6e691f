//! A stored sitting of each format version opens, and goes on where it was. So does a try at a puzzle.

use std::fs;
use std::path::Path;

use game_dialogue::{Date, Files, Kept, MemoryHost, Typed, Writing, games_as_json};
use serde_json::Value;

/// The replies to some words, after the sitting in this file of `fixtures/formats`.
macro_rules! replies {
    ($play:ident, $file:literal, $words:expr) => {{
        let text = fs::read_to_string(xtask::fixtures("formats").join($file)).unwrap();
        let mut sitting = $play::Sitting::restore(&text).unwrap();
        $words.map(|word| match sitting.prompt().interpret(word, |typed| sitting.read(typed)) {
            Ok(Typed::Deed(deed)) => {
                sitting.carry_out(deed, &MemoryHost::new(Date::MIN, 1)).to_string()
            }
            _ => panic!("{word} does not work"),
        })
    }};
}

#[test]
fn a_puzzle_within_a_game_of_mastermind_has_its_clues_and_its_game() {
    let [clue, back] = replies!(mastermind_play, "master-sitting-v1.toml", ["clue", "back"]);
    assert!(clue.contains("in the code."), "{clue}");
    assert!(back.contains("1 |  R  R  W  W  | o . . . |"), "{back}");
}

#[test]
fn a_puzzle_within_a_game_of_kalaha_has_its_clues_and_the_move_to_redo() {
    let [clue, _, redo] = replies!(kalaha_play, "kalaha-sitting-v1.toml", ["clue", "back", "redo"]);
    assert!(clue.starts_with("Play house "), "{clue}");
    assert!(redo.starts_with("South sows 3 seeds from house 2"), "{redo}");
}

#[test]
fn a_kept_try_at_a_daily_puzzle_counts_for_the_streak() {
    fn streak<G: Kept>(file: &str, folder: &str) -> Value {
        let text = fs::read_to_string(xtask::fixtures("formats").join(file)).unwrap();
        let host = MemoryHost::new("2026-12-31".parse().unwrap(), 1);
        host.write(&Path::new(folder).join("puzzles/one.toml"), &text, Writing::Move).unwrap();
        serde_json::to_value(games_as_json::<G>(&host).unwrap()).unwrap()["streak"].take()
    }
    assert_eq!(streak::<kalaha_play::Scoresheet>("kalaha-puzzle-v1.toml", "games/kalaha"), 1);
    assert_eq!(
        streak::<mastermind_play::Scoresheet>("master-puzzle-v1.toml", "games/mastermind"),
        1
    );
}
