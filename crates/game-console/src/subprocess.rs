//! Another program that answers each line with a line.

mod platform;
mod running;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use self::running::{Output, Running};
use crate::Seconds;
use game_dialogue::printable;

/// How long a second line is waited for.
const GRACE: Duration = Duration::from_millis(200);
/// After this many waits in vain, a second line is only looked for. Long runs stay quick that way.
const MAX_WAITS_IN_VAIN: u32 = 5;
/// How long the input of a program that has been dismissed stays open.
const TIME_TO_SPEAK_UP: Duration = Duration::from_millis(20);
/// As much of an answer as is kept for a message.
const QUOTED_LINES: usize = 2;
const QUOTED_CHARACTERS: usize = 40;

/// A command that the shell starts at the first question, and afresh after each fault.
///
/// It is killed after a fault, when this is dropped, and when a signal ends our program. So is
/// all that it started, unless that has left its process group. Its standard error is ours.
#[derive(Debug)]
pub struct Subprocess {
    command: String,
    running: Option<Running>,
    last_question: String,
    /// The first lines that it has written since the last question.
    last_answer: Vec<String>,
    waits_in_vain: u32,
}

/// Why a program gave no answer. The message goes on from a subject such as "the bot".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SubprocessError {
    /// Not even its shell runs, for this reason. A command that the shell does not find has
    /// [`Ended`](Self::Ended).
    #[error("cannot be started: {0}")]
    CannotStart(String),
    /// It ended with this status, or could not go on for this reason.
    #[error("ended without an answer ({0})")]
    Ended(String),
    /// It took longer than this. So does one that the system stops for using the terminal.
    #[error(
        "gave no answer within {0} s (does it flush its output after each line, and leave the \
         terminal alone?)"
    )]
    TimedOut(Seconds),
    /// It wrote several lines for one question, or one of more than 4 KiB.
    #[error("wrote more than one short line (anything but the answer belongs on stderr)")]
    Flooded,
    /// The stop signal was raised first.
    #[error("was stopped")]
    Stopped,
}

impl Subprocess {
    /// Starts nothing yet.
    pub fn new(command: &str) -> Self {
        Self {
            command: command.into(),
            running: None,
            last_question: String::new(),
            last_answer: Vec::new(),
            waits_in_vain: 0,
        }
    }

    /// Sends `line`, and gives the next line that is not blank: trimmed, and safe to show.
    /// The first answer is [confirmed](Self::confirm) before it is given.
    ///
    /// # Errors
    /// If there is no such answer within `limit`, or `stop` is raised. Also if the program writes
    /// more before it reads `line`, which then counts as part of its last answer.
    pub fn ask(
        &mut self,
        line: &str,
        limit: Seconds,
        stop: &AtomicBool,
    ) -> Result<String, SubprocessError> {
        self.expect_silence(Duration::ZERO)?;
        let has_answered = self.running.is_some();
        let mut running = self.running.take().map_or_else(|| Running::start(&self.command), Ok)?;
        running.send(line);
        let output = running.next_output(limit, stop);
        if let Ok(output) = &output
            && has_answered
            && running.has_not_read(line)
        {
            return Err(self.refuse_stray(output));
        }
        self.accept(running, line, output)
    }

    /// Starts the program afresh, and gives the line that it writes before it is asked anything.
    ///
    /// # Errors
    /// As for [`Self::ask`].
    pub fn hear_first(
        &mut self,
        limit: Seconds,
        stop: &AtomicBool,
    ) -> Result<String, SubprocessError> {
        self.restart();
        let mut running = Running::start(&self.command)?;
        let output = running.next_output(limit, stop);
        self.accept(running, "", output)
    }

    /// Sends a last `line` that needs no answer, and ends the program, if it runs.
    pub fn dismiss(&mut self, line: &str) {
        let Some(running) = self.running.take() else { return };
        running.send(line);
        // One that answers all the same would only stumble over the end of its input.
        if running.listen(TIME_TO_SPEAK_UP).is_none() {
            running.finish();
        }
    }

    fn accept(
        &mut self,
        running: Running,
        line: &str,
        output: Result<Output, SubprocessError>,
    ) -> Result<String, SubprocessError> {
        (self.last_question, self.last_answer) = (line.into(), Vec::new());
        let output = output?;
        self.quote(&output);
        let answer = output.only_line().ok_or(SubprocessError::Flooded)?;
        self.running = Some(running);
        if self.waits_in_vain == 0 {
            self.confirm()?;
        }
        Ok(printable(answer))
    }

    /// Waits a moment to see that the last answer was the program's last word. Call this before
    /// you blame it for a wrong answer, which may be a late line that followed an earlier one.
    ///
    /// # Errors
    /// [`SubprocessError::Flooded`] if it writes more.
    pub fn confirm(&mut self) -> Result<(), SubprocessError> {
        let is_trusted = self.waits_in_vain == MAX_WAITS_IN_VAIN;
        self.expect_silence(if is_trusted { Duration::ZERO } else { GRACE })?;
        self.waits_in_vain += u32::from(!is_trusted);
        Ok(())
    }

    /// The line that the last answer or fault is about.
    pub fn last_question(&self) -> &str {
        &self.last_question
    }

    /// How the program's output since the last question begins, if there was any: at most two
    /// short lines, each safe to show.
    pub fn last_answer(&self) -> Option<String> {
        (!self.last_answer.is_empty()).then(|| self.last_answer.join("\n"))
    }

    /// Lets the next question start the program afresh, as after an answer that made no sense.
    pub fn restart(&mut self) {
        if let Some(running) = self.running.take() {
            running.finish();
        }
    }

    fn expect_silence(&mut self, time: Duration) -> Result<(), SubprocessError> {
        let stray = self.running.as_ref().and_then(|running| running.listen(time));
        stray.map_or(Ok(()), |stray| Err(self.refuse_stray(&stray)))
    }

    fn refuse_stray(&mut self, stray: &Output) -> SubprocessError {
        self.quote(stray);
        self.running = None;
        SubprocessError::Flooded
    }

    fn quote(&mut self, output: &Output) {
        let start = |line| printable(&format!("{line:.QUOTED_CHARACTERS$}"));
        self.last_answer.extend(output.lines().map(start));
        self.last_answer.truncate(QUOTED_LINES);
    }
}

impl Drop for Subprocess {
    fn drop(&mut self) {
        self.restart();
    }
}
