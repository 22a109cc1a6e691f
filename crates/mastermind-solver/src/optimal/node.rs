//! A set of secrets that the search has reached.

use mastermind_core::Rules;

use super::relabeling::Relabeling;
use crate::packed::Code;

/// The width of a search that tries every guess.
pub const FULL_WIDTH: usize = usize::MAX;

/// For a set of up to so many secrets, the number of parts says nearly all about a guess.
const SMALL: usize = 48;

/// A position under labels of its own, so that positions that are alike become equal.
pub struct Node {
    /// The guesses so far.
    pub played: Vec<Code>,
    /// All the secrets that their responses leave, in any order.
    pub secrets: Vec<Code>,
    /// The most guesses that are tried here, and in each node below.
    pub width: usize,
    /// No guess makes more parts than this, a win counting as two.
    pub most_parts: usize,
    /// From the labels that it was made from to its own.
    pub labels: Relabeling,
}

impl Node {
    pub fn new(
        rules: Rules,
        played: &[Code],
        secrets: &[Code],
        width: usize,
        most_parts: usize,
    ) -> Self {
        let labels = Relabeling::normalizing(rules, secrets);
        let relabel = |codes: &[Code]| codes.iter().map(|&code| labels.apply(code)).collect();
        Self { played: relabel(played), secrets: relabel(secrets), width, most_parts, labels }
    }

    pub const fn is_small(&self) -> bool {
        self.secrets.len() <= SMALL
    }

    /// About how many guesses get a search that takes time, for reporting progress.
    pub fn breadth(&self) -> u64 {
        self.width.min(100) as u64
    }

    /// How much of the work on its parent this part is expected to take.
    pub fn weight(&self) -> u64 {
        (self.secrets.len() as u64).pow(2)
    }

    /// How readily its lower bound rises, beside those of the other parts. The power is tuned by
    /// the node counts of games from 4 pegs and 7 colors up.
    pub fn slack(&self) -> u64 {
        let size = self.secrets.len() as u64;
        size.pow(2) * size.min(1 << 10)
    }
}
