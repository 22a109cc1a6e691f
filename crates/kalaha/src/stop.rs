//! Stopping a search by the clock or by Ctrl-C. The solver itself knows neither.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;
use std::{fmt, io, thread};

use game_console::{Exit, number_in};
use serde::{Deserialize, Serialize};
use signal_hook::{SigId, consts::SIGINT, flag, low_level};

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

/// A flag that is raised when time is up, or by Ctrl-C.
pub struct StopSignal {
    raised: Arc<AtomicBool>,
    /// Dropping this wakes the timer's thread, so that none outlives its search.
    _timer: mpsc::Sender<()>,
    ctrl_c: Option<CtrlC>,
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
        Ok(Self { raised, _timer: timer, ctrl_c: None })
    }

    /// While this signal lives, Ctrl-C raises its flag and does not end the program.
    pub fn or_ctrl_c(mut self) -> Result<Self, Exit> {
        let refuse = |cause| Exit::Failure(format!("cannot listen for Ctrl-C: {cause}"));
        self.ctrl_c = Some(CtrlC::catch(Arc::clone(&self.raised)).map_err(refuse)?);
        Ok(self)
    }

    /// For a search within a game. Someone at the keyboard wants the prompt back, with the game
    /// unharmed; a script is meant to end.
    pub fn in_play(limit: Option<Seconds>, is_attended: bool) -> Result<Self, Exit> {
        let signal = Self::after(limit)?;
        if is_attended { signal.or_ctrl_c() } else { Ok(signal) }
    }

    pub fn flag(&self) -> &AtomicBool {
        &self.raised
    }
}

/// Ctrl-C is caught for as long as this lives.
struct CtrlC(SigId);

/// A handler cannot be taken off again, so one stays and acts as the default while this is set.
static ENDS_THE_PROGRAM: OnceLock<Arc<AtomicBool>> = OnceLock::new();

impl CtrlC {
    fn catch(raised: Arc<AtomicBool>) -> io::Result<Self> {
        let is_first = ENDS_THE_PROGRAM.get().is_none();
        let ends_the_program = ENDS_THE_PROGRAM.get_or_init(Arc::default);
        ends_the_program.store(false, Ordering::SeqCst);
        if is_first {
            flag::register_conditional_default(SIGINT, Arc::clone(ends_the_program))?;
        }
        flag::register(SIGINT, raised).map(Self)
    }
}

impl Drop for CtrlC {
    fn drop(&mut self) {
        ENDS_THE_PROGRAM.get_or_init(Arc::default).store(true, Ordering::SeqCst);
        low_level::unregister(self.0);
    }
}
