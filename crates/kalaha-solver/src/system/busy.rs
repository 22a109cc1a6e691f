//! Keeps workers out of each other's way.
//!
//! All workers of a proof or an estimate search the same tree with the same transposition table. A worker that finds another
//! busy with a move puts that move off until it has tried the rest, and by then the other has
//! usually settled it. This is Weill's ABDADA. A claim is only advice, so it does no harm if one is
//! overwritten.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1 << 10;

/// The keys of the positions that are being searched.
#[derive(Debug)]
pub(crate) struct BusyTable([AtomicU64; SLOTS]);

impl BusyTable {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SLOTS])
    }

    pub fn contains(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Marks a position as busy until the claim is dropped.
    pub fn claim(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key, Relaxed);
        Claim(self.slot(key))
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

/// Says that a worker is searching a position.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
