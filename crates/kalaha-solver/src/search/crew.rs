//! Keeps threads out of each other's way.
//!
//! All threads search the same tree and share the cache. A thread that finds another at work on a
//! move puts that move off until it has tried the rest, and then mostly finds the answer in the
//! cache. This is Weill's ABDADA. The signs are only advice, so a lost one does no harm.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SIGNS: usize = 1 << 10;

/// Signs that say which positions are being searched.
#[derive(Debug)]
pub(super) struct Crew([AtomicU64; SIGNS]);

impl Crew {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SIGNS])
    }

    pub fn is_busy(&self, number: u64) -> bool {
        self.sign(number).load(Relaxed) == number
    }

    pub fn enter(&self, number: u64) {
        self.sign(number).store(number, Relaxed);
    }

    pub fn leave(&self, number: u64) {
        self.sign(number).store(0, Relaxed);
    }

    fn sign(&self, number: u64) -> &AtomicU64 {
        &self.0[(number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SIGNS.ilog2())) as usize]
    }
}
