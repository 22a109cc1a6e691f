//! Saved games and other files: nothing is lost, and nothing is misread.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use game_console::{
    Console, Exit, LockedFile, check_replaceable, check_seekable, check_writable, read_lines,
    try_write_file, write_file,
};
use game_dialogue::{SaveFormat, Spelled};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

const FORMAT: SaveFormat = SaveFormat::new("chess", 2);
const SAVED: &str =
    "game = \"chess\"\nversion = 2\nseed = 18446744073709551615\nwhite = \"true\"\n";

#[derive(Debug, Deserialize, PartialEq, Serialize)]
#[serde(deny_unknown_fields)]
struct Body {
    seed: u64,
    white: Spelled<bool>,
}

const BODY: Body = Body { seed: u64::MAX, white: Spelled(true) };

fn files() -> Console<'static> {
    Console::scripted(io::empty(), io::sink())
}

fn file_with(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my game.toml");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn read(contents: impl AsRef<[u8]>) -> Result<Body, String> {
    let (_folder, path) = file_with(contents);
    FORMAT
        .read(&path, &files())
        .map_err(|error| error.to_string().split_once("toml: ").unwrap().1.into())
}

fn write_new(path: &Path) -> Result<(), String> {
    write_file(path, |file| file.write_all(b"new")).map_err(|error| error.to_string())
}

#[test]
fn a_save_is_the_header_and_the_body() {
    let (folder, earlier) = file_with("game = 'chess'\nversion = 1\nother = 1");
    for path in [earlier, folder.path().join("new")] {
        FORMAT.write(&path, &BODY, &files()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), SAVED);
        assert_eq!(FORMAT.read(&path, &files()), Ok(BODY));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_save_never_replaces_another_kind_of_file() {
    for contents in ["Dear diary", "game = 'go'\nversion = 1", "game = 'chess'\nversion = 3"] {
        let (folder, path) = file_with(contents);
        assert!(
            FORMAT
                .write(&path, &BODY, &files())
                .unwrap_err()
                .to_string()
                .contains("not a saved game")
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
        assert!(FORMAT.write(folder.path(), &BODY, &files()).is_err());
    }
}

#[test]
fn a_file_edited_by_hand_opens() {
    let edited =
        "\u{feff}# Mine\r\nwhite='true'\r\nseed=18446744073709551615\r\nversion=1\r\ngame='CHESS'";
    assert_eq!(read(edited), Ok(BODY));
}

#[test]
fn a_bad_file_is_refused_with_the_place_and_the_cause() {
    let cases = [
        (SAVED.replace("chess", "go"), "its `game` is \"go\""),
        (SAVED.replace("= 2", "= 3"), "its `version` is 3"),
        (SAVED.replace("= 2", "= 0"), "its `version` is 0"),
        (SAVED.replace("true", "maybe"), "line 4: provided string was not"),
        (SAVED.replace("seed", "sead"), "line 3: unknown field `sead`"),
        (SAVED.replace("white", "# white"), "missing field `white`"),
        (SAVED.replace("seed =", "seed"), "not a saved game, or damaged: line 3: "),
        (SAVED.replace("seed", "\"\\u001b\""), "line 3: unknown field `\\u{1b}`"),
        (SAVED.replace("18446744073709551615", "'one'"), "line 3: invalid type: string \"one\""),
        (SAVED.replace("18446744073709551615", "-1"), "line 3: invalid value: integer `-1`"),
        (String::new(), "not a saved game: it is empty"),
    ];
    for (contents, cause) in cases {
        let error = read(&contents).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
    assert_eq!(read(b"\n\n\xff"), Err("line 3: not UTF-8 text".into()));
}

#[test]
fn utf_16_opens_and_a_bad_byte_matters_only_outside_a_comment() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", SAVED.replace('\n', "\r\n"));
        assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(to_bytes))), Ok(BODY));
    }
    let with_byte = |to| {
        let bytes = SAVED.replace("\"true\"", to).into_bytes().into_iter();
        read(Vec::from_iter(bytes.map(|byte| if byte == b'~' { 0xe9 } else { byte })))
    };
    assert_eq!(with_byte("'true' # Bob's caf~"), Ok(BODY));
    assert_eq!(with_byte("'# ~'"), Err("line 4: not UTF-8 text".into()));
}

#[test]
fn a_save_past_the_limit_is_neither_read_nor_written() {
    let padded = |size: usize| SAVED.to_owned() + &" ".repeat(size - SAVED.len());
    assert_eq!(read(padded(1 << 20)), Ok(BODY));
    assert_eq!(read(padded((1 << 20) + 1)), Err("such a file is at most 1 MiB".into()));

    let (_folder, path) = file_with(SAVED);
    let huge = std::collections::BTreeMap::from([("moves", "1".repeat(1 << 20))]);
    assert!(FORMAT.write(&path, &huge, &files()).is_err());
    assert_eq!(FORMAT.read(&path, &files()), Ok(BODY));
}

#[test]
fn a_failed_write_leaves_the_earlier_file_and_nothing_else() {
    let (folder, path) = file_with("old");
    let full_disk = |file: &mut io::BufWriter<game_console::FileWriter>| {
        file.write_all(&[0; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    };
    assert!(write_file(&path, full_disk).is_err());
    assert_eq!(check_writable(&path), Ok(()));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_failure_to_compute_is_not_a_failure_to_write() {
    let (_folder, path) = file_with("old");
    let short_of_memory = Err(Exit::failure("no memory"));
    assert_eq!(try_write_file(&path, |_| short_of_memory.clone()), short_of_memory);
    let bad_seek = try_write_file(&path, |file| {
        file.seek(io::SeekFrom::Current(-1)).map(drop).or(short_of_memory)
    });
    assert!(matches!(bad_seek, Err(Exit::Failure(cause)) if cause.starts_with("cannot write")));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn only_an_empty_file_or_one_of_the_same_kind_is_replaceable() {
    for (contents, is_replaceable) in [("", true), ("TREE 1", true), ("TRE", false), ("\n", false)]
    {
        let (folder, path) = file_with(contents);
        assert_eq!(check_replaceable(&path, "a tree", b"TREE").is_ok(), is_replaceable);
        assert_eq!(check_replaceable(&folder.path().join("new"), "a tree", b"TREE"), Ok(()));
    }
}

#[test]
fn lines_are_read_without_what_surrounds_them() {
    let text = format!("\u{feff} a # 1\r\n\n#\nb\rc\n{}\nd", "x".repeat(65_537));
    let (_folder, path) =
        file_with(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let lines: Vec<_> = read_lines(&path).unwrap().map(|line| line.unwrap_or("!".into())).collect();
    assert_eq!(lines, ["a", "b", "c", "!", "d"]);
}

#[test]
fn folders_and_read_only_files_are_not_written() {
    let (folder, path) = file_with("old");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_new(&path).unwrap_err().ends_with("it is read-only"));
    assert!(write_new(folder.path()).unwrap_err().ends_with("it is a folder"));
    assert!(check_writable(&folder.path().join("missing/file")).is_err());
}

#[test]
fn a_name_that_no_file_can_have_is_refused_beforehand() {
    let folder = TempDir::new().unwrap();
    for name in ["new/", "new/."] {
        let refusal = check_seekable(&folder.path().join(name)).unwrap_err();
        assert!(refusal.to_string().contains("it names a folder"), "{refusal}");
    }
    #[cfg(unix)]
    assert!(check_seekable(&folder.path().join("x".repeat(300))).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_write_clears_away_abandoned_drafts_and_nothing_else() {
    let (folder, path) = file_with("old");
    let others = [".game-console-a1B2c3.draft", ".tmpa1B2c3", "my.draft"];
    let others = others.map(|name| folder.path().join(name));
    others.iter().for_each(|other| fs::write(other, "half").unwrap());
    write_new(&path).unwrap();
    assert_eq!(others.map(|other| other.exists()), [false, true, true]);
}

#[test]
fn a_locked_file_stays_locked_when_it_is_replaced_and_leaves_no_trace() {
    let (folder, path) = file_with("");
    let file = LockedFile::open(&path).unwrap();
    assert_eq!(file.read(io::read_to_string), Ok(None));
    file.write(|file| file.write_all(b"new")).unwrap();
    for _ in 0..2 {
        let refusal = LockedFile::open(&path).unwrap_err();
        assert!(refusal.to_string().contains("another run is using it"), "{refusal}");
    }
    assert!(LockedFile::open(&folder.path().join("other")).is_ok());

    drop(file);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(LockedFile::open(&path).unwrap().read(io::read_to_string), Ok(Some("new".into())));
}

#[cfg(unix)]
#[test]
fn a_lock_holds_through_a_link_and_for_the_longest_name() {
    let folder = TempDir::new().unwrap();
    let (path, link) = (folder.path().join("x".repeat(255)), folder.path().join("link"));
    std::os::unix::fs::symlink(&path, &link).unwrap();
    let _held = LockedFile::open(&path).unwrap();
    assert!(LockedFile::open(&link).is_err());
}

#[cfg(unix)]
#[test]
fn a_link_the_owner_and_the_permissions_survive_a_write() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let (folder, path) = file_with("old");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away, and only root could take it.
    let _ = chown(&path, Some(12_345), Some(12_345));
    let owner = || fs::metadata(&path).map(|file| (file.uid(), file.gid())).unwrap();
    let owner_before = owner();
    let link = folder.path().join("link");
    symlink(&path, &link).unwrap();
    let dangling = folder.path().join("dangling");
    symlink("nowhere", &dangling).unwrap();
    FORMAT.write(&dangling, &BODY, &files()).unwrap();
    assert!(dangling.is_symlink());
    assert_eq!(FORMAT.read(&folder.path().join("nowhere"), &files()), Ok(BODY));
    let circle = folder.path().join("circle");
    symlink("circle", &circle).unwrap();
    assert!(write_new(&circle).unwrap_err().ends_with("go in a circle"));
    write_new(&link).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(owner(), owner_before);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_written_to_and_not_replaced() {
    let folder = TempDir::new().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(FORMAT.write(&pipe, &BODY, &files()).is_err());
    assert!(check_seekable(&pipe).unwrap_err().to_string().contains("it is a pipe"));
    assert_eq!(check_seekable(Path::new("/dev/null")), Ok(()));
    assert_eq!(check_replaceable(&pipe, "a tree", b"TREE"), Ok(()));

    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || fs::read_to_string(pipe).unwrap()
    });
    write_new(&pipe).unwrap();
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), "new");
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
            Ok(body) => prop_assert_eq!(body.white, BODY.white),
            Err(cause) => prop_assert!(!cause.contains(char::is_control)),
        }
    }
}
