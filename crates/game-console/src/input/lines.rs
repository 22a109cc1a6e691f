//! From bytes to lines, in bounded memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The longest line that is read, in bytes.
pub(crate) const MAX_LINE: usize = 65_536;
/// A longer line is skipped, unless it goes on so far that it will hardly ever end.
const MAX_SKIPPED: u64 = 2_147_483_648;

pub(crate) enum Line {
    /// Bytes that are not UTF-8 have become U+FFFD: in a comment they do no harm.
    Text(String),
    TooLong,
    /// A key sent a byte that is not UTF-8. The line is not done yet.
    BadKey,
    /// Ctrl-C took back what was typed.
    Cleared,
    EndOfInput,
}

/// Whether an answer may be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Echo {
    Shown,
    Masked,
}

impl Echo {
    pub(crate) fn of(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Shown => text.into(),
            Self::Masked => "*".repeat(text.chars().count()).into(),
        }
    }
}

/// Text as people save it, in UTF-8, or in UTF-16 with its byte-order mark.
pub(crate) fn decoded(bytes: impl Read) -> impl BufRead {
    BufReader::new(DecodeReaderBytes::new(ShortFirstLine { bytes, count: 0 }))
}

/// The decoder waits for three bytes, while a script may send `3\n` and wait for the reply.
/// Blank lines after such a line keep the two from waiting for each other.
struct ShortFirstLine<R> {
    bytes: R,
    count: usize,
}

impl<R: Read> Read for ShortFirstLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = self.bytes.read(buffer)?;
        let awaited = 3_usize.saturating_sub(self.count).min(buffer.len());
        if count < awaited && buffer[..count].ends_with(b"\n") {
            buffer[count..awaited].fill(b'\n');
            count = awaited;
        }
        self.count = self.count.saturating_add(count);
        Ok(count)
    }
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
