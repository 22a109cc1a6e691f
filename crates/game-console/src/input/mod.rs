//! Where the lines of a dialogue come from.

mod editor;
mod keyboard;
mod keys;
mod lines;
mod modes;
#[cfg(unix)]
mod suspension;

use std::io::{self, BufRead, IsTerminal, Read};

use self::editor::Editor;
pub(crate) use self::keys::KeyWatch;
pub(crate) use self::lines::{Echo, Line, MAX_LINE, decoded, read_line};
use crate::{Exit, failure};

pub(crate) enum Input<'a> {
    /// Both ends are a terminal that can edit a line.
    Editor(Box<Editor>),
    /// A keyboard, with a dumb terminal or while the output goes elsewhere.
    Keyboard,
    /// A file or pipe. What is read is echoed, so that the output reads like a game.
    Script(Box<dyn BufRead + 'a>),
}

impl<'a> Input<'a> {
    pub(crate) fn script(bytes: impl Read + 'a) -> Self {
        Self::Script(Box::new(decoded(bytes)))
    }

    pub(crate) fn stdin() -> Self {
        if !io::stdin().is_terminal() {
            return Self::script(io::stdin());
        }
        let editor = io::stdout().is_terminal().then(Editor::new).flatten();
        editor.map(Box::new).map_or(Self::Keyboard, Self::Editor)
    }

    /// Reads a line. A keyboard gets `prompt` first, which without an editor is for `show` to
    /// write. Tab completes any of `words`.
    pub(crate) fn read_line(
        &mut self,
        prompt: &str,
        words: Vec<String>,
        echo: Echo,
        show: impl FnOnce(&str) -> Result<(), Exit>,
    ) -> Result<Line, Exit> {
        match self {
            Self::Editor(editor) => editor.read_line(prompt, words, echo),
            Self::Keyboard => keyboard::read_line(echo, || show(prompt)),
            Self::Script(reader) => read_line(reader).map_err(failure::of_input),
        }
    }
}
