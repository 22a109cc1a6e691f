//! The codes that can still be the secret.

use mastermind_core::Move;

use super::census::Census;

/// The codes that give every response so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    count: u64,
    codes: Vec<Move>,
}

impl Candidates {
    /// The most codes that are listed.
    pub const MAX_LISTED: usize = 2048;

    pub(crate) fn new(census: &Census) -> Self {
        let codes = census.sample(Self::MAX_LISTED).iter().map(|code| code.to_move()).collect();
        Self { count: census.count(), codes }
    }

    /// How many there are. This is exact in a game of any size.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// All of them if there are at most [`MAX_LISTED`](Self::MAX_LISTED), and otherwise an even
    /// sample of so many. They are in order, and the first is the lowest of all.
    pub fn codes(&self) -> &[Move] {
        &self.codes
    }
}
