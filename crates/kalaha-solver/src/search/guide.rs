//! The order in which moves are tried.

use crate::packed::{Move, Row};

/// Ranks moves by their promise.
#[derive(Debug, Default)]
pub(super) struct Guide;

impl Guide {
    /// Extra turns nearest the store first, then the larger gain, then the house nearer the store.
    #[inline]
    pub fn promise<R: Row>(&self, played: &Move<R>) -> i32 {
        let gain = if played.again { 10_000 } else { played.banked };
        gain * 16 + i32::from(played.house)
    }
}
