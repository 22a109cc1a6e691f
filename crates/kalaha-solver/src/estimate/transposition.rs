//! The transposition table of the estimates: what earlier searches found for a position.
//!
//! An entry is one machine word, so threads use the table without locks. Unlike the prover's table
//! it may mistake one position for another, about once in sixteen million look-ups.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::packed::{Row, Sides};
use crate::system::{memory, prefetch};

const FIRST_SLOTS: usize = 1 << 8;

/// That is 2 MiB, which every budget leaves room for.
const MOST_SLOTS: usize = 1 << 18;

/// The bits of a word that hold an entry. The others hold those of its position's key.
const ENTRY_BITS: u32 = 40;

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct EstimateEntry {
    pub gain: i32,
    pub kind: Kind,
    pub depth: i32,
    /// The move to try first.
    pub house: u8,
}

/// How an entry's gain relates to what a wider window would have found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    AtMost = 1,
    Exactly = 2,
    AtLeast = 3,
}

impl EstimateEntry {
    pub const MOST_DEPTH: i32 = (1 << 12) - 1;

    /// Added to a gain, so that none is negative.
    const GAIN_OFFSET: i32 = 1 << 21;

    /// Whether it answers a search of this depth and window.
    #[inline]
    pub fn suffices(self, depth: i32, alpha: i32, beta: i32) -> bool {
        self.depth >= depth
            && match self.kind {
                Kind::AtMost => self.gain <= alpha,
                Kind::Exactly => true,
                Kind::AtLeast => self.gain >= beta,
            }
    }

    /// From the highest bit down: 22 bits of the gain, 12 of the depth, 4 of the house and 2 of the
    /// kind.
    #[inline]
    fn to_bits(self) -> u64 {
        let gain = (self.gain + Self::GAIN_OFFSET) as u64;
        gain << 18 | (self.depth as u64) << 6 | u64::from(self.house) << 2 | self.kind as u64
    }

    /// The reverse of [`Self::to_bits`], or `None` for a free slot.
    #[inline]
    fn from_bits(word: u64) -> Option<Self> {
        let kinds = [None, Some(Kind::AtMost), Some(Kind::Exactly), Some(Kind::AtLeast)];
        let field = |lowest: u32, bits: u32| (word >> lowest & ((1 << bits) - 1)) as i32;
        Some(Self {
            kind: kinds[field(0, 2) as usize]?,
            house: field(2, 4) as u8,
            depth: field(6, 12),
            gain: field(18, 22) - Self::GAIN_OFFSET,
        })
    }
}

/// A hash of a position: its low bits choose a slot, and its high bits are kept there.
#[derive(Clone, Copy, Debug)]
pub(super) struct EstimateKey(pub u64);

impl EstimateKey {
    #[inline]
    pub fn of<R: Row>(sides: Sides<R>) -> Self {
        Self(sides.hash(0))
    }

    #[inline]
    fn is_in(self, word: u64) -> bool {
        word >> ENTRY_BITS == self.0 >> ENTRY_BITS
    }
}

#[derive(Debug)]
pub(super) struct EstimateTable(Vec<AtomicU64>);

impl Default for EstimateTable {
    fn default() -> Self {
        Self((0..FIRST_SLOTS).map(|_| AtomicU64::new(0)).collect())
    }
}

impl EstimateTable {
    /// Starts to fetch the slot from memory.
    #[inline]
    pub fn prefetch(&self, key: EstimateKey) {
        prefetch(std::slice::from_ref(self.slot(key)), 0);
    }

    #[inline]
    pub fn get(&self, key: EstimateKey) -> Option<EstimateEntry> {
        let word = self.slot(key).load(Relaxed);
        EstimateEntry::from_bits(word).filter(|_| key.is_in(word))
    }

    /// An entry of another position keeps its slot if it was searched much deeper. Its depth is
    /// lowered each time, so that no entry stays for ever.
    #[inline]
    pub fn store(&self, key: EstimateKey, entry: EstimateEntry) {
        let word = self.slot(key).load(Relaxed);
        let (owner, entry) = match EstimateEntry::from_bits(word) {
            Some(old) if !key.is_in(word) && old.depth / 2 > entry.depth => {
                (word, EstimateEntry { depth: old.depth - old.depth / 16 - 1, ..old })
            }
            _ => (key.0, entry),
        };
        self.slot(key).store(owner >> ENTRY_BITS << ENTRY_BITS | entry.to_bits(), Relaxed);
    }

    /// Grows in step with the `nodes` searched so far, as far as the system grants the memory.
    pub fn grow(&mut self, nodes: u64) {
        let slots = &mut self.0;
        while (slots.len() as u64) < nodes.saturating_mul(2).min(MOST_SLOTS as u64)
            && memory::check_available(2 * size_of_val(slots.as_slice()) as u64).is_ok()
            && slots.try_reserve_exact(slots.len()).is_ok()
        {
            // The index gains a bit, so each entry is now looked for either in its old slot or in
            // the copy of it.
            for index in 0..slots.len() {
                slots.push(slots[index].load(Relaxed).into());
            }
        }
    }

    #[inline]
    fn slot(&self, key: EstimateKey) -> &AtomicU64 {
        &self.0[key.0 as usize & (self.0.len() - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::networks::evaluation::SEED;

    #[test]
    fn the_largest_entries_come_back_whole_and_only_for_their_own_key() {
        let (mut table, most) = (EstimateTable::default(), i32::from(u16::MAX) * SEED);
        let (key, neighbor) = (EstimateKey(u64::MAX), EstimateKey(u64::MAX >> 1));
        for (gain, kind) in [(most, Kind::AtLeast), (-most, Kind::AtMost), (0, Kind::Exactly)] {
            let entry = EstimateEntry { gain, kind, depth: EstimateEntry::MOST_DEPTH, house: 15 };
            table.store(key, entry);
            table.grow(1000);
            assert_eq!([key, neighbor].map(|key| table.get(key)), [Some(entry), None]);
        }
        assert_eq!(table.get(EstimateKey(0)), None);
    }
}
