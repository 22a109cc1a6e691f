//! Adding up the progress of work that branches, on any number of threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::control::Control;
use super::error::SolveError;

/// Progress is reported to the caller in this many equal units, called marks.
const MARKS: u64 = 10_000;
/// Inside the solver it is counted in steps, which are much finer than marks, so that even a small
/// branch of the search gets some.
const STEPS_PER_MARK: u64 = 1 << 10;

/// Tells the caller how much of a search is done.
pub struct Meter<'a> {
    control: Control<'a>,
    done: AtomicU64,
    /// The last mark that the caller has heard of.
    reported: Mutex<u64>,
}

impl<'a> Meter<'a> {
    pub const fn new(control: Control<'a>) -> Self {
        Self { control, done: AtomicU64::new(0), reported: Mutex::new(0) }
    }

    /// All the steps of the search, for the piece of work at its top.
    pub const fn steps(&self) -> Steps<'_> {
        Steps::new(self, MARKS * STEPS_PER_MARK)
    }

    fn add(&self, steps: u64) {
        let before = self.done.fetch_add(steps, Ordering::Relaxed);
        let mark = (before + steps) / STEPS_PER_MARK;
        if mark > before / STEPS_PER_MARK {
            let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
            *reported = mark.max(*reported);
            self.control.report(*reported, MARKS);
        }
    }
}

/// The share of the whole progress that one piece of work stands for. The work passes some of its
/// steps on to the smaller pieces that it is made of. Those that it keeps count as done when this
/// value is dropped, so a branch that is pruned moves the progress on too.
pub struct Steps<'a> {
    meter: &'a Meter<'a>,
    count: u64,
    left: AtomicU64,
}

impl<'a> Steps<'a> {
    const fn new(meter: &'a Meter<'a>, count: u64) -> Self {
        Self { meter, count, left: AtomicU64::new(count) }
    }

    /// Splits off the fraction `part / whole` of the steps that this began with, rounded down, or
    /// all that are left if those are fewer.
    pub fn take(&self, part: u64, whole: u64) -> Self {
        let wanted = self.count.saturating_mul(part);
        if wanted < whole.max(1) {
            return self.none();
        }
        let wanted = wanted / whole.max(1);
        let take = |left: u64| Some(left.saturating_sub(wanted));
        let left = self.left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        Self::new(self.meter, left.map_or(0, |left| left.min(wanted)))
    }

    /// No steps, for work that is too quick to count but must still be able to stop.
    pub const fn none(&self) -> Self {
        Self::new(self.meter, 0)
    }

    pub const fn control(&self) -> Control<'a> {
        self.meter.control
    }

    pub fn check_stop(&self) -> Result<(), SolveError> {
        self.meter.control.check_stop()
    }
}

impl Drop for Steps<'_> {
    fn drop(&mut self) {
        let left = *self.left.get_mut();
        if left > 0 && !std::thread::panicking() && self.check_stop().is_ok() {
            self.meter.add(left);
        }
    }
}
