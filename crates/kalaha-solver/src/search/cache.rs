//! The transposition table: proved bounds of positions that were searched before.
//!
//! An entry is one machine word, so threads share the cache without locks. It may forget a
//! position, but cannot confuse two: its bucket and its tag together spell out the exact rank.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;
use zerocopy::FromBytes;

use super::bounds::Bounds;
use crate::prefetch::prefetch;
use crate::{Control, MemoryError, memory};

/// The entries among which a position may be; together they lie within one line of memory.
type Bucket = [AtomicU64; 4];

const TAG_BITS: u32 = 42;

/// The name of a position in the cache: its low bits choose the bucket, and the rest are the tag.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key(pub u64);

/// From the top: the tag, the logarithm of the work that it saves, and a byte for each bound.
/// The work is never 0, so a word of zeros is a free place.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(tag: u64, work: u64, bounds: Bounds) -> Self {
        Self(
            tag << (64 - TAG_BITS)
                | work << 16
                | (bounds.lower as u64) << 8
                | !(bounds.upper as u8) as u64,
        )
    }

    fn tag(self) -> u64 {
        self.0 >> (64 - TAG_BITS)
    }

    fn work(self) -> u64 {
        self.0 >> 16 & 0x3F
    }

    /// The upper bound is kept inverted, so that a free place reads as knowing nothing.
    fn bounds(self) -> Bounds {
        Bounds { lower: i32::from((self.0 >> 8) as u8), upper: i32::from(!self.0 as u8) }
    }
}

/// The memory of the cache.
#[derive(Debug)]
pub(super) struct CacheMemory(MmapMut);

impl CacheMemory {
    /// `bytes` must be a power of two.
    pub fn new(bytes: u64) -> Result<Self, MemoryError> {
        memory::check_available(bytes)?;
        memory::zeroed(bytes).map(Self)
    }

    pub fn bytes(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn open(&mut self) -> Cache<'_> {
        let buckets =
            <[Bucket]>::mut_from_bytes(&mut self.0).expect("whole pages hold whole buckets");
        Cache { bucket_bits: buckets.len().ilog2(), buckets }
    }

    /// Moves to a larger memory, unless the stop signal comes first.
    pub fn grow(&mut self, bytes: u64, control: Control<'_>) -> Result<(), MemoryError> {
        let mut larger = Self::new(bytes)?;
        let (old, new) = (self.open(), larger.open());
        for (index, bucket) in (0..).zip(old.buckets) {
            if control.is_stopped() {
                return Ok(());
            }
            for entry in bucket.iter().map(read).filter(|entry| entry.work() > 0) {
                new.write(
                    Key(entry.tag() << old.bucket_bits | index),
                    entry.bounds(),
                    entry.work(),
                );
            }
        }
        *self = larger;
        Ok(())
    }
}

/// The cache, as the threads of a search see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cache<'a> {
    buckets: &'a [Bucket],
    bucket_bits: u32,
}

impl Cache<'_> {
    /// The key of the position with this number, unless the number is too long for an entry.
    #[inline]
    pub fn key(self, number: u64) -> Option<Key> {
        // Folding high bits into low ones spreads neighbours over the buckets. It can be undone
        // and makes no number longer, so different numbers keep different keys.
        let key = number ^ (number >> 12).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 52;
        (key >> self.bucket_bits >> TAG_BITS == 0).then_some(Key(key))
    }

    #[inline]
    pub fn prefetch(self, key: Key) {
        prefetch(self.bucket(key), 0);
    }

    #[inline]
    pub fn bounds(self, key: Key, seeds: i32) -> Bounds {
        let tag = key.0 >> self.bucket_bits;
        let entries = self.bucket(key).iter().map(read);
        let found =
            entries.fold(0, |found, entry| found.max(if entry.tag() == tag { entry.0 } else { 0 }));
        let bounds = Entry(found).bounds();
        Bounds { upper: bounds.upper.min(seeds), ..bounds }
    }

    /// Records bounds that took so many nodes to prove.
    #[inline]
    pub fn store(self, key: Key, bounds: Bounds, nodes: u64) {
        self.write(key, bounds, u64::from((nodes | 1).ilog2() + 1).min(0x3F));
    }

    /// Replaces the position's own entry, or else the one that is cheapest to prove again.
    #[inline]
    fn write(self, key: Key, bounds: Bounds, work: u64) {
        let tag = key.0 >> self.bucket_bits;
        let bucket = self.bucket(key);
        let worth = |entry: Entry| if entry.tag() == tag { 0 } else { entry.work() + 1 };
        let places =
            bucket.iter().enumerate().map(|(place, word)| worth(read(word)) << 8 | place as u64);
        let place = places.fold(u64::MAX, u64::min) as usize % bucket.len();
        bucket[place].store(Entry::new(tag, work, bounds).0, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)]
    }
}

#[inline]
fn read(word: &AtomicU64) -> Entry {
    Entry(word.load(Relaxed))
}
