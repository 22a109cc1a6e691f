//! Lines from a file or pipe, in bounded memory.

use std::io::{self, BufRead, Read};

/// The longest line that is read, in bytes.
pub(crate) const MAX_LINE: usize = 65_536;
/// A longer line is skipped, unless it goes on so far that it will hardly ever end.
const MAX_SKIPPED: u64 = 2_147_483_648;

pub(crate) enum Line {
    /// Bytes that are not UTF-8 have become U+FFFD: in a comment they do no harm.
    Text(String),
    TooLong,
    EndOfInput,
}

pub(crate) fn read_line(reader: &mut dyn BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if reader.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Line::EndOfInput);
    }
    bytes.pop_if(|last| *last == b'\n');
    if bytes.len() <= MAX_LINE {
        return Ok(Line::Text(String::from_utf8_lossy(&bytes).into_owned()));
    }
    let mut rest = reader.take(MAX_SKIPPED);
    rest.skip_until(b'\n')?;
    match rest.limit() {
        0 => Err(io::Error::other("a line goes on for more than 2 GiB")),
        _ => Ok(Line::TooLong),
    }
}
