//! A set of secrets that the search has reached.

use crate::packed::Code;
use crate::request::Threads;

/// A set with fewer secrets is searched by one thread.
const WORTH_SHARING: usize = 100;

/// The guesses so far, and all the secrets that their responses leave, in order.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub played: &'a [Code],
    pub secrets: &'a [Code],
}

impl Node<'_> {
    /// How much of the work on its parent this part is expected to take.
    pub fn weight(self) -> u64 {
        (self.secrets.len() as u64).pow(2)
    }

    /// The threads that it is worth.
    pub const fn threads(self, threads: Threads) -> Threads {
        threads.only_if(self.secrets.len() >= WORTH_SHARING)
    }
}
