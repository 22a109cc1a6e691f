//! The transposition table: what has been proved about each set that was searched. Many different
//! series of guesses lead to the same set, which is then searched only once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::bound::{Bound, Cost, IMPOSSIBLE};
use crate::packed::Code;
use crate::request::{Checkpoint, Pruning, Record, SolveError};

/// A hash of 96 bits that stands for a set. In a search of a billion sets, the chance that any two
/// are mistaken for each other is below one in 10^11.
///
/// Checkpoints hold these keys, so a key must never come to mean another cost. If a width comes to
/// try other guesses, its keys have to change too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key([u32; 3]);

impl Key {
    /// The same for any order of the `secrets`.
    pub fn new(secrets: &[Code], guesses_left: usize, width: usize) -> Self {
        let terms = scramble(scramble(width as u64) ^ guesses_left as u64);
        let (mut low, mut high) = (0_u64, 0_u64);
        for secret in secrets {
            let hash = scramble(secret.id() ^ terms);
            (low, high) = (low.wrapping_add(hash), high.wrapping_add(scramble(hash)));
        }
        Self([low as u32, (low >> 32) as u32, (high >> 32) as u32])
    }
}

/// Every bit of the result depends on every bit of `word`. The constants are those of SplitMix64.
const fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// A bound in one word: twice the cost, plus one if it is exact. A tighter one is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(Cost);

impl Entry {
    fn new(bound: Bound) -> Self {
        Self(2 * bound.lower().min(IMPOSSIBLE) + Cost::from(bound.is_exact()))
    }

    const fn bound(self) -> Bound {
        if self.0 % 2 == 1 { Bound::Exact(self.0 / 2) } else { Bound::AtLeast(self.0 / 2) }
    }
}

type Shard = FxHashMap<Key, Entry>;

/// The table is split into this many maps. Each has its own lock, so threads seldom wait for each
/// other, and growing one map takes little extra memory.
const SHARDS: usize = 64;
/// The memory for one entry: 16 bytes of its own and one that the map adds, in a map that is at
/// most 7/8 full.
const BYTES_PER_ENTRY: usize = 20;

/// A table of this size never forgets one of the sets that a checkpoint would hold. It may be only
/// half as large as its memory allows, and then forget half of what it holds.
pub const BYTES_FOR_CHECKPOINTS: usize = 4 * Checkpoint::MOST_RECORDS * BYTES_PER_ENTRY;

pub struct TranspositionTable {
    shards: [Mutex<Shard>; SHARDS],
    entries_per_shard: usize,
}

impl TranspositionTable {
    pub fn new(most_bytes: usize) -> Self {
        let entries = most_bytes / BYTES_PER_ENTRY;
        Self {
            shards: std::array::from_fn(|_| Mutex::default()),
            entries_per_shard: entries / SHARDS,
        }
    }

    pub fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).filter(|_| Pruning::Table.is_on()).map(|entry| entry.bound())
    }

    /// Keeps `bound`, unless another thread has left a tighter one. Returns the one that was there.
    pub fn put(&self, key: Key, bound: Bound) -> Option<Bound> {
        let (mut shard, entry) = (self.shard(key), Entry::new(bound));
        if let Some(known) = shard.get_mut(&key) {
            return Some(mem::replace(known, entry.max(*known)).bound());
        }
        if shard.len() == shard.capacity() {
            let may_double = 2 * shard.len() <= self.entries_per_shard;
            if !may_double || shard.try_reserve(1).is_err() {
                forget_cheaper_half(&mut shard);
            }
        }
        if shard.len() < shard.capacity() {
            shard.insert(key, entry);
        }
        None
    }

    /// The `most` entries with the highest costs, the highest first. They are the largest sets, and
    /// so the slowest to search again.
    pub fn costliest(&self, most: usize) -> Vec<Record> {
        let mut kept = BinaryHeap::with_capacity(most + 1);
        for shard in &self.shards {
            for (&key, &entry) in lock(shard).iter() {
                let next = Reverse((entry, key));
                if kept.len() < most {
                    kept.push(next);
                } else if let Some(mut cheapest) = kept.peek_mut().filter(|it| next < **it) {
                    *cheapest = next;
                }
            }
        }
        let record = |Reverse((Entry(bound), Key([a, b, c])))| {
            let words = [a, b, c, bound].map(u32::to_le_bytes);
            std::array::from_fn(|byte| words.as_flattened()[byte])
        };
        kept.into_sorted_vec().into_iter().map(record).collect()
    }

    /// The reverse of [`Self::costliest`].
    pub fn learn(&self, records: &[Record]) -> Result<(), SolveError> {
        for record in records {
            let [a, b, c, bound] =
                [0, 1, 2, 3].map(|word| u32::from_le_bytes(record.as_chunks().0[word]));
            let bound = Entry(bound).bound();
            if self.put(Key([a, b, c]), bound).is_some_and(|known| known.contradicts(bound)) {
                return Err(SolveError::FalseCheckpoint);
            }
        }
        Ok(())
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        lock(&self.shards[key.0[2] as usize % SHARDS])
    }
}

fn lock(shard: &Mutex<Shard>) -> MutexGuard<'_, Shard> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes room by forgetting the half of the sets that cost least. Those are the smallest, and so
/// the quickest to search again.
fn forget_cheaper_half(shard: &mut Shard) {
    // Removing entries one by one would leave markers behind that make the map grow, so it is
    // emptied and filled again. If there is no memory for the copy, everything is forgotten.
    let mut entries = Vec::new();
    let room = entries.try_reserve_exact(shard.len()).map_or(0, |()| shard.len());
    entries.extend(shard.drain().take(room));
    if !entries.is_empty() {
        let (_, _, dearer) = entries.select_nth_unstable_by_key(room / 2, |&(_, entry)| entry);
        shard.extend(dearer.iter().copied());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: Cost) -> Key {
        Key::new(&[Code::default()], number as usize, 1)
    }

    #[test]
    fn a_bound_only_gets_tighter() {
        let table = TranspositionTable::new(1 << 20);
        let after = |bound| {
            table.put(key(0), bound);
            table.get(key(0)).unwrap()
        };
        let [low, high, exact] = [Bound::AtLeast(5), Bound::AtLeast(7), Bound::Exact(7)];
        assert_eq!([low, high, low, exact, high].map(after), [low, high, high, exact, exact]);
        assert_eq!(table.get(key(1)), None);
    }

    #[test]
    fn the_costliest_entries_come_back_in_another_table() {
        let [table, other] = [1 << 20; 2].map(TranspositionTable::new);
        let bounds = [Bound::Exact(7), Bound::AtLeast(9), Bound::AtLeast(5), Bound::Exact(8)];
        (0..).zip(bounds).for_each(|(number, bound)| _ = table.put(key(number), bound));
        other.learn(&table.costliest(2)).unwrap();
        let known = [0, 1, 2, 3].map(|number| other.get(key(number)));
        assert_eq!(known, [None, Some(bounds[1]), None, Some(bounds[3])]);
    }

    #[test]
    fn a_full_table_keeps_to_its_memory_and_forgets_the_cheapest() {
        let table = TranspositionTable::new(1 << 20);
        let cost = |number: Cost| if number.is_multiple_of(100) { 1000 } else { number % 50 };
        (0..300_000).for_each(|number| _ = table.put(key(number), Bound::Exact(cost(number))));

        let room: usize = table.shards.iter().map(|shard| shard.lock().unwrap().capacity()).sum();
        assert!((1 << 19..=1 << 20).contains(&(room * BYTES_PER_ENTRY)), "room for {room}");
        for number in 0..300_000 {
            match table.get(key(number)) {
                Some(bound) => assert_eq!(bound, Bound::Exact(cost(number))),
                None => assert!(cost(number) < 1000),
            }
        }
    }
}
