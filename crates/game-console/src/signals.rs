//! Ctrl-C, and the signals that end a program.
//!
//! One thread waits for them all. Ctrl-C goes to whoever catches it. If nobody does, and at any
//! other signal, the thread cleans up and then lets the signal end the program.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;

#[cfg(unix)]
pub(crate) use self::platform::{block_ctrl_c_if_ignored, is_in_background};
use crate::waiting::in_background;

/// A second Ctrl-C this soon after one that was caught was meant for the same search.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);

static STATE: Mutex<State> = Mutex::new(State {
    is_watching: false,
    next_key: 0,
    hooks: BTreeMap::new(),
    end_of_double_press: None,
});

type Action = Box<dyn Fn() + Send>;

struct State {
    is_watching: bool,
    next_key: u64,
    hooks: BTreeMap<u64, (Occasion, Action)>,
    end_of_double_press: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    CtrlC,
    Termination,
}

/// Something to do at a signal, for as long as this lives.
#[derive(Debug)]
pub(crate) struct Hook(u64);

impl Hook {
    /// Catches Ctrl-C: it calls `action`, and does not end the program.
    pub(crate) fn on_ctrl_c(action: impl Fn() + Send + 'static) -> io::Result<Self> {
        watch()?;
        Ok(state().add(Occasion::CtrlC, action))
    }

    /// Calls `action` before a signal ends the program, once [`watch`] has been called.
    pub(crate) fn on_termination(action: impl Fn() + Send + 'static) -> Self {
        state().add(Occasion::Termination, action)
    }

    /// Makes something and the hook that undoes it, with no gap for a signal between the two.
    pub(crate) fn undoing<T, A: Fn() + Send + 'static>(
        make: impl FnOnce() -> io::Result<T>,
        undo: impl FnOnce(&T) -> A,
    ) -> io::Result<(T, Self)> {
        let mut state = state();
        let made = make()?;
        let hook = state.add(Occasion::Termination, undo(&made));
        Ok((made, hook))
    }
}

impl Drop for Hook {
    fn drop(&mut self) {
        state().hooks.remove(&self.0);
    }
}

/// The time until which Ctrl-C does not leave the program, because it has just stopped a search.
pub(crate) fn end_of_double_press() -> Option<Instant> {
    state().end_of_double_press
}

/// Takes over the signals, for the rest of the program's life.
pub(crate) fn watch() -> io::Result<()> {
    let mut state = state();
    if !state.is_watching {
        // The handlers are installed by the thread, so that there are none without it.
        let (report, reported) = mpsc::channel();
        in_background(move || match platform::arriving_signals() {
            Ok(signals) => {
                let _ = report.send(Ok(()));
                signals.for_each(handle);
            }
            Err(cause) => drop(report.send(Err(cause))),
        })?;
        reported.recv().map_err(io::Error::other)??;
        state.is_watching = true;
    }
    Ok(())
}

fn handle(signal: c_int) {
    // The lock is held to the end, so that nothing new is made after the cleaning up.
    let mut state = state();
    if signal == SIGINT && state.call(Occasion::CtrlC) > 0 {
        state.end_of_double_press = Some(Instant::now() + DOUBLE_PRESS);
    } else if signal != SIGINT || Some(Instant::now()) > state.end_of_double_press {
        state.call(Occasion::Termination);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn add(&mut self, occasion: Occasion, action: impl Fn() + Send + 'static) -> Hook {
        self.next_key += 1;
        self.hooks.insert(self.next_key, (occasion, Box::new(action)));
        Hook(self.next_key)
    }

    /// Calls the hooks for this occasion, the latest first, and counts them.
    fn call(&self, occasion: Occasion) -> usize {
        let due = self.hooks.values().rev().filter(|(when, _)| *when == occasion);
        due.inspect(|(_, action)| action()).count()
    }
}

#[cfg(unix)]
mod platform {
    use std::ffi::c_int;
    use std::fs::File;
    use std::{io, iter, mem, ptr};

    use nix::libc;
    use nix::sys::signal::{SigSet, Signal};
    use nix::unistd::{getpgrp, tcgetpgrp};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    const ENDING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// These stop a program that touches the terminal from the background. Left to the system,
    /// they would stop it in the middle of cleaning up, and `kill` after Ctrl-Z would not end it.
    const STOPPING: [c_int; 2] = [SIGTTIN, SIGTTOU];

    /// The signals that end a program.
    pub(super) fn arriving_signals() -> io::Result<impl Iterator<Item = c_int>> {
        // A signal that is ignored, as by `nohup`, stays so. One that has a handler is left to
        // that, unless it is Ctrl-C.
        let is_heeded = |&signal: &c_int| match action(signal) {
            libc::SIG_IGN => false,
            action => action == libc::SIG_DFL || signal == SIGINT,
        };
        let mut signals = Signals::new(ENDING.into_iter().chain(STOPPING).filter(is_heeded))?;
        // This thread may have last words to write from the background, and must not wait there in
        // the handler of Ctrl-Z.
        (Signal::SIGTTOU | Signal::SIGTSTP).thread_block()?;
        Ok(iter::from_fn(move || {
            signals.forever().find(|signal| {
                if STOPPING.contains(signal) && is_in_background() {
                    let _ = emulate_default_handler(*signal);
                }
                ENDING.contains(signal)
            })
        }))
    }

    /// Whether the shell has given the terminal to another job.
    pub(crate) fn is_in_background() -> bool {
        let foreground = File::open("/dev/tty").and_then(|terminal| Ok(tcgetpgrp(terminal)?));
        foreground.is_ok_and(|group| group != getpgrp())
    }

    /// Keeps an ignored SIGINT even from a handler that a library installs. It holds for this
    /// thread, and for those that it starts afterwards.
    pub(crate) fn block_ctrl_c_if_ignored() {
        if action(SIGINT) == libc::SIG_IGN {
            let _ = SigSet::from(Signal::SIGINT).thread_block();
        }
    }

    #[allow(unsafe_code)]
    fn action(signal: c_int) -> libc::sighandler_t {
        // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, ptr::null(), &raw mut action);
            action.sa_sigaction
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::ffi::c_int;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;
    use std::{io, iter, thread};

    use signal_hook::consts::SIGINT;

    /// There is only Ctrl-C here, and no way to wait for it.
    pub(super) fn arriving_signals() -> io::Result<impl Iterator<Item = c_int>> {
        let pressed = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, Arc::clone(&pressed))?;
        Ok(iter::repeat_with(move || {
            while !pressed.swap(false, Ordering::SeqCst) {
                thread::sleep(Duration::from_millis(20));
            }
            SIGINT
        }))
    }
}
