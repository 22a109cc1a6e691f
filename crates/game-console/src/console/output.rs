//! Where a dialogue's words go.

use std::io::Write;

use crate::exit::Exit;
use crate::text::ascii_only;

pub(super) struct Output<'a> {
    pub(super) stream: Box<dyn Write + 'a>,
    /// Whether it is a file or pipe, which gets unstyled ASCII.
    pub(super) is_plain: bool,
}

impl Output<'_> {
    pub(super) fn write(&mut self, text: &str) -> Result<(), Exit> {
        let unstyled = || ascii_only(&anstream::adapter::strip_str(text).to_string());
        let plain = self.is_plain.then(unstyled);
        let written = self.stream.write_all(plain.as_deref().unwrap_or(text).as_bytes());
        written.and_then(|()| self.stream.flush()).map_err(Exit::from_output)
    }
}
