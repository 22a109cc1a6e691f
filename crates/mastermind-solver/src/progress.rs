//! Adding up the progress of work that branches, on any number of threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::Control;

/// Tells the caller how many steps are done.
pub struct Meter<'a> {
    control: Control<'a>,
    total: u64,
    done: Mutex<u64>,
}

impl<'a> Meter<'a> {
    pub const fn new(control: Control<'a>, total: u64) -> Self {
        Self { control, total, done: Mutex::new(0) }
    }

    /// All of the steps.
    pub const fn whole(&self) -> Share<'_> {
        Share { meter: Some(self), steps: self.total, left: AtomicU64::new(self.total) }
    }
}

/// The steps that one piece of work stands for. It hands some on to the pieces that it is made of,
/// and the rest count as done when it is dropped, so work that is cut short is accounted for too.
#[derive(Default)]
pub struct Share<'a> {
    meter: Option<&'a Meter<'a>>,
    steps: u64,
    left: AtomicU64,
}

impl Share<'_> {
    /// Hands on `part` in `whole` of the steps, rounded down, as far as they last.
    pub fn take(&self, part: u64, whole: u64) -> Self {
        if self.steps * part < whole {
            return Self::default();
        }
        let wanted = self.steps * part / whole;
        let take = |left: u64| Some(left.saturating_sub(wanted));
        let left = self.left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        let steps = left.map_or(0, |left| left.min(wanted));
        Self { meter: self.meter, steps, left: AtomicU64::new(steps) }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        let left = *self.left.get_mut();
        if let Some(meter) = self.meter
            && left > 0
            && !std::thread::panicking()
            && meter.control.check_stop().is_ok()
        {
            let mut done = meter.done.lock().unwrap_or_else(PoisonError::into_inner);
            *done += left;
            meter.control.report(*done, meter.total);
        }
    }
}
