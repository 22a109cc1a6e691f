//! What differs between systems. On each, a command gets a process group of its own, which
//! Ctrl-C does not reach and which can be killed whole.

#[cfg(unix)]
pub(super) use self::unix::*;
#[cfg(windows)]
pub(super) use self::windows::*;

#[cfg(unix)]
mod unix {
    use std::os::fd::AsRawFd;
    use std::os::unix::process::CommandExt;
    use std::process::{ChildStdin, Command};

    use nix::libc::{FIONREAD, c_int, ioctl};
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", command]).process_group(0);
        shell
    }

    pub fn kill_with_descendants(id: u32) {
        let _ = killpg(Pid::from_raw(id.cast_signed()), Signal::SIGKILL);
    }

    /// Linux knows this. Other systems give 0.
    #[allow(unsafe_code)]
    pub fn unread_bytes(stdin: &ChildStdin) -> u64 {
        let mut count: c_int = 0;
        // SAFETY: the pipe is open, and this request only writes an int.
        unsafe { ioctl(stdin.as_raw_fd(), FIONREAD, &raw mut count) };
        count.unsigned_abs().into()
    }
}

#[cfg(windows)]
mod windows {
    use std::os::windows::process::CommandExt;
    use std::process::{ChildStdin, Command};

    pub fn shell(command: &str) -> Command {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\"")).creation_flags(CREATE_NEW_PROCESS_GROUP);
        shell
    }

    pub fn kill_with_descendants(id: u32) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }

    /// Windows does not tell.
    pub fn unread_bytes(_: &ChildStdin) -> u64 {
        0
    }
}
