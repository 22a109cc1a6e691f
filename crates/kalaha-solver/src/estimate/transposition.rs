//! The transposition table of the estimates: what earlier searches found for a position. Unlike the
//! prover's table it may mistake one position for another, about once in four billion look-ups.

use crate::packed::{Row, Sides};
use crate::system::memory;

const FIRST_SLOTS: usize = 1 << 8;

/// That is 3 MiB, which every budget leaves room for.
const MOST_SLOTS: usize = 1 << 18;

/// The result of searching one position.
#[derive(Clone, Copy, Debug)]
pub(super) struct EstimateEntry {
    pub gain: i32,
    pub kind: Kind,
    pub depth: i16,
    /// The move to try first.
    pub house: u8,
}

/// How an entry's gain relates to what a wider window would have found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    AtMost,
    Exactly,
    AtLeast,
}

impl EstimateEntry {
    /// Whether it answers a search of this depth and window.
    #[inline]
    pub fn suffices(self, depth: i32, alpha: i32, beta: i32) -> bool {
        i32::from(self.depth) >= depth
            && match self.kind {
                Kind::AtMost => self.gain <= alpha,
                Kind::Exactly => true,
                Kind::AtLeast => self.gain >= beta,
            }
    }
}

/// A hash of a position: its low half chooses a slot, and its high half is kept there.
#[derive(Clone, Copy, Debug)]
pub(super) struct EstimateKey(u64);

impl EstimateKey {
    #[inline]
    pub fn of<R: Row>(sides: Sides<R>) -> Self {
        Self(sides.hash(0))
    }

    fn check(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

#[derive(Debug)]
pub(super) struct EstimateTable {
    slots: Vec<Option<(u32, EstimateEntry)>>,
    stores: usize,
}

impl Default for EstimateTable {
    fn default() -> Self {
        Self { slots: vec![None; FIRST_SLOTS], stores: 0 }
    }
}

impl EstimateTable {
    #[inline]
    pub fn get(&self, key: EstimateKey) -> Option<EstimateEntry> {
        let (check, entry) = self.slots[self.index(key)]?;
        (check == key.check()).then_some(entry)
    }

    /// An entry of another position keeps its slot if it was searched much deeper. Its depth is
    /// lowered each time, so that no entry stays for ever.
    #[inline]
    pub fn store(&mut self, key: EstimateKey, entry: EstimateEntry) {
        self.stores = self.stores.saturating_add(1);
        let index = self.index(key);
        match &mut self.slots[index] {
            Some((check, old)) if *check != key.check() && old.depth / 2 > entry.depth => {
                old.depth -= old.depth / 16 + 1;
            }
            slot => *slot = Some((key.check(), entry)),
        }
    }

    /// Grows in step with the entries stored so far, as far as the system grants the memory.
    pub fn grow(&mut self) {
        while self.slots.len() < MOST_SLOTS.min(self.stores.saturating_mul(2))
            && memory::check_available(2 * size_of_val(self.slots.as_slice()) as u64).is_ok()
            && self.slots.try_reserve_exact(self.slots.len()).is_ok()
        {
            // The index gains a bit, so each entry is now looked for either in its old slot or in
            // the copy of it.
            self.slots.extend_from_within(..);
        }
    }

    #[inline]
    fn index(&self, key: EstimateKey) -> usize {
        key.0 as usize & (self.slots.len() - 1)
    }
}
