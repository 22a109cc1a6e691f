//! What the programs' tests share: a terminal to type at, and the golden transcripts, whose cases
//! `fixtures/README.md` describes.

#[cfg(unix)]
mod terminal;
mod transcript;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use transcript::isolate;
#[cfg(unix)]
pub use {nix::sys::signal::Signal, terminal::Terminal};

/// The programs, each with a folder of cases in `fixtures/`.
pub const PROGRAMS: [&str; 2] = ["master", "kalaha"];

/// The top folder of the workspace.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A folder in `fixtures/`.
pub fn fixtures(folder: &str) -> PathBuf {
    workspace().join("fixtures").join(folder)
}

/// A program's snapshots, in the order of their names.
///
/// # Errors
/// If its folder cannot be listed.
pub fn snapshots(program: &str) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(fixtures(program))?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "snap"));
    paths.sort();
    Ok(paths)
}

/// Whether a snapshot has lost its input. insta would let that pass.
pub fn is_orphan(snapshot: &Path) -> bool {
    !snapshot.with_extension("in").exists()
}

/// Runs every case of `program` on its `binary`.
///
/// # Panics
/// If a snapshot is missing, stale or orphaned.
pub fn check_transcripts(program: &str, binary: &str) {
    let folder = fixtures(program);
    insta::glob!(&folder, "*.in", |case| {
        let name = case.file_stem().expect("a case has a name").to_string_lossy().into_owned();
        let transcript = transcript::record(case, program, binary).expect("the case runs");
        insta::with_settings!({
            snapshot_path => &folder,
            snapshot_suffix => "",
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, { insta::assert_snapshot!(name, transcript) });
    });
    let snapshots = snapshots(program).expect("the fixtures can be listed");
    let orphans: Vec<_> = snapshots.iter().filter(|snapshot| is_orphan(snapshot)).collect();
    assert!(orphans.is_empty(), "run `cargo xtask golden`: {orphans:?} have no input");
}
