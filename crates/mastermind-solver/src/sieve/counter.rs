//! Counting in 512 lanes at once with nothing but and, or and xor, as a circuit does.
//!
//! A counter is a slice of vectors: the lowest bit of every lane's count, then the next, and so on.
//! Everything here is inlined, so that it is compiled for the caller's instruction set.

use fearless_simd::{Simd, SimdBase, u64x8};

/// One bit for each lane, in vector registers.
pub type Vector<S> = u64x8<S>;

/// For each `k`, the lanes in which exactly `k` of the `N` inputs are set.
#[inline(always)]
pub fn exactly<S: Simd, const N: usize>(simd: S, inputs: [Vector<S>; N]) -> [Vector<S>; 11] {
    let mut exactly = [Vector::splat(simd, 0); 11];
    exactly[0] = !exactly[0];
    for (seen, input) in inputs.into_iter().enumerate() {
        for k in (1..N + 1).rev() {
            if k <= seen + 1 {
                exactly[k] = (exactly[k] & !input) | (exactly[k - 1] & input);
            }
        }
        exactly[0] &= !input;
    }
    exactly
}

/// Adds two bits to `digit`, and returns the carry.
#[inline(always)]
fn full_add<S: Simd>(digit: &mut Vector<S>, a: Vector<S>, b: Vector<S>) -> Vector<S> {
    let carry = (a & b) | (*digit & (a | b));
    *digit ^= a ^ b;
    carry
}

/// Adds eight bits to a counter of at least three digits. A tree of adders (Harley and Seal's)
/// leaves a single carry to ripple through the high digits, instead of eight.
#[inline(always)]
pub fn add_eight<S: Simd>(counter: &mut [Vector<S>], bits: [Vector<S>; 8]) {
    let [ones, twos, fours, rest @ ..] = counter else { unreachable!("a counter is too short") };
    let pairs = [
        full_add(ones, bits[0], bits[1]),
        full_add(ones, bits[2], bits[3]),
        full_add(ones, bits[4], bits[5]),
        full_add(ones, bits[6], bits[7]),
    ];
    let quads = [full_add(twos, pairs[0], pairs[1]), full_add(twos, pairs[2], pairs[3])];
    let mut carry = full_add(fours, quads[0], quads[1]);
    for digit in rest {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
}

/// The lanes whose count is at least `bound`.
#[inline(always)]
pub fn at_least<S: Simd>(simd: S, counter: &[Vector<S>], bound: usize) -> Vector<S> {
    let fits = bound >> counter.len() == 0;
    let mut so_far = Vector::splat(simd, if fits { !0 } else { 0 });
    if fits {
        for (index, &digit) in counter.iter().enumerate() {
            so_far = if bound >> index & 1 == 1 { so_far & digit } else { so_far | digit };
        }
    }
    so_far
}
