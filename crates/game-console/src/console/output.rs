//! Where a dialogue's words go.

use std::io::{self, Write};

use terminal_size::{Height, Width, terminal_size_of};

use crate::exit::Exit;
use crate::text::{ascii_only, fitted};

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
        let unstyled = || ascii_only(&anstream::adapter::strip_str(text).to_string());
        let plain = self.is_plain.then(unstyled);
        let written = self.stream.write_all(plain.as_deref().unwrap_or(text).as_bytes());
        written.and_then(|()| self.stream.flush()).map_err(Exit::from_output)
    }
}
