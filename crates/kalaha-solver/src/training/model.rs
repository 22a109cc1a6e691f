//! A network in floating point, as it is while it learns.
//!
//! Every sum has a fixed order, so the same seed gives the same weights on every machine.

use kalaha_core::Rules;
use kalaha_core::rand::Rng;

use crate::networks::evaluation::{BLOCK, FLOORS, Inputs, OUTPUT_SCALE, SEED, UNTOLD_SEED};
use crate::packed::{Row, Sides};

type Units = [f32; BLOCK];

/// A position, and the mover's gain in seeds that the model is to predict for it.
pub(super) struct GainExample<R> {
    pub sides: Sides<R>,
    pub rules: Rules,
    pub gain: f32,
}

pub(super) struct Model {
    inputs: Inputs,
    blocks: Vec<FloatBlock>,
    /// The inputs that are on in the current example.
    active: Vec<usize>,
}

struct FloatBlock {
    weights: Vec<Units>,
    output: Units,
    /// The units in the current example.
    units: Units,
}

impl Model {
    pub fn random(houses: usize, blocks: usize, rng: &mut impl Rng) -> Self {
        let inputs = Inputs::new(houses);
        let mut noise = || -> Units {
            std::array::from_fn(|_| rng.next_u32().cast_signed() as f32 / i32::MAX as f32 / 10.0)
        };
        let block = |_| FloatBlock {
            weights: (0..inputs.count()).map(|_| noise()).collect(),
            output: std::array::from_fn(|unit| if unit % 2 == 0 { 1.0 } else { -1.0 }),
            units: [0.0; BLOCK],
        };
        Self { inputs, blocks: (0..blocks).map(block).collect(), active: Vec::new() }
    }

    /// One step of gradient descent.
    pub fn learn<R: Row>(&mut self, example: &GainExample<R>, rate: f32) {
        self.active.clear();
        self.active.push(self.inputs.of_rules(example.rules));
        let untold = self.inputs.of_houses(example.sides, |input| self.active.push(input));
        let told: f32 = self.blocks.iter_mut().map(|block| block.predict(&self.active)).sum();
        let error = example.gain - told - (untold * UNTOLD_SEED) as f32 / SEED as f32;
        for block in &mut self.blocks {
            block.correct(&self.active, rate * error.clamp(-MAX_ERROR, MAX_ERROR));
        }
    }

    /// The model rounded to integers, as `EvaluationNetwork::read` takes it.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.blocks.iter().flat_map(FloatBlock::to_bytes).collect()
    }
}

/// An error counts as so many seeds at most, so that no single example upsets the weights.
const MAX_ERROR: f32 = 8.0;

impl FloatBlock {
    fn predict(&mut self, active: &[usize]) -> f32 {
        let mut units = [0.0; BLOCK];
        for &input in active {
            add(&mut units, &self.weights[input]);
        }
        self.units = std::array::from_fn(|unit| units[unit].max(FLOORS[unit].into()));
        self.units.iter().zip(self.output).map(|(unit, weight)| unit * weight).sum()
    }

    /// Only the input weights learn: scaling them does all that an output weight could.
    fn correct(&mut self, active: &[usize], step: f32) {
        let is_live = |unit: usize| self.units[unit] > FLOORS[unit].into();
        let steps =
            std::array::from_fn(|unit| if is_live(unit) { step * self.output[unit] } else { 0.0 });
        for &input in active {
            add(&mut self.weights[input], &steps);
        }
    }

    /// Each unit is scaled until its largest weight fills a byte, and its output weight makes up
    /// for that.
    fn to_bytes(&self) -> Vec<u8> {
        let largest = self.weights.iter().fold([f32::MIN_POSITIVE; BLOCK], |largest, weights| {
            std::array::from_fn(|unit| largest[unit].max(weights[unit].abs()))
        });
        let scales = largest.map(|largest| f32::from(i8::MAX) / largest);
        let output = self.output.iter().zip(scales).flat_map(|(weight, scale)| {
            ((weight / scale * (SEED * OUTPUT_SCALE) as f32).round() as i16).to_le_bytes()
        });
        let mut bytes: Vec<_> = output.collect();
        for weights in &self.weights {
            // Adding a half and cutting off rounds many times faster than `round` does.
            let rounded = |unit: usize| ((weights[unit] * scales[unit] + 128.5) as i32 - 128) as u8;
            bytes.extend(std::array::from_fn::<_, BLOCK, _>(rounded));
        }
        bytes
    }
}

#[inline(always)]
fn add(sums: &mut Units, terms: &Units) {
    *sums = std::array::from_fn(|unit| sums[unit] + terms[unit]);
}
