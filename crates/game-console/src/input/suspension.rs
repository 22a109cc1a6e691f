//! Ctrl-Z while the terminal's echo is off.
//!
//! Some shells leave the modes as a stopped program has them, and others do not give them back
//! with `fg`. So the program does both itself. That needs a real signal handler, since nothing may
//! be read or shown between going on and hiding the echo again.

use std::ffi::c_int;
use std::os::fd::BorrowedFd;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use nix::errno::Errno;
use nix::libc::{STDIN_FILENO, tcflag_t};
use nix::sys::signal::Signal::SIGTSTP;
use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, raise, sigaction};
use nix::sys::termios::{LocalFlags, SetArg, tcgetattr, tcsetattr};

static WHILE_STOPPED: AtomicU64 = AtomicU64::new(0);
static WHILE_RUNNING: AtomicU64 = AtomicU64::new(0);

/// While this lives, the terminal has its usual flags for as long as the program is stopped.
pub struct Suspension(SigHandler);

impl Suspension {
    pub fn between(usual: LocalFlags, changed: LocalFlags) -> Self {
        WHILE_STOPPED.store(usual.bits().into(), SeqCst);
        WHILE_RUNNING.store(changed.bits().into(), SeqCst);
        let earlier = handle_by(SigHandler::Handler(suspend));
        if matches!(earlier, SigHandler::SigIgn) {
            handle_by(earlier);
        }
        Self(earlier)
    }
}

impl Drop for Suspension {
    fn drop(&mut self) {
        WHILE_RUNNING.store(WHILE_STOPPED.load(SeqCst), SeqCst);
        handle_by(self.0);
    }
}

extern "C" fn suspend(_: c_int) {
    let errno = Errno::last_raw();
    set_flags(&WHILE_STOPPED);
    let handler = handle_by(SigHandler::SigDfl);
    let _ = raise(SIGTSTP);
    handle_by(handler);
    set_flags(&WHILE_RUNNING);
    Errno::set_raw(errno);
}

/// Gives the handler that there was.
#[allow(unsafe_code)]
fn handle_by(handler: SigHandler) -> SigHandler {
    let action =
        SigAction::new(handler, SaFlags::SA_RESTART | SaFlags::SA_NODEFER, SigSet::empty());
    // SAFETY: `suspend` only uses atomics, and calls that POSIX allows in a signal handler.
    unsafe { sigaction(SIGTSTP, &action) }.map_or(SigHandler::SigDfl, |earlier| earlier.handler())
}

#[allow(unsafe_code)]
fn set_flags(flags: &AtomicU64) {
    // SAFETY: standard input stays open for as long as the program runs.
    let terminal = unsafe { BorrowedFd::borrow_raw(STDIN_FILENO) };
    if let Ok(mut modes) = tcgetattr(terminal) {
        modes.local_flags = LocalFlags::from_bits_retain(flags.load(SeqCst) as tcflag_t);
        let _ = tcsetattr(terminal, SetArg::TCSANOW, &modes);
    }
}
