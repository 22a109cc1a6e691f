//! Reading a file.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use super::path::expand_home;
use crate::FileError;
use crate::input::{Line, MAX_LINE, decoded, read_line};

/// Opens a file for reading.
///
/// # Errors
/// If it cannot be opened.
pub fn open_file(path: &Path) -> Result<File, FileError> {
    File::open(expand_home(path)).map_err(|cause| FileError::reading(path, cause))
}

/// As [`open_file`], for a file that need not be there yet.
pub(super) fn open_if_present(path: &Path) -> Result<Option<File>, FileError> {
    let is_absent = matches!(expand_home(path).try_exists(), Ok(false));
    (!is_absent).then(|| open_file(path)).transpose()
}

/// The lines of a text file, or of standard input for `-`, each as soon as it is there.
/// They are read as at a prompt: trimmed, and without blank lines and `#` comments.
///
/// # Errors
/// If the file cannot be opened. A line of more than 64 KiB is an error in its place, and
/// an error in reading is the last item.
pub fn read_lines(
    path: &Path,
) -> Result<impl Iterator<Item = Result<String, FileError>> + Send + use<>, FileError> {
    let bytes: Box<dyn Read + Send> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(open_file(path)?) };
    let (path, mut text) = (path.to_owned(), Some(decoded(bytes)));
    let lines = iter::from_fn(move || {
        let cause = match read_line(text.as_mut()?) {
            Ok(Line::Text(line)) => {
                return Some(line.split('\r').filter_map(content).map(Ok).collect());
            }
            Ok(Line::TooLong) => format!("a line may have {MAX_LINE} bytes"),
            Ok(Line::BadKey | Line::Cleared | Line::EndOfInput) => return None,
            Err(cause) => {
                text = None;
                cause.to_string()
            }
        };
        Some(vec![Err(FileError::reading(&path, cause))])
    });
    Ok(lines.flatten())
}

fn content(line: &str) -> Option<String> {
    let content = line.split('#').next()?.replace('\u{feff}', "");
    Some(content.trim().to_owned()).filter(|content| !content.is_empty())
}
