//! What the search has proved about the sets that it has met.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::Verdict;
use crate::code::Code;

#[derive(Default)]
pub struct Memo {
    map: Mutex<FxHashMap<Box<[u32]>, Verdict>>,
}

pub fn key(rules: mastermind_core::Rules, secrets: &[Code], guesses: usize) -> Box<[u32]> {
    let rank = |code: &Code| {
        (0..rules.pegs()).fold(0, |rank, p| rank * rules.colors() + code.color_at(p)) as u32
    };
    secrets.iter().map(rank).chain([guesses as u32]).collect()
}

impl Memo {
    pub fn get(&self, key: &[u32]) -> Option<Verdict> {
        self.map.lock().unwrap().get(key).copied()
    }

    pub fn put(&self, key: Box<[u32]>, verdict: Verdict) {
        self.map.lock().unwrap().insert(key, verdict);
    }
}
