//! The two vector loops. Each is compiled for every instruction set and chosen at run time.

use fearless_simd::{Level, Simd, SimdBase, dispatch};
use mastermind_core::Rules;

use super::Demand;
use super::block::{Bits, Block, Facts, Secrets};
use super::counter::{Vector, add_eight, at_least, exactly};
use crate::code::Reply;
use crate::partition::Sizes;

/// Calls a loop that is unrolled for the next width at or above the number of pegs.
macro_rules! unrolled {
    ($pegs:expr, $function:ident($($argument:expr),*)) => {
        match $pegs {
            ..=4 => dispatch!(Level::new(), simd => $function::<_, 4>(simd, $($argument),*)),
            5 => dispatch!(Level::new(), simd => $function::<_, 5>(simd, $($argument),*)),
            6 => dispatch!(Level::new(), simd => $function::<_, 6>(simd, $($argument),*)),
            _ => dispatch!(Level::new(), simd => $function::<_, 10>(simd, $($argument),*)),
        }
    };
}

/// How the guesses of a block score against one secret.
#[derive(Clone, Copy)]
struct Scores<S: Simd> {
    black: [Vector<S>; 11],
    shared: [Vector<S>; 11],
}

#[inline(always)]
fn score<S: Simd, const PEGS: usize>(simd: S, block: Block, secret: &Facts) -> Scores<S> {
    let mut places = [Vector::splat(simd, 0); PEGS];
    let mut occurrences = places;
    for peg in 0..PEGS {
        places[peg] =
            Vector::load_array_ref(simd, &block.columns[usize::from(secret.places[peg])].0);
        occurrences[peg] =
            Vector::load_array_ref(simd, &block.columns[usize::from(secret.occurrences[peg])].0);
    }
    Scores { black: exactly(simd, places), shared: exactly(simd, occurrences) }
}

#[inline(always)]
fn enough<S: Simd, const PEGS: usize>(simd: S, seen: &[Vector<S>; 72], parts: usize) -> Vector<S> {
    let mut counter = [Vector::splat(simd, 0); 7];
    let digits = Reply::count(PEGS).ilog2() as usize + 1;
    for &eight in &seen.as_chunks().0[..Reply::count(PEGS).div_ceil(8)] {
        add_eight(&mut counter[..digits], eight);
    }
    at_least(simd, &counter[..digits], parts)
}

/// The guesses that make at least so many parts.
pub fn with_parts(block: Block, secrets: &Secrets, parts: usize) -> Bits {
    unrolled!(secrets.pegs, count_parts(block, &secrets.facts, parts))
}

#[inline(always)]
fn count_parts<S: Simd, const PEGS: usize>(
    simd: S,
    block: Block,
    secrets: &[Facts],
    parts: usize,
) -> Bits {
    let mut seen = [Vector::splat(simd, 0); 72];
    for secret in secrets {
        let scores = score::<S, PEGS>(simd, block, secret);
        for shared in 0..PEGS + 1 {
            for black in 0..PEGS + 1 {
                if black <= shared {
                    seen[Reply::new(black, shared).0] |=
                        scores.black[black] & scores.shared[shared];
                }
            }
        }
    }
    Bits(enough::<S, PEGS>(simd, &seen, parts).to_array())
}

/// The size of every part, for every guess of a block.
pub struct Tally {
    digits: usize,
    counters: Vec<Bits>,
}

impl Tally {
    pub fn new(rules: Rules, secrets: usize) -> Self {
        let digits = secrets.max(7).ilog2() as usize + 1;
        Self { digits, counters: vec![Bits::default(); Reply::count(rules.pegs()) * digits] }
    }

    pub fn count(&mut self, block: Block, secrets: &Secrets, demand: Demand) -> Bits {
        unrolled!(secrets.pegs, count_sizes(self, block, secrets, demand))
    }

    pub fn read(&self, lane: usize, sizes: &mut Sizes) {
        for (size, counter) in sizes.all_mut().iter_mut().zip(self.counters.chunks(self.digits)) {
            *size = counter
                .iter()
                .rev()
                .fold(0, |size, digit| 2 * size + (digit.0[lane / 64] >> (lane % 64) & 1) as u32);
        }
    }
}

#[inline(always)]
fn count_sizes<S: Simd, const PEGS: usize>(
    simd: S,
    tally: &mut Tally,
    block: Block,
    secrets: &Secrets,
    demand: Demand,
) -> Bits {
    let zero = Vector::splat(simd, 0);
    let digits = tally.digits;
    let mut counters = vec![zero; tally.counters.len()];
    let mut scores = [Scores { black: [zero; 11], shared: [zero; 11] }; 8];
    for eight in secrets.facts.chunks(8) {
        for (index, scores) in scores.iter_mut().enumerate() {
            match eight.get(index) {
                Some(secret) => *scores = score::<S, PEGS>(simd, block, secret),
                None => scores.shared = [zero; 11],
            }
        }
        let mut counters = counters.chunks_exact_mut(digits);
        for shared in 0..secrets.pegs + 1 {
            for (black, counter) in (0..shared + 1).zip(&mut counters) {
                let mut bits = [zero; 8];
                for index in 0..8 {
                    bits[index] = scores[index].black[black] & scores[index].shared[shared];
                }
                add_eight(counter, bits);
            }
        }
    }
    let mut seen = [zero; 72];
    let mut too_large = zero;
    for (seen, counter) in seen.iter_mut().zip(counters.chunks(digits)) {
        *seen = at_least(simd, counter, 1);
        too_large |= at_least(simd, counter, demand.largest + 1);
    }
    for (bits, vector) in tally.counters.iter_mut().zip(counters) {
        bits.0 = vector.to_array();
    }
    Bits((enough::<S, PEGS>(simd, &seen, demand.parts) & !too_large).to_array())
}
