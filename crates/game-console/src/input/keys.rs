//! Noticing a key without reading it, so that nothing which is typed ahead is lost.

pub(crate) use platform::KeyWatch;

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::fd::AsFd;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

    use crate::input::modes::EchoOff;

    /// While this lives, the terminal shows no key, and hands each over without waiting for Enter.
    pub(crate) struct KeyWatch {
        _echo_off: Option<EchoOff>,
    }

    impl KeyWatch {
        /// If the terminal cannot be set, only Enter is noticed.
        pub(crate) fn start() -> Self {
            Self { _echo_off: EchoOff::for_keys().ok() }
        }

        pub(crate) fn is_any_waiting(&self) -> bool {
            let stdin = io::stdin();
            poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], PollTimeout::ZERO) == Ok(1)
        }
    }
}

#[cfg(not(unix))]
mod platform {
    // SAFETY: this function of the C runtime takes no argument, and only looks at the console.
    #[allow(unsafe_code)]
    unsafe extern "C" {
        safe fn _kbhit() -> std::ffi::c_int;
    }

    /// A Windows console shows no key until a line is read, so there is nothing to set.
    pub(crate) struct KeyWatch;

    impl KeyWatch {
        pub(crate) fn start() -> Self {
            Self
        }

        pub(crate) fn is_any_waiting(&self) -> bool {
            _kbhit() != 0
        }
    }
}
