//! Driving the program.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::Command;

use nix::sys::signal::{SigHandler, signal};
use nix::sys::termios::{LocalFlags, tcgetattr};
use rexpect::process::Signal;
use rexpect::session::{PtySession, spawn_command};
use tempfile::TempDir;

use crate::program::ARGUMENTS;

pub const PROMPT: &str = "Number> ";
pub const LAST_WORDS: &str = "The game is not over.";
pub const ENDING: [Signal; 4] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];

pub struct Terminal(PtySession);

impl Terminal {
    /// Runs a shell script in which `$RUN` is the program, with `home` as every folder.
    pub fn start(home: &TempDir, script: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("stty echo; {}", script.replace("$RUN", "\"$0\" $1"))]);
        shell.arg(std::env::current_exe().unwrap()).arg(ARGUMENTS).current_dir(home);
        shell.env("HOME", home.path());
        shell.env("COUNTING", "new").env("TERM", "xterm").env_remove("NO_COLOR");
        heed_signals(&mut shell);
        Self(spawn_command(shell, Some(60_000)).unwrap())
    }

    /// Waits for `text`, and gives what came before it.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) {
        self.0.process().get_file_handle().unwrap().write_all(keys.as_ref()).unwrap();
    }

    #[track_caller]
    pub fn answer(&mut self, prompt: &str, keys: impl AsRef<[u8]>) -> String {
        let before = self.see(prompt);
        self.press(keys);
        before
    }

    /// For a script that starts the program with `exec`.
    pub fn signal(&mut self, signal: Signal) {
        self.0.process_mut().signal(signal).unwrap();
    }

    /// Whether the terminal shows what is typed, and hands it on line by line.
    pub fn is_cooked(&self) -> bool {
        let modes = tcgetattr(self.0.process().get_file_handle().unwrap()).unwrap();
        modes.local_flags.contains(LocalFlags::ECHO | LocalFlags::ICANON)
    }

    /// All that is still to come.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        self.0.exp_eof().unwrap()
    }
}

/// The command would inherit what the tests ignore, as under `nohup`.
#[allow(unsafe_code)]
fn heed_signals(command: &mut Command) {
    // SAFETY: `signal` may be called between fork and exec, and it installs no handler here.
    unsafe {
        command.pre_exec(|| {
            Ok(ENDING.into_iter().try_for_each(|it| signal(it, SigHandler::SigDfl).map(drop))?)
        });
    }
}
