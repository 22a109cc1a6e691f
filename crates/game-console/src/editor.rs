//! Lines from a keyboard: editing, history and Tab.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Helper};
use rustyline::{highlight::Highlighter, hint::Hinter, validate::Validator};

use crate::Exit;
use crate::input::Line;

pub(crate) struct Editor(rustyline::Editor<Words, DefaultHistory>);

impl Editor {
    pub(crate) fn new() -> Option<Self> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        rustyline::Editor::with_config(config.build()).ok().map(Self)
    }

    /// Shows the prompt and reads a line. Tab completes any of `words`.
    pub(crate) fn read_line(&mut self, prompt: &str, words: Vec<String>) -> Result<Line, Exit> {
        self.0.set_helper(Some(Words(words)));
        line_from(self.0.readline(prompt))
    }
}

fn line_from(read: rustyline::Result<String>) -> Result<Line, Exit> {
    match read {
        Ok(text) => Ok(Line::Text(text)),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Err(Exit::Quit),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Line::Text(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(error) => Err(Exit::from_input(error)),
    }
}

struct Words(Vec<String>);

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        Ok((0, self.0.iter().filter(|word| word.starts_with(&typed)).cloned().collect()))
    }
}

impl Hinter for Words {
    type Hint = String;
}
impl Highlighter for Words {}
impl Validator for Words {}
impl Helper for Words {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_bytes_are_a_line_to_refuse_but_a_broken_terminal_is_the_end() {
        let after = |fault: io::ErrorKind| line_from(Err(ReadlineError::Io(fault.into())));
        assert!(matches!(after(io::ErrorKind::InvalidData), Ok(Line::Text(_))));
        assert!(matches!(after(io::ErrorKind::BrokenPipe), Err(Exit::Failure(_))));
    }
}
