//! Stopping a search by the clock or by Ctrl-C. The solver itself knows neither.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fmt, thread};

use game_console::{Exit, number_in};
use serde::{Deserialize, Serialize};

/// A time limit that is neither nothing nor absurd.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(try_from = "f64")]
pub struct Seconds(f64);

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        number_in(0.01..=1e6)(text).map(Self)
    }
}

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        seconds.to_string().parse()
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A flag that is raised when time is up.
pub struct StopSignal {
    raised: Arc<AtomicBool>,
    /// Dropping this wakes the timer's thread, so that none outlives its search.
    _timer: mpsc::Sender<()>,
}

impl StopSignal {
    pub fn after(limit: Option<Seconds>) -> Result<Self, Exit> {
        let raised = Arc::new(AtomicBool::new(false));
        let (timer, dropped) = mpsc::channel();
        if let Some(Seconds(seconds)) = limit {
            let raised = Arc::clone(&raised);
            let wait = move || {
                let _ = dropped.recv_timeout(Duration::from_secs_f64(seconds));
                raised.store(true, Ordering::Relaxed);
            };
            let started = thread::Builder::new().spawn(wait);
            started.map_err(|cause| Exit::Failure(format!("cannot start a timer: {cause}")))?;
        }
        Ok(Self { raised, _timer: timer })
    }

    /// From now on Ctrl-C raises the flag, and no longer ends the program.
    pub fn or_ctrl_c(self) -> Result<Self, Exit> {
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&self.raised))
            .map_err(|cause| Exit::Failure(format!("cannot listen for Ctrl-C: {cause}")))?;
        Ok(self)
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.raised
    }
}
