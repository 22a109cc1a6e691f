//! The Python programs of the manuals, run as they are printed there.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::json;
use tempfile::TempDir;

use crate::{against_easy, result};

const MANUALS: [&str; 2] =
    [include_str!("../../README.md"), include_str!("../../../kalaha-match/README.md")];

/// The course's program that the manual describes. It plays its last house that has seeds.
const COURSE: &str = r#"read -r _; read -r houses; house=0
for seeds in $houses; do [ "$seeds" = 0 ] || last=$house; house=$((house + 1)); done
echo $last"#;

/// A folder with each program under the name in its first line.
fn recipes() -> TempDir {
    let folder = TempDir::new().unwrap();
    for after_fence in MANUALS.iter().flat_map(|manual| manual.split("```python\n# ").skip(1)) {
        let (name, program) = after_fence.split("```").next().unwrap().split_once('\n').unwrap();
        fs::write(folder.path().join(name), program).unwrap();
    }
    folder
}

#[test]
fn the_adapter_makes_a_course_program_play_like_the_plain_bot() {
    let folder = recipes();
    fs::write(folder.path().join("course.sh"), COURSE).unwrap();
    let games = |bot, number| {
        let flags = "--games 2 --pie turn --timeout 600 --save games --json";
        let (report, _) = result(against_easy(&folder, bot, flags).output().unwrap());
        assert_eq!(report["forfeits"], json!([0, 0]));
        let file = |game| folder.path().join(format!("games/match{number}-game{game}.toml"));
        [1, 2].map(|game| fs::read_to_string(file(game)).unwrap())
    };
    assert_eq!(games("cmd:python3 adapter.py sh course.sh", 1), games("cmd:python3 bot.py", 2));
}

#[test]
fn python_gets_the_answer_of_the_engine() {
    let folder = recipes();
    let programs = Path::new(env!("CARGO_BIN_EXE_kalaha")).parent().unwrap().display();
    let mut python = Command::new("python3");
    xtask::isolate(&mut python, folder.path()).arg("engine.py");
    let path = format!("{programs}:{}", env::var("PATH").unwrap());
    let output = python.env("PATH", path).output().expect("python3 is installed");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "2 6 [-6, 6, 2, -2]\n", "{output:?}");
}
