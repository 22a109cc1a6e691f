//! The modes of the terminal, which a prompt changes and must not leave changed.

pub(super) use platform::{EchoOff, restore_at_signal};

#[cfg(unix)]
mod platform {
    use std::io;

    use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};

    use crate::input::suspension::Suspension;
    use crate::signals::{self, Hook};

    /// If a signal ends the program while the hook lives, the terminal gets the modes that it has
    /// now. Then `reset` is called, for those that an escape sequence has set.
    pub fn restore_at_signal(reset: fn()) -> io::Result<Option<Hook>> {
        signals::watch()?;
        let modes = tcgetattr(io::stdin())?;
        Ok(Some(Hook::on_termination(move || {
            // After Ctrl-Z, the terminal is the shell's.
            if !signals::is_in_background() {
                let _ = set(&modes);
                reset();
            }
        })))
    }

    /// The terminal shows nothing of what is typed, for as long as this lives.
    pub struct EchoOff {
        before: Termios,
        _restoring_at_signal: Option<Hook>,
        suspension: Option<Suspension>,
    }

    impl EchoOff {
        /// The end of a line is still shown.
        pub fn for_a_line() -> io::Result<Self> {
            Self::with(|flags| flags.insert(LocalFlags::ECHONL))
        }

        /// Each key is handed over without waiting for Enter.
        pub fn for_keys() -> io::Result<Self> {
            Self::with(|flags| flags.remove(LocalFlags::ICANON))
        }

        fn with(change: fn(&mut LocalFlags)) -> io::Result<Self> {
            let (before, hook) = (tcgetattr(io::stdin())?, restore_at_signal(|| ())?);
            let mut silent = before.clone();
            silent.local_flags.remove(LocalFlags::ECHO);
            change(&mut silent.local_flags);
            let suspension = Some(Suspension::between(before.local_flags, silent.local_flags));
            set(&silent)?;
            Ok(Self { before, _restoring_at_signal: hook, suspension })
        }
    }

    impl Drop for EchoOff {
        fn drop(&mut self) {
            self.suspension.take();
            let _ = set(&self.before);
        }
    }

    fn set(modes: &Termios) -> nix::Result<()> {
        tcsetattr(io::stdin(), SetArg::TCSANOW, modes)
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use crate::signals::Hook;

    /// The only signal here is Ctrl-C, and the line editor reads that as a key.
    pub fn restore_at_signal(_reset: fn()) -> io::Result<Option<Hook>> {
        Ok(None)
    }

    pub struct EchoOff;

    impl EchoOff {
        pub fn for_a_line() -> io::Result<Self> {
            Err(io::Error::other("typing cannot be hidden while the output is redirected"))
        }
    }
}
