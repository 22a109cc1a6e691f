//! Arithmetic in 512 lanes at once with nothing but and, or and xor, as a circuit does it.
//!
//! A *counter* holds a number for each lane. It is a slice of vectors: the first has the lowest
//! binary digit of every lane's number, the second the next digit, and so on.

use fearless_simd::{Simd, SimdBase, SimdInt, SimdMask, u64x8};
use mastermind_core::Move;

/// The lanes of a word.
pub const WORD: usize = 64;
pub const WORDS: usize = 8;
pub const LANES: usize = WORD * WORDS;

/// One bit for each lane, in vector registers.
pub type Vector<S> = u64x8<S>;

/// A number of pegs for each lane: entry `k` has the lanes in which the number is `k`.
pub type OneHot<S> = [Vector<S>; Move::MAX_PEGS + 1];

#[inline(always)]
pub fn is_empty<S: Simd>(lanes: Vector<S>) -> bool {
    lanes.simd_eq(0).all_true()
}

#[inline(always)]
pub fn count_lanes<S: Simd>(lanes: Vector<S>) -> usize {
    lanes.count_ones().reduce_sum() as usize
}

/// In each lane, how many of the inputs are set.
#[inline(always)]
pub fn one_hot_sum<S: Simd, const N: usize>(simd: S, inputs: [Vector<S>; N]) -> OneHot<S> {
    // At first, entry `k` collects the lanes with at least `k`, which takes fewer operations. The
    // last loop turns that into exactly `k`.
    let mut sum = [Vector::splat(simd, 0); _];
    sum[0] = !sum[0];
    for input in inputs {
        for k in (0..N).rev() {
            sum[k + 1] |= sum[k] & input;
        }
    }
    for k in 0..N {
        sum[k] ^= sum[k + 1];
    }
    sum
}

/// Adds two bits to `digit`, and returns the carry.
#[inline(always)]
fn full_add<S: Simd>(digit: &mut Vector<S>, a: Vector<S>, b: Vector<S>) -> Vector<S> {
    let carry = (a & b) | (*digit & (a ^ b));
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
    if bound >> counter.len() != 0 {
        return Vector::splat(simd, 0);
    }
    let mut so_far = Vector::splat(simd, !0);
    for (index, &digit) in counter.iter().enumerate() {
        so_far = if bound >> index & 1 == 1 { so_far & digit } else { so_far | digit };
    }
    so_far
}

/// The highest count of any lane, or `least` if that is more.
#[inline(always)]
pub fn highest<S: Simd>(simd: S, counter: &[Vector<S>], least: usize) -> usize {
    let mut highest = least;
    while !is_empty(at_least(simd, counter, highest + 1)) {
        highest += 1;
    }
    highest
}

/// Turns up to eight digits into a byte for each lane: lane `8 * i + j` is found at `[j][i]`.
///
/// That is to transpose squares of 8 by 8 bits. It is done by swapping their off-diagonal quarters,
/// then the quarters of each quarter, and then single bits.
#[inline(always)]
pub fn digits_to_bytes<S: Simd>(simd: S, digits: &[Vector<S>]) -> [[u8; 64]; 8] {
    let mut rows = [Vector::splat(simd, 0); 8];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = *digits.get(index).unwrap_or(row);
    }
    for (step, mask) in [(4, 0x0F), (2, 0x33), (1, 0x55)] {
        let mask = u64::from_le_bytes([mask; 8]);
        for low in 0..8 {
            if low & step == 0 {
                let differ = ((rows[low] >> step as u32) ^ rows[low + step]) & mask;
                rows[low + step] ^= differ;
                rows[low] ^= differ << step as u32;
            }
        }
    }
    let mut bytes = [[0; 64]; 8];
    for (bytes, row) in bytes.iter_mut().zip(rows) {
        for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(row.to_array()) {
            *bytes = word.to_le_bytes();
        }
    }
    bytes
}
