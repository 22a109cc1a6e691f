//! Lines from a keyboard: editing, history and Tab.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, Write};
use std::time::Instant;
use std::{env, mem};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::DefaultHistory;
use rustyline::{ColorMode, CompletionType, Config, Context, Helper};
use rustyline::{hint::Hinter, validate::Validator};

use super::lines::{Echo, Line, MAX_LINE};
use super::modes;
use crate::signals;
use crate::{Exit, failure};

/// On these rustyline does not edit, and leaves Ctrl-C and the echo as they are.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// An Esc that nothing follows within this time is a key of its own.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(crate) struct Editor {
    editor: rustyline::Editor<Typing, DefaultHistory>,
    /// The start of a line that a bad byte broke off, to go on from.
    unfinished: String,
}

impl Editor {
    pub(crate) fn new() -> Option<Self> {
        let terminal = env::var("TERM").unwrap_or_default().to_lowercase();
        if DUMB_TERMINALS.contains(&terminal.as_str()) {
            return None;
        }
        // rustyline catches SIGINT at each prompt, whether or not it was ignored.
        #[cfg(unix)]
        signals::block_ctrl_c_if_ignored();
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            // Masking is highlighting, which `NO_COLOR` would turn off.
            .color_mode(ColorMode::Forced);
        let editor = rustyline::Editor::with_config(config.build()).ok()?;
        Some(Self { editor, unfinished: String::new() })
    }

    /// Shows the prompt and reads a line. Tab completes any of `words`.
    pub(crate) fn read_line(
        &mut self,
        prompt: &str,
        words: Vec<String>,
        echo: Echo,
    ) -> Result<Line, Exit> {
        let _restoring =
            modes::restore_at_signal(end_bracketed_paste).map_err(failure::of_input)?;
        let start = mem::take(&mut self.unfinished);
        self.editor.set_helper(Some(Typing { words, echo, line: RefCell::default() }));
        let read = self.editor.readline_with_initial(prompt, (&start, ""));
        let typed = self.editor.helper().map(|typing| typing.line.take()).unwrap_or_default();
        match read {
            Ok(text) if text.len() > MAX_LINE => Ok(Line::TooLong),
            Ok(text) => {
                if echo == Echo::Shown {
                    self.editor.add_history_entry(&text).map_err(failure::of_input)?;
                }
                Ok(Line::Text(text))
            }
            Err(ReadlineError::Interrupted)
                if !typed.is_empty() || Some(Instant::now()) < signals::end_of_double_press() =>
            {
                Ok(Line::Cleared)
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Err(Exit::Quit),
            // A mark for the bad byte stays in the line, so that the line is refused until it is mended.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.unfinished = format!("{typed}{}", char::REPLACEMENT_CHARACTER);
                Ok(Line::BadKey)
            }
            Err(error) => Err(failure::of_input(error)),
        }
    }
}

/// While it edits, rustyline has the terminal mark what is pasted.
fn end_bracketed_paste() {
    let _ = io::stdout().write_all(b"\x1b[?2004l").and_then(|()| io::stdout().flush());
}

/// What goes on while a line is typed.
struct Typing {
    words: Vec<String>,
    echo: Echo,
    /// The line so far, which rustyline does not give back when it breaks off.
    line: RefCell<String>,
}

impl Completer for Typing {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        Ok((0, self.words.iter().filter(|word| word.starts_with(&typed)).cloned().collect()))
    }
}

impl Hinter for Typing {
    type Hint = String;

    /// Called after every change.
    fn hint(&self, line: &str, _: usize, _: &Context<'_>) -> Option<String> {
        line.clone_into(&mut self.line.borrow_mut());
        None
    }
}

impl Highlighter for Typing {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        self.echo.of(line)
    }

    /// Without a redraw, a key would be shown as it is.
    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        self.echo == Echo::Masked
    }
}

impl Validator for Typing {}
impl Helper for Typing {}
