//! One run of a program, from its start until it is killed.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter;
use std::process::{Child, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use super::SubprocessError;
use super::platform::{kill_with_descendants, shell, unread_bytes};
use crate::Seconds;
use crate::signals::{self, Hook};
use crate::waiting::{NoReply, in_background, wait_for};

/// The longest answer, in bytes.
const MAX_ANSWER: u64 = 4096;
/// How long a program has to finish, say by writing its log, once its input has ended.
const TIME_TO_FINISH: Duration = Duration::from_millis(500);

/// One thread does the writing and another the reading, since either can block for ever.
#[derive(Debug)]
pub(super) struct Running {
    child: Child,
    /// `None` ends the program's input.
    questions: Sender<Option<String>>,
    outputs: Receiver<Output>,
    /// The writing thread owns it, and closes it by ending.
    stdin: Weak<ChildStdin>,
    /// Gone once the program has been killed.
    kill_at_signal: Option<Hook>,
}

impl Running {
    pub(super) fn start(command: &str) -> Result<Self, SubprocessError> {
        Self::spawn(command).map_err(|cause| SubprocessError::CannotStart(cause.to_string()))
    }

    fn spawn(command: &str) -> io::Result<Self> {
        signals::watch()?;
        let spawn = || shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let (mut child, hook) = Hook::undoing(spawn, |child| {
            let id = child.id();
            move || kill_with_descendants(id)
        })?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((questions, asked), (written, outputs)) = (mpsc::channel(), mpsc::sync_channel(1));
        let (stdin, kill_at_signal) = (Weak::new(), Some(hook));
        let mut running = Self { child, questions, outputs, stdin, kill_at_signal };
        let (stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let stdin = Arc::new(stdin);
        running.stdin = Arc::downgrade(&stdin);
        in_background(move || write_questions(&stdin, &asked))?;
        in_background(move || read_outputs(stdout, &written))?;
        Ok(running)
    }

    /// If the program has gone, the next wait says so.
    pub(super) fn send(&self, line: &str) {
        let _ = self.questions.send(Some(format!("{line}\n")));
    }

    pub(super) fn next_output(
        &mut self,
        limit: Seconds,
        stop: &AtomicBool,
    ) -> Result<Output, SubprocessError> {
        let deadline = Instant::now() + limit.duration();
        wait_for(&self.outputs, Some(deadline), stop).map_err(|why| match why {
            NoReply::Stopped => SubprocessError::Stopped,
            NoReply::TimedOut => SubprocessError::TimedOut(limit),
            NoReply::Gone => SubprocessError::Ended(
                self.kill().map_or_else(|cause| cause.to_string(), |status| status.to_string()),
            ),
        })
    }

    /// Whether it is known not to have read any of `line`, which was the last to be sent.
    pub(super) fn has_not_read(&self, line: &str) -> bool {
        self.stdin.upgrade().is_some_and(|stdin| unread_bytes(&stdin) > line.len() as u64)
    }

    /// What it writes within `time`, unasked.
    pub(super) fn listen(&self, time: Duration) -> Option<Output> {
        self.outputs.recv_timeout(time).ok()
    }

    /// Ends its input, and gives it a moment to end by itself.
    pub(super) fn finish(self) {
        let _ = self.questions.send(None);
        let deadline = Instant::now() + TIME_TO_FINISH;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.listen(left).is_some()
        {}
    }

    fn kill(&mut self) -> io::Result<ExitStatus> {
        if let Some(_hook) = self.kill_at_signal.take() {
            kill_with_descendants(self.child.id());
            self.child.kill()?;
        }
        self.child.wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

fn write_questions(mut stdin: &ChildStdin, questions: &Receiver<Option<String>>) {
    while let Ok(Some(question)) = questions.recv() {
        // A program that no longer reads may still have answered.
        let _ = stdin.write_all(question.as_bytes());
    }
}

fn read_outputs(stdout: ChildStdout, outputs: &SyncSender<Output>) {
    let mut stdout = BufReader::new(stdout);
    let _ = iter::from_fn(|| Output::read(&mut stdout)).try_for_each(|it| outputs.send(it));
}

/// A line that is not blank, with all that arrived together with it.
#[derive(Debug)]
pub(super) struct Output {
    text: String,
    is_too_long: bool,
}

impl Output {
    /// `None` once the program's output has ended.
    fn read(stdout: &mut BufReader<ChildStdout>) -> Option<Self> {
        let mut bytes = Vec::new();
        let mut allowed = stdout.take(MAX_ANSWER);
        while bytes.trim_ascii().is_empty() && allowed.read_until(b'\n', &mut bytes).ok()? > 0 {}
        let is_too_long = allowed.limit() == 0;
        bytes.extend(stdout.buffer());
        stdout.consume(stdout.buffer().len());
        let text = String::from_utf8_lossy(&bytes).into();
        (is_too_long || !bytes.trim_ascii().is_empty()).then_some(Self { text, is_too_long })
    }

    /// Those that are not blank, trimmed.
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines().filter(|line| !line.trim_ascii().is_empty());
        lines.map(|line| line.trim_start_matches('\u{feff}').trim())
    }

    /// The line, if it is short and came alone.
    pub(super) fn only_line(&self) -> Option<&str> {
        self.lines().next().filter(|_| !self.is_too_long && self.lines().count() == 1)
    }
}
