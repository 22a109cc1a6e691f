//! A search as the outside sees it: how far it has got, and when it is to stop.

use std::sync::atomic::{AtomicBool, Ordering};

/// The stop flag and the line of progress of one search. Dropping it ends both.
pub struct Watch {
    stop: Box<dyn AsRef<AtomicBool> + Sync>,
    show: Box<dyn Fn(String) + Sync>,
}

impl Watch {
    /// A watch that stops the search when `stop` is raised, and hands its progress to `show`.
    pub fn new(
        stop: impl AsRef<AtomicBool> + Sync + 'static,
        show: impl Fn(String) + Sync + 'static,
    ) -> Self {
        Self { stop: Box::new(stop), show: Box::new(show) }
    }

    /// The flag for the search to look at.
    pub fn stop(&self) -> &AtomicBool {
        (*self.stop).as_ref()
    }

    /// Whether the flag is raised.
    pub fn is_stopped(&self) -> bool {
        self.stop().load(Ordering::Relaxed)
    }

    /// Shows what is going on, when its end is not known.
    pub fn show(&self, task: impl Into<String>) {
        (self.show)(task.into());
    }

    /// Shows how much of a task is done.
    pub fn show_part(&self, task: &str, done: u64, total: u64) {
        self.show(format!("{task} {}", gauge(done, total)));
    }
}

/// In tenths of a percent, so that even a task of hours is seen to move.
fn gauge(done: u64, total: u64) -> String {
    let tenths = (u128::from(done) * 1000).checked_div(total.into()).unwrap_or(0).min(1000);
    format!("[{:-<25}] {}.{}%", "#".repeat(tenths as usize / 40), tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gauge_fills_in_proportion_and_never_spills() {
        assert_eq!(gauge(0, 0), "[-------------------------] 0.0%");
        assert_eq!(gauge(39, 10_000), "[-------------------------] 0.3%");
        assert_eq!(gauge(2, 5), "[##########---------------] 40.0%");
        assert_eq!(gauge(u64::MAX, 7), "[#########################] 100.0%");
    }
}
