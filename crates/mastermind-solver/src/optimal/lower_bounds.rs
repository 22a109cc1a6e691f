//! Lower bounds that follow from sizes and numbers of parts alone.
//!
//! A guess wins against one secret at most, and has only so many other responses. So at most one
//! secret is found with the first guess, `branches` with the second, `branches`² with the third...

use mastermind_core::Rules;

use super::bound::{Cost, IMPOSSIBLE};
use crate::packed::{Reply, Sizes};
use crate::sieve::Demand;

pub struct LowerBounds {
    /// The responses that can occur, but for the win.
    branches: usize,
    by_size: Vec<Cost>,
    /// The most secrets that can be found in no guesses, in one, in two, ...
    capacities: Vec<usize>,
}

impl LowerBounds {
    pub fn new(rules: Rules) -> Self {
        // One reply is the win, and one, a lone white with the rest black, never occurs.
        let branches = Reply::count(rules.pegs()) - 2;
        let codes = rules.code_count() as usize;
        let (mut by_size, mut capacities) = (vec![0], vec![0]);
        while by_size.len() <= codes {
            let guesses = capacities.len();
            let capacity = codes.min(1 + branches * capacities[guesses - 1]);
            for size in by_size.len()..=capacity {
                by_size.push(by_size[size - 1] + guesses as Cost);
            }
            capacities.push(capacity);
        }
        Self { branches, by_size, capacities }
    }

    fn capacity(&self, guesses: usize) -> usize {
        self.capacities.get(guesses).copied().unwrap_or(usize::MAX)
    }

    /// The lower bound of a set of this size, with so many guesses left, if no guess splits it into
    /// more than so many `parts`, a win counting as two. Every secret then takes three guesses or
    /// more, but for one in each part that may take two, and the win.
    pub fn of_set(&self, size: usize, parts: usize, guesses: usize) -> Cost {
        if size > self.capacity(guesses) || (guesses < 3 && parts < size) {
            return IMPOSSIBLE;
        }
        self.by_size[size].max((3 * size).saturating_sub(parts) as Cost)
    }

    /// The lower bound of a guess that splits so many secrets into parts of these sizes.
    pub fn of_guess(&self, secrets: usize, sizes: &Sizes) -> Cost {
        secrets as Cost + sizes.open().iter().map(|&size| self.by_size[size as usize]).sum::<Cost>()
    }

    /// The parts that no guess exceeds, a win counting as two.
    pub const fn most_parts(&self) -> usize {
        self.branches + 2
    }

    /// What a guess must do to cost less than `limit`, with so many guesses left.
    pub fn demand(&self, secrets: usize, guesses: usize, limit: Cost) -> Demand {
        let parts = (3 * secrets + 1).saturating_sub(limit as usize);
        // Each secret of a part beyond those that two more guesses can find takes a fourth.
        let fourth_guesses = (limit as usize + self.most_parts()).saturating_sub(3 * secrets + 1);
        let largest = (1 + self.branches + fourth_guesses).min(self.capacity(guesses - 1));
        Demand { parts, largest: largest.min(secrets - 1) }
    }
}
