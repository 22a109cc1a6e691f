//! Where a dialogue's words go.

use std::io::{self, Write};

use game_dialogue::{fitted, unstyled};
use terminal_size::{Height, Width, terminal_size_of};

use crate::color::in_256_colors;
use crate::{Exit, failure};

pub(super) struct Output<'a> {
    pub(super) stream: Box<dyn Write + 'a>,
    /// Whether it is a file or pipe, which gets unstyled ASCII.
    pub(super) is_plain: bool,
}

impl Output<'_> {
    /// The columns and rows of the terminal, if this is one that tells them.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let (Width(columns), Height(rows)) =
            terminal_size_of(io::stdout()).filter(|_| !self.is_plain)?;
        Some((columns.into(), rows.into()))
    }

    /// The text as it is written. A script gets each line whole, however long.
    pub(super) fn fit(&self, text: String) -> String {
        self.size().map(|(columns, _)| fitted(&text, columns)).unwrap_or(text)
    }

    pub(super) fn write(&mut self, text: &str) -> Result<(), Exit> {
        let text = match self.is_plain {
            true => ascii_only(&unstyled(text)),
            false if anstyle_query::truecolor() => text.into(),
            false => in_256_colors(text),
        };
        let written = self.stream.write_all(text.as_bytes());
        written.and_then(|()| self.stream.flush()).map_err(failure::of_output)
    }
}

pub(super) fn ascii_only(text: &str) -> String {
    let spell = |c: char| if c.is_ascii() { c.into() } else { c.escape_default().to_string() };
    text.chars().map(spell).collect()
}
