//! A time limit. A sitting only passes it on, and never looks at a clock.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

const RANGE: &str = "expected a number from 0.01 to 1000000";

/// A time limit from 0.01 to 1,000,000 seconds.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(try_from = "f64")]
pub struct Seconds(f64);

impl Seconds {
    /// This many seconds, and at least one.
    pub const fn whole(seconds: u16) -> Self {
        Self((seconds as f64).max(1.0))
    }

    /// The same time for a clock.
    pub fn duration(self) -> Duration {
        Duration::from_secs_f64(self.0)
    }
}

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim().parse::<f64>().or(Err(RANGE))?.try_into()
    }
}

impl TryFrom<f64> for Seconds {
    type Error = String;

    fn try_from(seconds: f64) -> Result<Self, String> {
        (0.01..=1e6).contains(&seconds).then_some(Self(seconds)).ok_or(RANGE.into())
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
