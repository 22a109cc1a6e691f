//! `cargo xtask golden`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::{Result, cargo, succeed};

pub fn regenerate() -> Result<()> {
    let before = read_snapshots()?;
    for orphan in before.keys().filter(|snapshot| xtask::is_orphan(snapshot)) {
        fs::remove_file(orphan)?;
    }
    let mut tests = cargo(&["test", "--quiet", "--workspace", "--test", "golden"]);
    succeed(tests.env("INSTA_UPDATE", "always"))?;
    let after = read_snapshots()?;

    let mut changes = 0;
    for path in before.keys().chain(after.keys().filter(|path| !before.contains_key(*path))) {
        let change = match (before.get(path), after.get(path)) {
            (old, new) if old == new => continue,
            (None, _) => "added",
            (_, None) => "removed",
            _ => "changed",
        };
        println!("{change:<8}{}", path.strip_prefix(xtask::workspace())?.display());
        changes += 1;
    }
    match changes {
        0 => println!("All {} transcripts are unchanged.", after.len()),
        _ => println!("Read these before you commit them: git diff fixtures"),
    }
    Ok(())
}

fn read_snapshots() -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut snapshots = BTreeMap::new();
    for program in xtask::PROGRAMS {
        for path in xtask::snapshots(program)? {
            snapshots.insert(path.clone(), fs::read(path)?);
        }
    }
    Ok(snapshots)
}
