//! Stopping a search by the clock or by Ctrl-C. A solver itself knows neither.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use crate::signals::Hook;
use crate::waiting::{in_background, wait_for};
use crate::{Exit, Seconds, failure};

/// A flag that is raised when time is up, or by Ctrl-C.
#[derive(Debug)]
pub struct StopSignal {
    flags: Arc<Flags>,
    /// Dropping this wakes the timer's thread, so that none outlives its search.
    _timer: mpsc::Sender<()>,
    _ctrl_c: Option<Hook>,
}

#[derive(Debug, Default)]
struct Flags {
    raised: AtomicBool,
    interrupted: AtomicBool,
}

impl StopSignal {
    /// A signal that is raised after `limit`, if there is one.
    ///
    /// # Errors
    /// If the timer's thread cannot be started.
    pub fn after(limit: Option<Seconds>) -> Result<Self, Exit> {
        let flags = Arc::<Flags>::default();
        let (timer, dropped) = mpsc::channel();
        if let Some(limit) = limit {
            let flags = Arc::clone(&flags);
            let wait = move || {
                let _ = dropped.recv_timeout(limit.duration());
                flags.raised.store(true, Ordering::Relaxed);
            };
            let started = in_background(wait);
            started.map_err(|cause| Exit::Failure(format!("cannot start a timer: {cause}")))?;
        }
        Ok(Self { flags, _timer: timer, _ctrl_c: None })
    }

    /// While this signal lives, Ctrl-C raises its flag and does not end the program.
    ///
    /// # Errors
    /// If the system does not allow that.
    pub fn or_ctrl_c(self) -> Result<Self, Exit> {
        let flags = Arc::clone(&self.flags);
        let hook = Hook::on_ctrl_c(move || {
            flags.interrupted.store(true, Ordering::SeqCst);
            flags.raised.store(true, Ordering::SeqCst);
        });
        let refuse = |cause| Exit::Failure(format!("cannot listen for Ctrl-C: {cause}"));
        Ok(Self { _ctrl_c: Some(hook.map_err(refuse)?), ..self })
    }

    /// The `items`, such as the lines of a pipe, until the flag is raised. That ends them even
    /// during the wait for one, since a thread fetches them, one item ahead.
    ///
    /// # Errors
    /// If the thread cannot be started.
    pub fn cut_short<T: Send + 'static>(
        &self,
        mut items: impl Iterator<Item = T> + Send + 'static,
    ) -> Result<impl Iterator<Item = T>, Exit> {
        let (sender, fetched) = mpsc::sync_channel(0);
        let fetch = move || drop(items.try_for_each(|item| sender.send(item)));
        in_background(fetch).map_err(failure::of_input)?;
        Ok(iter::from_fn(move || wait_for(&fetched, None, self.flag()).ok()))
    }

    /// The flag for a search to look at.
    pub fn flag(&self) -> &AtomicBool {
        &self.flags.raised
    }

    /// Whether Ctrl-C was pressed.
    pub fn was_interrupted(&self) -> bool {
        self.flags.interrupted.load(Ordering::SeqCst)
    }
}

impl AsRef<AtomicBool> for StopSignal {
    fn as_ref(&self) -> &AtomicBool {
        self.flag()
    }
}
