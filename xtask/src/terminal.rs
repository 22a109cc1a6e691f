//! A real pseudo-terminal, for the tests that type at a program as a person does.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use nix::errno::Errno;
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;
use pty_process::blocking::{Pts, Pty};

use crate::isolate;

/// How long a test waits for what it expects.
const PATIENCE: Duration = Duration::from_secs(60);

/// A terminal with a shell script in it. Its methods panic on any fault, which fails the test.
pub struct Terminal {
    pty: Arc<Pty>,
    shell: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    /// Runs a `script` in which `$0` is the `program`, with `home` as every folder.
    pub fn start(program: impl AsRef<Path>, home: impl AsRef<Path>, script: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &script.replace("$0", "\"$0\"")]).arg(program.as_ref());
        shell.env_clear().envs(env::vars_os().filter(|(name, _)| name == "PATH"));
        isolate(&mut shell, home.as_ref()).env("TERM", "xterm");
        let (pty, device) = pty_process::blocking::open().expect("a terminal opens");
        let (pty, shell) = (Arc::new(pty), log_in(shell, &device).expect("the shell starts"));

        // A thread reads all the time, so that the program never has to wait with its output.
        let ((sender, output), screen) = (mpsc::channel(), Arc::clone(&pty));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*screen).read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self { pty, shell, output, unread: Vec::new() }
    }

    /// Waits for `text`, and gives what came before it.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let place = self.unread.windows(text.len()).position(|it| it == text.as_bytes());
            if let Some(before) = place {
                let seen = Vec::from_iter(self.unread.drain(..before + text.len()));
                return String::from_utf8_lossy(&seen[..before]).into_owned();
            }
            if let Err(cause) = self.read(deadline) {
                panic!("{text:?} did not come ({cause}), but {:?}", self.take_unread());
            }
        }
    }

    /// Waits until the script has ended, and gives all that was still to come.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.read(deadline) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => return self.take_unread(),
                Err(RecvTimeoutError::Timeout) => panic!("no end after {:?}", self.take_unread()),
            }
        }
    }

    /// Types the `keys`.
    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        (&*self.pty).write_all(keys.as_ref()).expect("the terminal takes keys");
    }

    /// Waits for the `prompt`, types the `keys`, and gives what came before the prompt.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, keys: impl AsRef<[u8]>) -> String {
        let before = self.see(prompt);
        self.press(keys);
        before
    }

    /// Sends a signal to the shell, or to the program that it has started with `exec`.
    pub fn signal(&mut self, signal: Signal) {
        kill(Pid::from_raw(self.shell.id().cast_signed()), signal).expect("the signal is sent");
    }

    /// Whether the terminal shows what is typed, and hands it on line by line.
    pub fn is_cooked(&self) -> bool {
        let modes = tcgetattr(&*self.pty).expect("a terminal has modes");
        modes.local_flags.contains(LocalFlags::ECHO | LocalFlags::ICANON)
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now());
        self.unread.extend(self.output.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)?);
        Ok(())
    }

    fn take_unread(&mut self) -> String {
        String::from_utf8_lossy(&mem::take(&mut self.unread)).into_owned()
    }
}

impl Drop for Terminal {
    /// When the shell ends, the system hangs up on what it has started.
    fn drop(&mut self) {
        _ = self.shell.kill();
        _ = self.shell.wait();
    }
}

/// Starts `shell` in a session of its own, whose terminal is `device`.
#[allow(unsafe_code)]
fn log_in(mut shell: Command, device: &Pts) -> io::Result<Child> {
    shell.stdin(device.as_fd().try_clone_to_owned()?);
    // SAFETY: `login_tty` is made to be called between fork and exec.
    unsafe { shell.pre_exec(|| Ok(Errno::result(nix::libc::login_tty(0)).map(drop)?)) }.spawn()
}
