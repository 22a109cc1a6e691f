//! What a console is, and how it speaks.

use std::any::Any;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

use serde::Serialize;

use super::output::Output;
use super::pacing::Passing;
use crate::completions;
use crate::exit::Exit;
use crate::input::{Input, KeyWatch};
use crate::progress::ProgressBar;
use crate::signals::{self, Hook};
use crate::stop::{Seconds, StopSignal};
use crate::text::{ascii_only, fitted, printable};

/// Where a dialogue reads and writes.
pub struct Console<'a> {
    pub(super) input: Input<'a>,
    pub(super) output: Output<'a>,
    /// Whether standard error is ours to write on.
    has_stderr: bool,
    /// Answers that were read and not yet taken: the rest of `3 6 1`.
    pub(super) rest_of_line: VecDeque<String>,
    /// Lines that were read and not yet looked at: the rest of a paste.
    pub(super) later_lines: VecDeque<String>,
    pub(super) passing: Option<Passing>,
    /// Between two prompts, so that keys which are typed ahead leave no marks among the output.
    pub(super) keys: Option<KeyWatch>,
    /// The name by which the user starts this program.
    pub(crate) program: String,
    pub(crate) postponed: Vec<String>,
    /// The line to say when the program ends, and the hook that says it if a signal ends it.
    last_words: Option<(String, Hook)>,
    /// Whatever the deprecated methods have to remember from one call to the next.
    pub(crate) attachment: Option<Box<dyn Any>>,
}

impl<'a> Console<'a> {
    /// A console that behaves as a program does between two pipes.
    pub fn scripted(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self::new(Input::script(input), Output { stream: Box::new(output), is_plain: true })
    }

    pub(crate) fn stdio(program: &str) -> Self {
        // This stream drops the styles when `NO_COLOR` or a dumb terminal asks for that.
        let stream = Box::new(anstream::stdout());
        let output = Output { stream, is_plain: !io::stdout().is_terminal() };
        Self { has_stderr: true, program: program.into(), ..Self::new(Input::stdin(), output) }
    }

    fn new(input: Input<'a>, output: Output<'a>) -> Self {
        Self {
            input,
            output,
            has_stderr: false,
            rest_of_line: VecDeque::new(),
            later_lines: VecDeque::new(),
            passing: None,
            keys: None,
            program: String::new(),
            postponed: Vec::new(),
            last_words: None,
            attachment: None,
        }
    }

    /// Whether someone is at the keyboard, wherever the output goes.
    pub fn is_attended(&self) -> bool {
        !matches!(self.input, Input::Script(_))
    }

    /// Whether someone is at the keyboard, and sees the output.
    pub fn is_interactive(&self) -> bool {
        self.is_attended() && !self.output.is_plain
    }

    /// Whether a prompt would wait for someone at a keyboard who cannot see it.
    pub fn hides_prompts(&self) -> bool {
        self.is_attended() && self.output.is_plain
    }

    /// A bar on standard error. It shows only on a terminal, and only for a long wait.
    pub fn progress_bar(&self) -> ProgressBar {
        ProgressBar::new(self.has_stderr)
    }

    /// A bar that shows `task` until it is told more, for a wait that reports little or nothing.
    pub fn progress_bar_for(&self, task: impl Display) -> ProgressBar {
        let bar = self.progress_bar();
        bar.show(task.to_string());
        bar
    }

    /// The signal for a search within a dialogue. At Ctrl-C, someone at the keyboard wants the
    /// prompt back, with the game unharmed; a script is meant to end.
    ///
    /// # Errors
    /// As for [`StopSignal::after`] and [`StopSignal::or_ctrl_c`].
    pub fn stop_signal(&self, limit: Option<Seconds>) -> Result<StopSignal, Exit> {
        let signal = StopSignal::after(limit)?;
        if self.is_attended() { signal.or_ctrl_c() } else { Ok(signal) }
    }

    /// Writes a line. The text may hold ANSI styles, which only a terminal gets. There, a line
    /// that is too long is broken between words.
    ///
    /// # Errors
    /// [`Exit::Quit`] if the pipe is closed; a failure if the output cannot be written.
    pub fn say(&mut self, text: impl Display) -> Result<(), Exit> {
        self.passing = None;
        self.output.write(&self.output.fit(format!("{text}\n")))
    }

    /// Holds a line back until [`Self::catch_up`], or else until the program ends.
    pub fn postpone(&mut self, line: impl Display) {
        self.postponed.push(line.to_string());
    }

    /// Says the line that was postponed last, if there is one.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn catch_up(&mut self) -> Result<(), Exit> {
        self.postponed.pop().map_or(Ok(()), |line| self.say(line))
    }

    /// Writes a line of JSON. All but plain ASCII is written as `\u` escapes, so that the line is
    /// the same on a terminal and in a pipe.
    ///
    /// # Errors
    /// As for [`Self::say`], and if `value` has no form in JSON.
    pub fn say_json(&mut self, value: &impl Serialize) -> Result<(), Exit> {
        let text = serde_json::to_string(value).map_err(Exit::failure)?;
        let spell = |unit| match u8::try_from(unit) {
            Ok(plain @ b' '..=b'~') => char::from(plain).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        self.output.write(&(text.encode_utf16().map(spell).collect::<String>() + "\n"))
    }

    /// Writes the script that teaches `shell` to complete the arguments `A`.
    ///
    /// # Errors
    /// As for [`Self::say`].
    pub fn say_completions<A: clap::CommandFactory>(
        &mut self,
        shell: clap_complete::Shell,
    ) -> Result<(), Exit> {
        self.output.write(&completions::script(A::command(), shell))
    }

    /// Remarks on standard error, so that output which a script reads stays clean.
    /// A scripted console has none.
    pub fn note(&self, text: impl Display) {
        self.report("note", &text.to_string());
    }

    /// Sets the line that is said when the program ends, even if a signal ends it.
    pub(crate) fn set_last_words(&mut self, line: Option<String>) {
        // If signals cannot be watched, one of them costs only this line.
        let _ = signals::watch();
        self.last_words = line.map(|line| {
            let at_signal = format!("\r\n{line}");
            (line, Hook::on_termination(move || drop(writeln!(io::stderr(), "{at_signal}"))))
        });
    }

    pub(crate) fn take_leave(&mut self) {
        let postponed = std::mem::take(&mut self.postponed).into_iter().rev();
        for line in postponed.chain(self.last_words.take().map(|(line, _)| line)) {
            // The program ends all the same.
            let _ = self.say(line);
        }
    }

    pub(crate) fn report(&self, label: &str, text: &str) {
        let lines: Vec<_> = text.split('\n').map(printable).collect();
        let mut report = format!("{label}: {}", lines.join("\n"));
        if !io::stderr().is_terminal() {
            report = ascii_only(&report);
        } else if let Some((columns, _)) = terminal_size::terminal_size_of(io::stderr()) {
            report = fitted(&report, columns.0.into());
        }
        if self.has_stderr {
            // If even this cannot be written, there is nowhere to say so.
            let _ = writeln!(io::stderr(), "{report}");
        }
    }
}
