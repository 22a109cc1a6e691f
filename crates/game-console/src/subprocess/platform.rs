//! What differs between systems. On each, a command gets a process group of its own, which
//! Ctrl-C does not reach and which can be killed whole.

#[cfg(unix)]
pub(super) use self::unix::*;
#[cfg(windows)]
pub(super) use self::windows::*;

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStdin, Command};

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", command]).process_group(0);
        shell
    }

    pub fn kill_with_descendants(id: u32) {
        let _ = Pid::from_raw(id.cast_signed()).map(|id| kill_process_group(id, Signal::KILL));
    }

    /// The terminal belongs to our process group. Any other that uses it is stopped as a whole,
    /// so it is enough to look at the shell.
    pub fn is_stopped_for_terminal(shell: &Child) -> bool {
        let options = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG;
        let status = waitid(WaitId::Pid(Pid::from_child(shell)), options).ok().flatten();
        let signal = status.and_then(|status| status.stopping_signal());
        [Signal::TTIN, Signal::TTOU].iter().any(|it| signal == Some(it.as_raw()))
    }

    /// Linux knows this. Other systems give 0.
    pub fn unread_bytes(stdin: &ChildStdin) -> u64 {
        rustix::io::ioctl_fionread(stdin).unwrap_or(0)
    }
}

#[cfg(windows)]
mod windows {
    use std::os::windows::process::CommandExt;
    use std::process::{Child, ChildStdin, Command};

    pub fn shell(command: &str) -> Command {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\"")).creation_flags(CREATE_NEW_PROCESS_GROUP);
        shell
    }

    pub fn kill_with_descendants(id: u32) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }

    /// Windows lets any process use the console.
    pub fn is_stopped_for_terminal(_: &Child) -> bool {
        false
    }

    /// Windows does not tell.
    pub fn unread_bytes(_: &ChildStdin) -> u64 {
        0
    }
}
