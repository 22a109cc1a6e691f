//! A set of secrets that the search has reached.

use rayon::prelude::*;

use crate::SolveError;
use crate::code::Code;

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

    /// Starts the `jobs` of this node in order, on all threads if it is large.
    pub fn work_through<T: Send>(
        self,
        mut jobs: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), SolveError> + Send + Sync,
    ) -> Result<(), SolveError> {
        if self.secrets.len() < WORTH_SHARING {
            jobs.try_for_each(work)
        } else {
            jobs.par_bridge().try_for_each(work)
        }
    }
}
