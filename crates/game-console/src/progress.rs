//! A sign of life during a long search.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressDrawTarget, ProgressStyle};

use crate::waiting::in_background;

/// A quick answer should not flash a bar.
const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(250);

/// One line on standard error that is redrawn in place, and wiped when this is dropped.
#[derive(Debug)]
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    started: Instant,
    /// Dropping this wakes the thread that ticks, so that it ends.
    _ticker: Option<mpsc::Sender<()>>,
}

impl ProgressBar {
    pub(crate) fn new(is_visible: bool) -> Self {
        let target =
            if is_visible { ProgressDrawTarget::stderr() } else { ProgressDrawTarget::hidden() };
        let style = ProgressStyle::with_template("{elapsed:>4} {wide_msg}");
        let bar = indicatif::ProgressBar::with_draw_target(None, target)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        Self { bar, started: Instant::now(), _ticker: None }
    }

    /// Shows `task` and the time so far, until there is something better to show.
    pub(crate) fn ticking(mut self, task: String) -> Self {
        if self.bar.is_hidden() {
            return self;
        }
        let (ticker, dropped) = mpsc::channel();
        let bar = self.bar.clone();
        let tick = move || {
            let mut pause = QUIET_START;
            while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                if bar.message().is_empty() {
                    bar.set_message(task.clone())
                } else {
                    bar.tick()
                }
                pause = TICK;
            }
        };
        // Without the thread, the bar still shows what it is told to.
        self._ticker = in_background(tick).ok().map(|()| ticker);
        self
    }

    /// Shows what is going on, when its end is not known.
    pub fn show(&self, message: String) {
        if self.started.elapsed() >= QUIET_START {
            self.bar.set_message(message);
        }
    }

    /// Shows how much of a task is done.
    pub fn show_part(&self, task: &str, done: u64, total: u64) {
        self.show(format!("{task} {}", gauge(done, total)));
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn gauge(done: u64, total: u64) -> String {
    let percent = (u128::from(done) * 100).checked_div(total.into()).unwrap_or(0).min(100);
    format!("[{:-<25}] {percent}%", "#".repeat(percent as usize / 4))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gauge_fills_in_proportion_and_never_spills() {
        assert_eq!(gauge(0, 0), "[-------------------------] 0%");
        assert_eq!(gauge(2, 5), "[##########---------------] 40%");
        assert_eq!(gauge(u64::MAX, 7), "[#########################] 100%");
    }

    #[test]
    fn nothing_shows_until_the_wait_is_long() {
        let shown_since = |started| {
            let bar = ProgressBar { bar: indicatif::ProgressBar::hidden(), started, _ticker: None };
            bar.show_part("Counting", 1, 1);
            bar.bar.message()
        };
        assert_eq!(shown_since(Instant::now() + Duration::from_secs(3600)), "");
        assert_eq!(shown_since(Instant::now() - QUIET_START), format!("Counting {}", gauge(1, 1)));
    }
}
