//! The inner loop: one secret against 512 guesses at a time, a bit for each guess.
//!
//! The sieve decides nothing. It throws out the guesses that fall short of a [`Demand`], and hands
//! the few others to a [`Judge`], which is plain code.

mod block;
mod counter;
mod kernel;

pub use block::Guesses;

use crate::code::Code;
use crate::partition::Sizes;
use block::Secrets;
use kernel::Tally;

/// What a guess must do to be of any interest.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// It makes at least so many parts,
    pub parts: usize,
    /// and none is larger than this.
    pub largest: usize,
}

/// Looks for good guesses among those that pass the sieve.
pub trait Judge {
    /// What a guess must do, given those seen so far; `None` once no guess can be of interest.
    fn demand(&self) -> Option<Demand>;

    fn consider(&mut self, guess: Code, sizes: &Sizes);
}

/// Up to so many secrets, few guesses make enough parts, and it pays to count parts before sizes.
const FEW_SECRETS: usize = 24;
/// Comparing so many pairs one by one costs about as much as a tally.
const PAIRS_PER_TALLY: usize = 256;

/// Shows `judge`, in order, at least all the guesses that meet its demand.
pub fn sift(guesses: &Guesses, secrets: &[Code], judge: &mut impl Judge) {
    let rules = guesses.rules();
    let spelled = Secrets::new(rules, secrets);
    let mut tally = None;
    let mut sizes = Sizes::empty(rules);
    for block in guesses.blocks() {
        let Some(demand) = judge.demand() else { return };
        if secrets.len() <= FEW_SECRETS {
            let passed = kernel::with_parts(block, &spelled, demand.parts);
            if passed.count() * secrets.len() <= PAIRS_PER_TALLY {
                for (_, guess) in block.select(passed) {
                    judge.consider(guess, &Sizes::of(rules, guess, secrets));
                }
                continue;
            }
        }
        let tally = tally.get_or_insert_with(|| Tally::new(rules, secrets.len()));
        for (lane, guess) in block.select(tally.count(block, &spelled, demand)) {
            tally.read(lane, &mut sizes);
            judge.consider(guess, &sizes);
        }
    }
}
