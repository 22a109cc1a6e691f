//! A sign of life during a long search.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::waiting::in_background;

/// A quick answer should not flash a bar.
const QUIET_START: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// One line on standard error that is redrawn in place, and wiped when this is dropped.
#[derive(Debug)]
pub(crate) struct ProgressBar {
    line: Arc<Mutex<Line>>,
    /// Dropping this wakes the thread that draws, so that it ends.
    _ticker: mpsc::Sender<()>,
}

#[derive(Debug, Default)]
struct Line {
    message: String,
    is_drawn: bool,
}

impl ProgressBar {
    pub(crate) fn new(is_visible: bool) -> Self {
        let (line, (ticker, dropped)) = (Arc::<Mutex<Line>>::default(), mpsc::channel());
        if is_visible && io::stderr().is_terminal() {
            let (line, started) = (Arc::clone(&line), Instant::now());
            // Without the thread there is no bar, and the work goes on.
            let _ = in_background(move || {
                let mut pause = QUIET_START;
                while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    lock(&line).draw(started.elapsed());
                    pause = TICK;
                }
            });
        }
        Self { line, _ticker: ticker }
    }

    pub(crate) fn show(&self, message: String) {
        lock(&self.line).message = message;
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        let mut line = lock(&self.line);
        line.message.clear();
        if line.is_drawn {
            overwrite("");
        }
    }
}

impl Line {
    fn draw(&mut self, elapsed: Duration) {
        if !self.message.is_empty() {
            overwrite(&format!("{:>4} {}", short(elapsed), self.message));
            self.is_drawn = true;
        }
    }
}

fn lock(line: &Mutex<Line>) -> MutexGuard<'_, Line> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cursor is left at the start of the line. At its end, the echo of Ctrl-C would wrap and
/// leave the line behind. Even a dumb terminal can do this.
fn overwrite(text: &str) {
    let columns = terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0);
    let width = usize::from(columns).saturating_sub(1);
    let _ = io::stderr().write_all(format!("\r{text:width$.width$}\r").as_bytes());
}

fn short(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..120 => format!("{seconds}s"),
        seconds @ ..7200 => format!("{}m", seconds / 60),
        seconds => format!("{}h", seconds / 3600),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_fits_its_four_columns() {
        let times = [119, 120, 7199, 7200].map(|seconds| short(Duration::from_secs(seconds)));
        assert_eq!(times, ["119s", "2m", "119m", "2h"]);
    }
}
