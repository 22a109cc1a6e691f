//! The transposition table: proved bounds of positions that were searched before.
//!
//! An entry is one machine word, so threads use the table without locks. The table may forget a
//! position, but cannot confuse two: the bucket that an entry is in and the tag that it holds
//! together give the exact number of its position.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use zerocopy::FromBytes;

use crate::request::{Bounds, Fact, Stopped};
use crate::system::memory::{self, Pages};
use crate::system::prefetch;
use crate::{Control, MemoryError};

/// The four entries in which a position may be stored. They lie within one line of the processor's
/// cache.
type Bucket = [AtomicU64; 4];

const TAG_BITS: u32 = 42;

/// The name of a position in the table: its low bits choose the bucket, and the rest are the tag.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key(pub u64);

/// From the highest bit down: the tag, the logarithm of the nodes that the proof took, and a byte
/// for each bound. That logarithm, the *work*, is never 0, so a word of zeros is a free place.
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

/// The table, which owns its memory. A search works on its [`Entries`].
#[derive(Debug)]
pub(super) struct ProofTable {
    pages: Pages,
    /// Whether two bounds have contradicted each other. Nothing in it can be believed after that.
    is_contradicted: AtomicBool,
}

impl ProofTable {
    /// `bytes` must be a power of two, and hold a bucket.
    pub fn new(bytes: u64) -> Result<Self, MemoryError> {
        Ok(Self { pages: memory::zeroed(bytes)?, is_contradicted: false.into() })
    }

    pub fn bytes(&self) -> u64 {
        self.pages.len() as u64
    }

    pub fn is_contradicted(&self) -> bool {
        self.is_contradicted.load(Relaxed)
    }

    pub fn entries(&mut self) -> Entries<'_> {
        let buckets =
            <[Bucket]>::mut_from_bytes(&mut self.pages).expect("whole pages hold whole buckets");
        Entries {
            bucket_bits: buckets.len().ilog2(),
            buckets,
            is_contradicted: &self.is_contradicted,
        }
    }

    /// Moves to a larger memory, unless the stop signal comes first.
    pub fn grow(
        &mut self,
        bytes: u64,
        control: Control<'_>,
    ) -> Result<Result<(), Stopped>, MemoryError> {
        memory::check_available(bytes)?;
        let mut larger = Self::new(bytes)?;
        let (old, new) = (self.entries(), larger.entries());
        for fact in old.facts() {
            if control.is_stopped() {
                return Ok(Err(Stopped));
            }
            new.learn(fact);
        }
        self.pages = larger.pages;
        Ok(Ok(()))
    }
}

/// The table, as the threads of a search see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entries<'a> {
    buckets: &'a [Bucket],
    bucket_bits: u32,
    is_contradicted: &'a AtomicBool,
}

impl<'a> Entries<'a> {
    /// The key of the position with this number, unless the number is too long for an entry.
    #[inline]
    pub fn key(self, number: u64) -> Option<Key> {
        let key = folded(number);
        (key >> self.bucket_bits >> TAG_BITS == 0).then_some(Key(key))
    }

    /// All that it knows.
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let in_bucket = move |(index, bucket): (u64, &'a Bucket)| {
            bucket.iter().map(read).filter(|entry| entry.work() > 0).map(move |entry| Fact {
                number: folded(entry.tag() << self.bucket_bits | index),
                bounds: entry.bounds(),
                work: entry.work() as u8,
            })
        };
        (0..).zip(self.buckets).flat_map(in_bucket)
    }

    /// The `most` facts that took the most work, or fewer.
    pub fn costliest_facts(self, most: usize) -> impl Iterator<Item = Fact> {
        let mut counts = [0; Fact::MOST_WORK as usize + 1];
        self.facts().for_each(|fact| counts[usize::from(fact.work)] += 1);
        let mut room = most;
        for count in counts.iter_mut().rev() {
            *count = room.min(*count);
            room -= *count;
        }
        self.facts().filter(move |fact| {
            let left = &mut counts[usize::from(fact.work)];
            left.checked_sub(1).map(|fewer| *left = fewer).is_some()
        })
    }

    /// The reverse of [`Self::facts`].
    pub fn learn(self, fact: Fact) {
        if let Some(key) = self.key(fact.number) {
            self.write(key, fact.bounds, fact.work.into());
        }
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

    /// Notes a contradiction if no share lies within these `bounds`.
    #[inline]
    pub fn check(self, bounds: Bounds) {
        if bounds.is_empty() {
            self.is_contradicted.store(true, Relaxed);
        }
    }

    /// Records bounds that took so many nodes to prove.
    #[inline]
    pub fn store(self, key: Key, bounds: Bounds, nodes: u64) {
        self.check(bounds);
        self.write(key, bounds, u64::from((nodes | 1).ilog2() + 1).min(Fact::MOST_WORK.into()));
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

/// Mixes the high bits of a number into its low ones, which spreads neighbouring positions over the
/// buckets. Doing it twice gives the number back, so different numbers keep different keys. Only
/// the lowest 12 bits change, so no key is longer than its number.
#[inline]
fn folded(number: u64) -> u64 {
    number ^ (number >> 12).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 52
}

#[inline]
fn read(word: &AtomicU64) -> Entry {
    Entry(word.load(Relaxed))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;

    const SEEDS: i32 = 200;
    const ONE_BUCKET: u64 = size_of::<Bucket>() as u64;

    /// Bounds that tell which position they were stored for.
    fn bounds_of(number: u64) -> Bounds {
        Bounds { lower: 1 + (number % 97) as i32, upper: 100 + (number % 89) as i32 }
    }

    fn store(table: &mut ProofTable, number: u64, nodes: u64) {
        let entries = table.entries();
        entries.store(entries.key(number).unwrap(), bounds_of(number), nodes);
    }

    /// Those of the `numbers` that the table remembers. It must know nothing of the others.
    fn kept(table: &mut ProofTable, numbers: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let entries = table.entries();
        let is_kept = |&number: &u64| {
            let found = entries.bounds(entries.key(number).unwrap(), SEEDS);
            assert!([bounds_of(number), Bounds::widest(SEEDS)].contains(&found), "{number}");
            found == bounds_of(number)
        };
        numbers.into_iter().filter(is_kept).collect()
    }

    /// Numbers from all over the range that the smallest table can hold.
    fn scattered() -> impl Iterator<Item = u64> + Clone {
        (0..500).chain((1..500).map(|step| step * 8_000_000_011))
    }

    #[test]
    fn a_full_bucket_forgets_what_is_cheapest_to_prove_again() {
        let mut table = ProofTable::new(ONE_BUCKET).unwrap();
        for (number, nodes) in [(1, 1000), (2, 10), (3, 100_000), (4, 100)] {
            store(&mut table, number, nodes);
        }
        assert_eq!(kept(&mut table, 0..9), [1, 2, 3, 4]);
        store(&mut table, 5, 5000);
        assert_eq!(kept(&mut table, 0..9), [1, 3, 4, 5]);
        store(&mut table, 6, 1);
        assert_eq!(kept(&mut table, 0..9), [1, 3, 5, 6]);
    }

    #[test]
    fn a_position_replaces_its_own_entry() {
        let mut table = ProofTable::new(ONE_BUCKET).unwrap();
        (1..=4).for_each(|number| store(&mut table, number, 10 << number));
        let entries = table.entries();
        let key = entries.key(4).unwrap();
        entries.store(key, Bounds::exactly(7), 1);
        assert_eq!(entries.bounds(key, SEEDS), Bounds::exactly(7));
        assert_eq!(kept(&mut table, 1..=3), [1, 2, 3]);
    }

    #[test]
    fn growth_keeps_every_entry_and_makes_room_for_more() {
        let mut table = ProofTable::new(16 * ONE_BUCKET).unwrap();
        scattered().for_each(|number| store(&mut table, number, number % 1000));
        let before = kept(&mut table, scattered());
        assert_eq!(before.len(), 64);

        assert_eq!(table.grow(1024 * ONE_BUCKET, Control::default()), Ok(Ok(())));
        assert_eq!(kept(&mut table, scattered()), before);
        scattered().for_each(|number| store(&mut table, number, 1));
        assert!(kept(&mut table, scattered()).len() > 950);
    }

    #[test]
    fn growth_that_is_stopped_or_refused_leaves_the_table_as_it_was() {
        let mut table = ProofTable::new(ONE_BUCKET).unwrap();
        store(&mut table, 5, 1);
        let stop = AtomicBool::new(true);
        assert_eq!(table.grow(1 << 12, Control::default().with_stop(&stop)), Ok(Err(Stopped)));
        assert!(table.grow(1 << 62, Control::default()).is_err());
        assert_eq!((table.bytes(), kept(&mut table, 0..9)), (ONE_BUCKET, vec![5]));
    }

    #[test]
    fn the_costliest_facts_are_those_that_took_most_nodes() {
        let mut table = ProofTable::new(1024 * ONE_BUCKET).unwrap();
        let far = 8_000_000_011;
        for (number, nodes) in [(1, 10), (far, 5000), (3, 1), (4, 100_000), (5, 10)] {
            store(&mut table, number, nodes);
        }
        let mut costliest = |most| {
            let facts: Vec<_> = table.entries().costliest_facts(most).collect();
            assert!(facts.iter().all(|fact| fact.bounds == bounds_of(fact.number)));
            facts.iter().map(|fact| fact.number).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(costliest(2), [4, far].into());
        assert_eq!([0, 3, 9].map(|most| costliest(most).len()), [0, 3, 5]);
    }

    #[test]
    fn a_number_too_long_for_an_entry_has_no_key() {
        let mut table = ProofTable::new(2 * ONE_BUCKET).unwrap();
        assert!(table.entries().key((2 << TAG_BITS) - 1).is_some());
        assert!(table.entries().key(2 << TAG_BITS).is_none());
    }
}
