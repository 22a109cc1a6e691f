//! From a path as it was typed to the file that it means.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A shell expands `~/`, but nothing does for a path typed at a prompt or given in quotes.
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) if ends_in_a_name(path) => home.join(rest),
        // `rest` has lost the last slash, which says that a folder is meant.
        (Ok(rest), Some(home)) => home.join(rest).join(""),
        _ => path.to_owned(),
    }
}

/// A path that ends in `/`, `.` or `..` can only be a folder.
pub(super) fn ends_in_a_name(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes()))
}

/// The place that a symbolic link leads to, whether or not there is a file yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go in a circle"))
}
