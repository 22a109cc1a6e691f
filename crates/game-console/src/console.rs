//! The two ends of a dialogue.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use crate::editor::Editor;
use crate::input::{self, Line, MAX_LINE};
use crate::prompt::Reply;
use crate::text::{ascii_only, printable};
use crate::{Exit, FileError, ProgressBar, Prompt};

/// Where a dialogue reads and writes.
pub struct Console<'a> {
    input: Input<'a>,
    output: Box<dyn Write + 'a>,
    /// Whether the output is a file or pipe, which gets unstyled ASCII.
    plain: bool,
    /// Whether standard error is ours to draw on.
    shows_progress: bool,
    /// Lines that were read and not yet answered: the rest of `3 6 1`, or of a paste.
    waiting: VecDeque<String>,
}

enum Input<'a> {
    /// Both ends are a terminal.
    Editor(Box<Editor>),
    /// A keyboard, while the output goes elsewhere. The terminal shows what is typed.
    Keyboard,
    /// A file or pipe. What is read is echoed, so that the output reads like a game.
    Script(Box<dyn BufRead + 'a>),
}

impl<'a> Console<'a> {
    /// A console that behaves as a program does between two pipes.
    pub fn scripted(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        let input = Input::Script(Box::new(input));
        Self {
            input,
            output: Box::new(output),
            plain: true,
            shows_progress: false,
            waiting: VecDeque::new(),
        }
    }

    pub(crate) fn stdio() -> Self {
        let plain = !io::stdout().is_terminal();
        let input = match (io::stdin().is_terminal(), plain) {
            (false, _) => Input::Script(Box::new(io::stdin().lock())),
            (true, true) => Input::Keyboard,
            (true, false) => Editor::new().map(Box::new).map_or(Input::Keyboard, Input::Editor),
        };
        // This stream drops the styles when `NO_COLOR` or a dumb terminal asks for that.
        let output = Box::new(anstream::stdout());
        Self { input, output, plain, shows_progress: true, waiting: VecDeque::new() }
    }

    /// Whether someone is at the keyboard, and sees the output.
    pub fn is_interactive(&self) -> bool {
        matches!(self.input, Input::Editor(_))
    }

    /// Whether a prompt would wait for someone at a keyboard who cannot see it.
    pub fn hides_prompts(&self) -> bool {
        matches!(self.input, Input::Keyboard)
    }

    /// A bar on standard error. It shows only on a terminal, and only for a long wait.
    pub fn progress_bar(&self) -> ProgressBar {
        ProgressBar::new(self.shows_progress)
    }

    /// Writes a line. The text may hold ANSI styles, which only a terminal gets.
    ///
    /// # Errors
    /// [`Exit::Quit`] if the pipe is closed; a failure if the output cannot be written.
    pub fn say(&mut self, text: impl Display) -> Result<(), Exit> {
        self.write(&format!("{text}\n"))
    }

    /// Says how a save went, and how to resume: with the file and any `other_flags`. A failure is
    /// no reason to end the game.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn say_saved(
        &mut self,
        saved: Result<&Path, FileError>,
        other_flags: &[&str],
    ) -> Result<(), Exit> {
        match saved {
            Ok(path) => {
                let path = printable(&path.to_string_lossy());
                let flags = ["--resume", &path].into_iter().chain(other_flags.iter().copied());
                let flags = shlex::try_join(flags).map_err(Exit::failure)?;
                self.say(format_args!("Saved. To go on later, start with: {flags}"))
            }
            Err(cause) => self.say(format_args!("Not saved: {cause}. The game goes on.")),
        }
    }

    /// Writes the script that teaches `shell` to complete the arguments `A`.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn say_completions<A: clap::CommandFactory>(
        &mut self,
        shell: clap_complete::Shell,
    ) -> Result<(), Exit> {
        let mut command = A::command();
        let name = command.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, name, &mut script);
        self.write(&String::from_utf8_lossy(&script))
    }

    /// Asks until the reply is one of the prompt's words or something that `parse` accepts.
    /// The error of `parse` is the one line that tells the user what to type instead.
    ///
    /// # Errors
    /// [`Exit::Quit`] if the user leaves or the input ends; a failure if either end breaks.
    pub fn ask<T: Clone>(
        &mut self,
        prompt: &Prompt<T>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Exit> {
        loop {
            let entry = self.next_entry(prompt)?;
            match entry.and_then(|entry| prompt.interpret(&entry, &parse)) {
                Ok(Reply::Answer(answer)) => return Ok(answer),
                Ok(Reply::Help) => self.say(prompt.help)?,
                Ok(Reply::Quit) => return Err(Exit::Quit),
                Err(refusal) => self.say(refusal)?,
            }
        }
    }

    /// Shows the prompt and gets one answer, or the refusal of a line that is too long.
    fn next_entry<T: Clone>(&mut self, prompt: &Prompt<T>) -> Result<Result<String, String>, Exit> {
        let is_script = matches!(self.input, Input::Script(_));
        if is_script {
            self.write(&prompt.text)?;
        }
        let mut just_typed = false;
        loop {
            if let Some(entry) = self.take_waiting(prompt) {
                if is_script {
                    self.say(printable(&entry))?;
                } else if !just_typed {
                    self.say(format_args!("{}{}", prompt.text, printable(&entry)))?;
                }
                return Ok(Ok(entry));
            }
            match self.read_line(prompt)? {
                Line::Text(text) => self.waiting.extend(text.split(['\r', '\n']).map(String::from)),
                Line::TooLong => {
                    self.say("...")?;
                    return Ok(Err(format!("That is too long. A line may have {MAX_LINE} bytes.")));
                }
                Line::EndOfInput => return self.say("").and(Err(Exit::Quit)),
            }
            just_typed = true;
        }
    }

    fn take_waiting<T: Clone>(&mut self, prompt: &Prompt<T>) -> Option<String> {
        while let Some(line) = self.waiting.pop_front() {
            let mut entries = prompt.entries(&line).into_iter();
            if let Some(first) = entries.next() {
                entries.rev().for_each(|later| self.waiting.push_front(later));
                return Some(first);
            }
        }
        None
    }

    fn read_line<T: Clone>(&mut self, prompt: &Prompt<T>) -> Result<Line, Exit> {
        let line = match &mut self.input {
            Input::Editor(editor) => return editor.read_line(&prompt.text, prompt.completions()),
            Input::Script(reader) => input::read_line(reader),
            Input::Keyboard => {
                self.write(&prompt.text)?;
                input::read_line(&mut io::stdin().lock())
            }
        };
        line.map_err(Exit::from_input)
    }

    fn write(&mut self, text: &str) -> Result<(), Exit> {
        let plain = self.plain.then(|| ascii_only(&anstream::adapter::strip_str(text).to_string()));
        let written = self.output.write_all(plain.as_deref().unwrap_or(text).as_bytes());
        written.and_then(|()| self.output.flush()).map_err(Exit::from_output)
    }
}
