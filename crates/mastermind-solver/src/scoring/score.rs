//! The scores of the four strategies that look one guess ahead. Lower is better.

use crate::packed::Sizes;
use crate::request::Strategy;
use crate::sieve::Demand;

/// How a strategy scores the parts that a guess makes.
pub enum Scorer {
    /// By the size of the largest.
    Largest,
    /// By the sum of a weight for each part, which is looked up by the size of the part. The
    /// weights are convex: making two parts more equal in size never raises the sum.
    Sum(Vec<u64>),
}

impl Scorer {
    /// What a part of one secret weighs in [`three_halves`](Self::three_halves).
    pub const UNIT: u64 = 1 << 32;

    /// The scorer for sets of up to `secrets` codes, if the strategy has one.
    pub fn new(strategy: Strategy, secrets: usize) -> Option<Self> {
        let sum = |weight: fn(u64) -> u64| Self::Sum((0..=secrets as u64).map(weight).collect());
        match strategy {
            Strategy::Knuth => Some(Self::Largest),
            // The sizes add up to the same for every guess, so taking one off each size makes the
            // score one lower for each part that the guess makes.
            Strategy::MostParts => Some(sum(|size| size.saturating_sub(1))),
            Strategy::ExpectedSize => Some(sum(|size| size * size)),
            Strategy::Entropy => Some(Self::entropy(secrets)),
            Strategy::FirstConsistent | Strategy::Optimal => None,
        }
    }

    /// Entropy is greatest where the sum of `size * log(size)` is least.
    pub fn entropy(secrets: usize) -> Self {
        Self::Sum((0..).zip(logarithms(secrets)).map(|(size, log)| size * log).collect())
    }

    /// Weighs each part by its size to the power of 3/2. That punishes a large part more than
    /// entropy does, and less than the expected size does.
    pub fn three_halves(secrets: usize) -> Self {
        let weight = |size: u128| (size.pow(3) * u128::from(Self::UNIT).pow(2)).isqrt() as u64;
        Self::Sum((0..=secrets as u128).map(weight).collect())
    }

    pub fn score(&self, sizes: &Sizes) -> u64 {
        match self {
            Self::Largest => sizes.largest().into(),
            Self::Sum(weights) => sizes.all().iter().map(|&size| weights[size as usize]).sum(),
        }
    }

    /// What a guess must do to score below `score`, or `None` if no guess can.
    pub fn demand(&self, score: u64, secrets: usize, replies: usize) -> Option<Demand> {
        let parts = (1..=replies).find(|&parts| self.even_split(secrets, parts) < score)?;
        let with_a_part_of = |size: usize| match self {
            Self::Largest => size as u64,
            Self::Sum(weights) => weights[size] + self.even_split(secrets - size, replies - 1),
        };
        let too_large = (secrets.div_ceil(replies)..=secrets).find(|&s| with_a_part_of(s) >= score);
        Some(Demand { parts, largest: too_large.map_or(secrets, |size| size - 1) })
    }

    /// The best score that a guess with this many parts can have: that of parts as equal in size as
    /// possible.
    fn even_split(&self, secrets: usize, parts: usize) -> u64 {
        let (small, larger_parts) = (secrets / parts, secrets % parts);
        let large = secrets.div_ceil(parts);
        match self {
            Self::Largest => large as u64,
            Self::Sum(weights) => {
                weights[large] * larger_parts as u64
                    + weights[small] * (parts - larger_parts) as u64
            }
        }
    }
}

/// The binary digits of a logarithm after its point.
const FRACTION_BITS: u32 = 36;

/// The logarithms of `0..=max` in fixed point, since floating point differs between platforms. Each
/// is the sum of those of its prime factors, so that equal entropies are equal to the last bit.
fn logarithms(max: usize) -> Vec<u64> {
    let mut logs = vec![0; max + 1];
    for number in 2..=max {
        if logs[number] == 0 {
            let log = log2(number as u64);
            let powers = std::iter::successors(Some(number), |power| power.checked_mul(number));
            for power in powers.take_while(|&power| power <= max) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}

/// The binary logarithm in fixed point, found digit by digit. Squaring a number doubles its
/// logarithm, which moves the next digit in front of the point.
fn log2(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = u128::from(number << number.leading_zeros());
    for _ in 0..FRACTION_BITS {
        let square = mantissa * mantissa;
        let digit = (square >> 127) as u64;
        log = 2 * log + digit;
        mantissa = square >> (63 + digit);
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_close_and_add_up_exactly() {
        let logs = logarithms(5000);
        for (number, &log) in logs.iter().enumerate().skip(1) {
            let log = log as f64 / (1_u64 << FRACTION_BITS) as f64;
            assert!((log - (number as f64).log2()).abs() < 2e-10, "the logarithm of {number}");
        }
        assert_eq!(logs[63 * 75], logs[45] + logs[105]);
    }
}
