//! Cargo keeps the layers between crates. This keeps those that it cannot see.

use std::fs;
use std::path::Path;

/// Each folder, and what no file in it may name.
const BARRED: &[(&str, &[&str])] = &[
    ("game-dialogue/src", OUTSIDE),
    ("mastermind-play/src", OUTSIDE),
    ("kalaha-play/src", OUTSIDE),
    ("mastermind-play/src/sitting", &["text::", "flags::", "words::", "report::"]),
    ("kalaha-play/src/sitting", &["text::", "flags::", "words::", "report::"]),
    ("mastermind-play/src/text", &["flags::", "words::", "report::"]),
    ("kalaha-play/src/text", &["flags::", "words::", "report::"]),
    ("mastermind-play/src/flags", &["words::", "report::"]),
    ("kalaha-play/src/flags", &["words::", "report::"]),
    ("mastermind-play/src/report", &["words::"]),
    ("kalaha-play/src/report", &["words::"]),
];

const OUTSIDE: &[&str] =
    &["fs::", "env::", "thread::", "stdin", "stdout", "stderr", "print!", "println!", "::now("];

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| match path.is_dir() {
        true => sources(path),
        false => vec![fs::read_to_string(path).unwrap()],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn no_layer_reaches_above_itself_or_outside() {
    for (folder, barred) in BARRED {
        let sources = sources(&xtask::workspace().join("crates").join(folder));
        let code = sources.iter().map(|source| source.split("#[cfg(test)]").next().unwrap());
        let lines = Vec::from_iter(code.flat_map(str::lines));
        assert!(lines.len() > 300, "{folder} has only {} lines", lines.len());
        let breach = lines.iter().find(|line| barred.iter().any(|name| line.contains(name)));
        assert_eq!(breach, None, "in {folder}");
    }
}
