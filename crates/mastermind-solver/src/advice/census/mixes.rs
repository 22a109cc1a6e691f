//! Which mix of colors in the front half of a code goes with which in the back half.

use mastermind_core::Rules;

use crate::packed::{Clue, Code};

/// The pairs of mixes that have the right number of chits for every clue.
#[derive(Clone)]
pub struct Mixes {
    /// One half code for each mix.
    fronts: Vec<Code>,
    backs: Vec<Code>,
    /// A row for each front, with an entry for each back.
    fits: Vec<bool>,
}

impl Mixes {
    /// The pairs that the rules allow.
    pub fn new(rules: Rules, fronts: Vec<Code>, backs: Vec<Code>) -> Self {
        let mut mixes = Self { fits: vec![true; fronts.len() * backs.len()], fronts, backs };
        if !rules.allows_repeats_in_secret() {
            mixes.retain(|code| !code.has_repeats());
        }
        mixes
    }

    /// Those of the pairs that also fit `clues`.
    pub fn fitting(&self, clues: &[Clue]) -> Self {
        // Guesses with the same pegs in another order say the same about the mix.
        let mut clues = clues.to_vec();
        clues.sort_by_key(|clue| clue.guess.mix());
        clues.dedup_by_key(|clue| (clue.guess.mix(), clue.shared));
        let mut mixes = self.clone();
        mixes.retain(|code| clues.iter().all(|clue| clue.guess.shared(code) == clue.shared));
        mixes
    }

    fn retain(&mut self, keep: impl Fn(Code) -> bool) {
        for (front, row) in self.fronts.iter().zip(self.fits.chunks_mut(self.backs.len())) {
            if row.contains(&true) {
                for (&back, fits) in self.backs.iter().zip(row) {
                    *fits = *fits && keep(front.join(back));
                }
            }
        }
    }

    /// For each back, whether it goes with this front.
    pub fn backs_for(&self, front: usize) -> &[bool] {
        &self.fits[front * self.backs.len()..][..self.backs.len()]
    }

    /// For each front mix and for each back mix, whether it is in any pair that fits.
    pub fn live(&self) -> (Vec<bool>, Vec<bool>) {
        let (mut fronts, mut backs) = (Vec::new(), vec![false; self.backs.len()]);
        for row in self.fits.chunks(self.backs.len()) {
            fronts.push(row.contains(&true));
            backs.iter_mut().zip(row).for_each(|(live, fits)| *live |= fits);
        }
        (fronts, backs)
    }
}
