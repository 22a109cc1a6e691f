//! Threads that only wait, and waiting for them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Starts a thread with a small stack, so that it can still start when memory is short.
pub(crate) fn in_background(wait: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(256 << 10).spawn(wait).map(drop)
}

/// Why a wait for another thread came to nothing.
pub(crate) enum NoReply {
    Stopped,
    TimedOut,
    Gone,
}

/// Waits for a reply, but not past `deadline` or once `stop` is raised.
pub(crate) fn wait_for<T>(
    replies: &Receiver<T>,
    deadline: Option<Instant>,
    stop: &AtomicBool,
) -> Result<T, NoReply> {
    const GLANCE: Duration = Duration::from_millis(20);
    while !stop.load(Ordering::Relaxed) {
        let left = deadline.map_or(GLANCE, |end| end.saturating_duration_since(Instant::now()));
        match replies.recv_timeout(left.min(GLANCE)) {
            Ok(reply) => return Ok(reply),
            Err(RecvTimeoutError::Disconnected) => return Err(NoReply::Gone),
            Err(RecvTimeoutError::Timeout) if left.is_zero() => return Err(NoReply::TimedOut),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err(NoReply::Stopped)
}
