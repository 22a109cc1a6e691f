//! Where seeds come from: chance, the calendar, or the game before.

use std::hash::{BuildHasher, RandomState};

use chrono::{Datelike, Local};

/// A seed that differs from run to run: short enough to type again, and with far more values
/// than the largest game has secrets.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000_000
}

/// Today's date as a seed, such as 20261226. It is the same for everyone who has that date.
pub fn daily_seed() -> u64 {
    let today = Local::now();
    u64::from(today.year_ce().1) * 10_000 + u64::from(today.month() * 100 + today.day())
}

/// The seed of the game after this one. After a daily game, the next number would give away
/// tomorrow's.
pub const fn next_seed(seed: u64, is_daily: bool) -> u64 {
    if is_daily { seed.wrapping_mul(1000) } else { seed.wrapping_add(1) }
}

/// Today's date, such as `2026-12-26`.
pub fn today() -> String {
    Local::now().date_naive().to_string()
}
