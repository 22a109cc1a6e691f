//! A very small neural network, in integers, so that every platform plays alike.

use kalaha_core::Rules;

use super::inputs::Inputs;
use crate::packed::{Move, Row, Sides, Sower};

/// Gains are counted in this many parts of a seed.
pub(crate) const SEED: i32 = 32;

/// Hidden units come in blocks of so many, which fit the processor's vector registers.
pub(crate) const BLOCK: usize = 32;

/// The output weights are stored multiplied by this, so that they keep their precision as integers.
pub(crate) const OUTPUT_SCALE: i32 = 1 << 10;

/// What a seed in a house is worth to its owner if the network is not told of it.
pub(crate) const UNTOLD_SEED: i32 = SEED / 4;

/// The least value of each unit of a block. It is 0, as for a ReLU, except that the first unit is
/// left linear.
pub(crate) const FLOORS: [i16; BLOCK] = {
    let mut floors = [0; BLOCK];
    floors[0] = i16::MIN;
    floors
};

/// Predicts what the mover will gain on the other player, from the houses alone.
#[derive(Debug)]
pub(crate) struct EvaluationNetwork {
    inputs: Inputs,
    blocks: Vec<IntegerBlock>,
}

#[derive(Debug)]
struct IntegerBlock {
    /// What each input adds to each unit.
    weights: Vec<Units>,
    bias: Units,
    output: Units,
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Units([i16; BLOCK]);

impl EvaluationNetwork {
    /// The bytes of one block: its output weights in two bytes each, low byte first, and then a
    /// signed byte for each input and unit.
    pub fn block_bytes(houses: usize) -> usize {
        (2 + Inputs::new(houses).count()) * BLOCK
    }

    /// Reads as many blocks as there are.
    pub fn read(bytes: &[u8], houses: usize, rules: Rules) -> Self {
        let inputs = Inputs::new(houses);
        let blocks = bytes.chunks_exact(Self::block_bytes(houses)).map(|block| {
            let (output, weights) = block.split_at(2 * BLOCK);
            let output = std::array::from_fn(|unit| i16::from_le_bytes(output.as_chunks().0[unit]));
            let widen =
                |units: &[u8; BLOCK]| Units(units.map(|weight| weight.cast_signed().into()));
            let weights: Vec<_> = weights.as_chunks().0.iter().map(widen).collect();
            IntegerBlock { bias: weights[inputs.of_rules(rules)], output: Units(output), weights }
        });
        Self { inputs, blocks: blocks.collect() }
    }

    /// The gain of the mover in a position that is not over.
    #[inline]
    pub fn gain<R: Row>(&self, sides: Sides<R>) -> i32 {
        let (mut sum, mut untold) = (0_i32, 0);
        for block in &self.blocks {
            let mut units = block.bias;
            untold = self.inputs.of_houses(sides, |input| units.add(&block.weights[input]));
            sum = sum.wrapping_add(units.weighed_by(&block.output));
        }
        let most = sides.seeds() * SEED;
        (sum / OUTPUT_SCALE + untold * UNTOLD_SEED).clamp(-most, most)
    }

    /// The gain of the player who makes a move.
    #[inline]
    pub fn gain_of<R: Row>(&self, sower: &Sower<R>, played: &Move<R>) -> i32 {
        let Sides { mover, other } = played.after;
        let next = if sower.is_over(played.after) {
            (mover.seeds() as i32 - other.seeds() as i32) * SEED
        } else {
            self.gain(played.after)
        };
        played.banked * SEED + if played.again { next } else { -next }
    }
}

// No sum comes near the limit of its type. The `wrapping` operations only drop the overflow checks,
// so that debug builds use vector instructions too.
impl Units {
    #[inline(always)]
    fn add(&mut self, weights: &Self) {
        self.0 = std::array::from_fn(|unit| self.0[unit].wrapping_add(weights.0[unit]));
    }

    #[inline(always)]
    fn weighed_by(&self, output: &Self) -> i32 {
        let term = |unit: usize| {
            i32::from(self.0[unit].max(FLOORS[unit])).wrapping_mul(output.0[unit].into())
        };
        (0..BLOCK).map(term).fold(0, i32::wrapping_add)
    }
}
