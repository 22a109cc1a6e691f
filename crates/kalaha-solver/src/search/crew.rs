//! Keeps provers out of each other's way.
//!
//! All provers search the same tree and share the cache. A prover that finds another at work on a
//! move puts that move off until it has tried the rest, and then mostly finds the answer in the
//! cache. This is Weill's ABDADA. The signs are only advice, so a lost one does no harm.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cache::Key;

const POSTS: usize = 1 << 10;

/// Posts that show the keys of the positions that are being searched.
#[derive(Debug)]
pub(super) struct Crew([AtomicU64; POSTS]);

impl Crew {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; POSTS])
    }

    pub fn is_busy(&self, key: Key) -> bool {
        self.post(key).load(Relaxed) == key.0
    }

    /// Marks a position as busy until the sign is dropped.
    pub fn enter(&self, key: Key) -> Sign<'_> {
        self.post(key).store(key.0, Relaxed);
        Sign(self.post(key))
    }

    fn post(&self, key: Key) -> &AtomicU64 {
        &self.0[key.0 as usize % POSTS]
    }
}

/// Says that a prover is at work on a position.
pub(super) struct Sign<'a>(&'a AtomicU64);

impl Drop for Sign<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
