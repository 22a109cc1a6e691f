//! What has been proved about the sets that were searched. Many orders of guesses lead to one set.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Bound;
use crate::packed::Code;

/// The guesses left, and the secrets themselves: two sets are never mistaken for each other.
type Key = (usize, Box<[Code]>);

#[derive(Default)]
pub struct TranspositionTable(Mutex<Table>);

#[derive(Default)]
struct Table {
    verdicts: FxHashMap<Key, Bound>,
    /// The secrets in all keys together.
    codes: usize,
}

impl TranspositionTable {
    /// A memo with so many codes, about 200 MB, starts afresh. That costs only time.
    const MAX_CODES: usize = 10_000_000;

    pub fn get(&self, key: &Key) -> Option<Bound> {
        self.table().verdicts.get(key).copied()
    }

    pub fn put(&self, key: Key, bound: Bound) {
        let mut table = self.table();
        if table.codes > Self::MAX_CODES {
            *table = Table::default();
        }
        let codes = key.1.len();
        if table.verdicts.insert(key, bound).is_none() {
            table.codes += codes;
        }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
