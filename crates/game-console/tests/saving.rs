//! Saved games: which one a file holds, and files as people save them.

use std::path::Path;
use std::{fs, io};

use game_console::{Console, SaveFormat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

const FORMAT: SaveFormat = SaveFormat::new("chess", 2).identified_by(&["seed"]);
const SAVED: &str = "game = \"chess\"\nversion = 2\nseed = 1\nname = \"Zoë\"\nmoves = [1, 2]\n";

#[derive(Debug, Deserialize, PartialEq, Serialize)]
struct Game {
    seed: u64,
    name: String,
    moves: Vec<u8>,
}

fn game(seed: u64, moves: &[u8]) -> Game {
    Game { seed, name: "Zoë".into(), moves: moves.into() }
}

/// How many of these saves over [`SAVED`], in one run, replace another game. The console's methods
/// lead to those of a `Saver`, so this tests both.
#[expect(deprecated)]
fn replacements(resumes: bool, games: &[Game]) -> usize {
    let folder = TempDir::new().unwrap();
    let (path, mut output) = (folder.path().join("game"), Vec::new());
    fs::write(&path, SAVED).unwrap();
    let mut console = Console::scripted(io::empty(), &mut output);
    console.game_to_resume(FORMAT, resumes.then_some(&path), false).unwrap();
    for game in games {
        console.save_game(FORMAT, &path, game, &[]).unwrap();
        assert_eq!(&FORMAT.read::<Game>(&path).unwrap(), game);
    }
    drop(console);
    String::from_utf8(output).unwrap().matches("Replaced the other game").count()
}

#[test]
fn the_same_game_is_saved_again_without_a_word() {
    assert_eq!(replacements(false, &[game(1, &[1, 2, 3]), game(1, &[1]), game(1, &[4])]), 0);
    assert_eq!(replacements(true, &[game(1, &[1, 5])]), 0);
}

#[test]
fn a_script_is_told_that_it_replaced_another_game() {
    assert_eq!(replacements(false, &[game(1, &[])]), 1);
    assert_eq!(replacements(false, &[game(1, &[1, 3, 3])]), 1);
    assert_eq!(replacements(true, &[game(2, &[1, 2]), game(2, &[1, 2, 3])]), 1);
}

#[test]
#[expect(deprecated)]
fn the_way_to_resume_is_no_flag() {
    let mut output = Vec::new();
    Console::scripted(io::empty(), &mut output).say_saved(Ok(Path::new("-a.toml")), &[]).unwrap();
    assert!(output.ends_with(b"--resume ./-a.toml\n"));
}

#[test]
fn an_earlier_version_can_be_written_over_a_later_one_or_an_empty_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    for before in [SAVED, ""] {
        fs::write(&path, before).unwrap();
        FORMAT.written_as(1).write(&path, &game(1, &[1, 2])).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), SAVED.replace("version = 2", "version = 1"));
    }
}

fn read(contents: impl AsRef<[u8]>) -> Result<Game, String> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("saved");
    fs::write(&path, contents).unwrap();
    FORMAT.read(&path).map_err(|error| error.to_string().split_once("saved: ").unwrap().1.into())
}

#[test]
fn utf_16_opens_and_a_bad_byte_matters_only_outside_a_comment() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", SAVED.replace('\n', "\r\n"));
        let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read(bytes), Ok(game(1, &[1, 2])));
    }
    let with_byte = |from, to| {
        let bytes = SAVED.replace(from, to).into_bytes().into_iter();
        read(bytes.map(|byte| if byte == b'~' { 0xe9 } else { byte }).collect::<Vec<_>>())
    };
    assert_eq!(with_byte("[1,", "[1, # caf~\n"), Ok(game(1, &[1, 2])));
    assert_eq!(with_byte("ë", "~"), Err("line 4: not UTF-8 text".into()));
}

#[test]
fn a_value_of_the_wrong_kind_is_refused_in_plain_words() {
    let cases = [
        ("seed = 1", "seed = 'one'", "line 3: expected a whole number, not 'one'"),
        ("seed = 1", "seed = 1.5", "line 3: expected a whole number, not 1.5"),
        ("seed = 1", "seed = -1", "line 3: expected a whole number from 0 up, not -1"),
        ("[1, 2]", "[1, 300]", "line 5: expected a whole number up to 255, not 300"),
        ("[1, 2]", "'1 2'", "line 5: expected a list in [brackets], not '1 2'"),
        ("\"Zoë\"", "true", "line 4: expected text in quotes, not true"),
    ];
    for (from, to, cause) in cases {
        assert_eq!(read(SAVED.replace(from, to)), Err(cause.into()));
    }
    let too_large = read(SAVED.replace("= 1", "= 18446744073709551616")).unwrap_err();
    assert!(too_large.starts_with("line 3: expected a whole number up to 1844"), "{too_large}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fuzz_a_damaged_save_is_read_or_refused_in_one_line(place in 0..SAVED.len(), byte: u8) {
        let mut bytes = SAVED.as_bytes().to_vec();
        bytes[place] = byte;
        match read(bytes) {
            Ok(game) => prop_assert!(!game.name.contains(char::REPLACEMENT_CHARACTER)),
            Err(cause) => prop_assert!(!cause.contains(char::is_control) && !cause.contains("u64")),
        }
    }
}
