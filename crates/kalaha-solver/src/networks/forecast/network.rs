//! A small neural network with two hidden layers and two outputs.
//!
//! It only adds and multiplies, in a fixed order, so every platform gets the same bits.

use std::array;

use fearless_simd::{Level, Simd, SimdBase, SimdMask, dispatch, f32x16};

use super::inputs;
use super::logarithm::exp2;
use crate::networks::Active;

/// The first hidden layer has so many blocks of units, and the second has one.
const BLOCKS: usize = 8;
pub(crate) const BLOCK: usize = 16;

/// The sums of all blocks would not fit the processor's registers, so they are made by halves.
const HALVES: usize = 2;
const HALF: usize = BLOCKS / HALVES;

/// So many units of the second layer are linear. The others are cut off at 0, as a ReLU is.
const LINEAR_UNITS: usize = 2;

/// The odds are capped at 2 to this power, either way.
const SUREST: f32 = 20.0;

/// As many units or weights as fill a line of the processor's cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct VectorBlock(pub [f32; BLOCK]);

impl VectorBlock {
    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0)
    }
}

#[derive(Debug)]
pub(crate) struct ForecastNetwork {
    /// What each input adds to the first units.
    pub first: Vec<[VectorBlock; BLOCKS]>,
    /// What each of those adds to the second units.
    pub second: Box<[VectorBlock; BLOCKS * BLOCK]>,
    /// What these add to each output.
    pub outputs: [VectorBlock; 2],
    level: Level,
}

/// The units of a network that has been given its inputs.
pub(crate) struct Activity {
    pub first: [VectorBlock; BLOCKS],
    /// A bit for each of the first units that is above 0. The others, most of them, count as 0.
    live: [u64; HALVES],
    pub second: VectorBlock,
    /// The logarithm of the odds that the mover reaches the threshold.
    pub log_odds: f32,
    /// The logarithm of the nodes that it takes to find out.
    pub log_nodes: f32,
}

impl Activity {
    #[inline]
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + exp2(-self.log_odds.clamp(-SUREST, SUREST)))
    }

    /// Calls `each` with the place and the value of every first unit that counts.
    #[inline(always)]
    pub fn for_live_units(&self, mut each: impl FnMut(usize, f32)) {
        for (half, mut live) in self.live.into_iter().enumerate() {
            while live != 0 {
                let unit = half * HALF * BLOCK + live.trailing_zeros() as usize;
                each(unit, self.first[unit / BLOCK].0[unit % BLOCK]);
                live &= live - 1;
            }
        }
    }
}

impl ForecastNetwork {
    /// Takes each weight from `next`, in the order of the fields.
    pub fn from_fn(houses: usize, mut next: impl FnMut() -> f32) -> Self {
        let mut block = |_| VectorBlock(array::from_fn(|_| next()));
        Self {
            first: (0..inputs::count(houses)).map(|_| array::from_fn(&mut block)).collect(),
            second: Box::new(array::from_fn(&mut block)),
            outputs: array::from_fn(block),
            level: Level::new(),
        }
    }

    /// The bytes that [`Self::read`] takes.
    pub fn bytes(houses: usize) -> usize {
        2 * BLOCK * (inputs::count(houses) * BLOCKS + BLOCKS * BLOCK + 2)
    }

    /// Reads weights that are stored as the upper two bytes of an `f32` (bfloat16), low byte first.
    pub fn read(bytes: &[u8], houses: usize) -> Self {
        let widen = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
        let mut weights = bytes.as_chunks().0.iter().map(widen);
        Self::from_fn(houses, || weights.next().unwrap_or_default())
    }

    /// The reverse of [`Self::read`].
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let blocks = self.first.as_flattened().iter().chain(&*self.second).chain(&self.outputs);
        let rounded = |weight: f32| ((weight.to_bits() + 0x8000) >> 16) as u16;
        blocks.flat_map(|block| block.0).map(rounded).flat_map(u16::to_le_bytes).collect()
    }

    #[inline]
    pub fn activate(&self, active: &Active) -> Activity {
        dispatch!(self.level, simd => self.activate_with(simd, active))
    }

    #[inline(always)]
    fn activate_with<S: Simd>(&self, simd: S, active: &Active) -> Activity {
        let (zeros, none) = (f32x16::splat(simd, 0.0), VectorBlock([0.0; BLOCK]));
        let mut activity = Activity {
            first: [none; BLOCKS],
            live: [0; HALVES],
            second: none,
            log_odds: 0.0,
            log_nodes: 0.0,
        };
        for half in 0..HALVES {
            let mut sums = [zeros; HALF];
            for input in active.iter() {
                let blocks = &self.first[input].as_chunks::<HALF>().0[half];
                for (sum, weights) in sums.iter_mut().zip(blocks) {
                    *sum += weights.vector(simd);
                }
            }
            for (block, sum) in sums.into_iter().enumerate() {
                activity.first[half * HALF + block] = VectorBlock(sum.to_array());
                activity.live[half] |= sum.simd_gt(zeros).to_bitmask() << (block * BLOCK);
            }
        }

        let mut second = zeros;
        activity.for_live_units(
            #[inline(always)]
            |unit, value| second += self.second[unit].vector(simd) * value,
        );
        let floors = f32x16::from_fn(simd, |unit| if unit < LINEAR_UNITS { f32::MIN } else { 0.0 });
        activity.second = VectorBlock(second.max(floors).to_array());

        let second = activity.second.vector(simd);
        activity.log_odds = total(second * self.outputs[0].vector(simd));
        activity.log_nodes = total(second * self.outputs[1].vector(simd));
        activity
    }
}

/// Adds the lanes, in the same order on every platform.
#[inline(always)]
pub(crate) fn total<S: Simd>(vector: f32x16<S>) -> f32 {
    let (low, high) = vector.simd.split_f32x16(vector);
    let (low, high) = vector.simd.split_f32x8(low + high);
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}
