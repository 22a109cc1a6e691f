//! Another program that answers each line with a line.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::signals::{self, Hook};
use crate::stop::Seconds;
use crate::text::printable;
use crate::waiting::{NoReply, in_background, wait_for};

/// The longest answer, in bytes.
const MAX_ANSWER: u64 = 4096;
/// How long a program has to finish, say by writing its log, once its input has ended.
const TIME_TO_FINISH: Duration = Duration::from_millis(500);

/// A command that the shell starts at the first question, and afresh after each fault.
///
/// It is killed after a fault, when this is dropped, and when a signal ends our program. So is
/// all that it started, unless that has left its process group. Its standard error is ours.
#[derive(Debug)]
pub struct Subprocess {
    command: String,
    running: Option<Running>,
}

/// Why a program gave no answer. The message goes on from a subject such as "the bot".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SubprocessError {
    /// It is missing or may not be run, for this reason.
    #[error("cannot be started: {0}")]
    CannotStart(String),
    /// It ended, with this status.
    #[error("ended without an answer ({0})")]
    Ended(String),
    /// It took longer than this.
    #[error("gave no answer within {0} s (does it flush its output after each line?)")]
    TimedOut(Seconds),
    /// It wrote several lines at once, or one of more than 4 KiB.
    #[error("wrote more than one short line (anything but the answer belongs on stderr)")]
    Flooded,
    /// The stop signal was raised first.
    #[error("was stopped")]
    Stopped,
}

impl Subprocess {
    /// Starts nothing yet.
    pub fn new(command: &str) -> Self {
        Self { command: command.into(), running: None }
    }

    /// Sends `line`, and gives the next line that is not blank: trimmed, and safe to show.
    ///
    /// # Errors
    /// If there is no such answer within `limit`, or `stop` is raised.
    pub fn ask(
        &mut self,
        line: &str,
        limit: Seconds,
        stop: &AtomicBool,
    ) -> Result<String, SubprocessError> {
        let cannot_start = |cause: io::Error| SubprocessError::CannotStart(cause.to_string());
        let running = self.running.take().map_or_else(|| Running::start(&self.command), Ok);
        let mut running = running.map_err(cannot_start)?;
        // If the thread has gone, the wait says so.
        let _ = running.questions.send(Some(format!("{line}\n")));
        match wait_for(&running.answers, Some(Instant::now() + limit.duration()), stop) {
            Ok(answer) => answer.inspect(|_| self.running = Some(running)),
            Err(NoReply::Stopped) => Err(SubprocessError::Stopped),
            Err(NoReply::TimedOut) => Err(SubprocessError::TimedOut(limit)),
            Err(NoReply::Gone) => Err(ending(running.kill().map_err(cannot_start)?)),
        }
    }

    /// Lets the next question start the program afresh, as after an answer that made no sense.
    pub fn restart(&mut self) {
        if let Some(running) = self.running.take() {
            let _ = running.questions.send(None);
            let _ = running.answers.recv_timeout(TIME_TO_FINISH);
        }
    }
}

impl Drop for Subprocess {
    fn drop(&mut self) {
        self.restart();
    }
}

fn ending(status: ExitStatus) -> SubprocessError {
    match status.code() {
        Some(126) => SubprocessError::CannotStart("the shell may not run it".into()),
        Some(127) => SubprocessError::CannotStart("the shell does not find it".into()),
        _ => SubprocessError::Ended(status.to_string()),
    }
}

/// A thread does the writing and the reading, since either can block for ever.
#[derive(Debug)]
struct Running {
    child: Child,
    /// `None` ends the program's input.
    questions: Sender<Option<String>>,
    answers: Receiver<Result<String, SubprocessError>>,
    /// Gone once the program has been killed.
    kill_at_signal: Option<Hook>,
}

impl Running {
    fn start(command: &str) -> io::Result<Self> {
        signals::watch()?;
        let spawn = || shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let (mut child, hook) = Hook::undoing(spawn, |child| {
            let id = child.id();
            move || kill_with_descendants(id)
        })?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((questions, asked), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        let running = Self { child, questions, answers, kill_at_signal: Some(hook) };
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        in_background(move || relay(input, output, &asked, &answer))?;
        Ok(running)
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

/// Ends when the program's output does.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<Option<String>>,
    answers: &Sender<Result<String, SubprocessError>>,
) {
    let mut output = BufReader::new(output);
    while let Ok(Some(question)) = questions.recv() {
        // A program that no longer reads may still have answered.
        let _ = input.write_all(question.as_bytes());
        let Some(answer) = read_answer(&mut output) else { return };
        let _ = answers.send(answer);
    }
    drop(input);
    let _ = io::copy(&mut output, &mut io::sink());
}

fn read_answer(output: &mut BufReader<ChildStdout>) -> Option<Result<String, SubprocessError>> {
    let mut bytes = Vec::new();
    let mut allowed = output.take(MAX_ANSWER);
    while bytes.trim_ascii().is_empty() && allowed.read_until(b'\n', &mut bytes).ok()? > 0 {}
    if allowed.limit() == 0 || !output.buffer().trim_ascii().is_empty() {
        return Some(Err(SubprocessError::Flooded));
    }
    let answer = printable(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim());
    (!bytes.trim_ascii().is_empty()).then_some(Ok(answer))
}

/// In a process group of its own, which Ctrl-C does not reach and which can be killed whole.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(unix)]
fn kill_with_descendants(id: u32) {
    use nix::sys::signal::{Signal, killpg};

    let _ = killpg(nix::unistd::Pid::from_raw(id.cast_signed()), Signal::SIGKILL);
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{command}\"")).creation_flags(CREATE_NEW_PROCESS_GROUP);
    shell
}

#[cfg(windows)]
fn kill_with_descendants(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}
