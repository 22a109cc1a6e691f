//! An evaluation network in floating point, as it is while it learns.
//!
//! Every sum has a fixed order, so the same seed gives the same weights on every machine.

use std::array;

use fearless_simd::{Level, dispatch};
use kalaha_core::rand::Rng;

use super::draws::fraction;
use crate::networks::evaluation::{BLOCK, FLOORS, OUTPUT_SCALE, SEED, UNTOLD_SEED};
use crate::networks::{Active, Inputs};

/// An error counts as so many seeds at most, so that no single example upsets the weights.
const MAX_ERROR: f32 = 8.0;

/// The output weights are 1 and -1 in turn, and do not learn: scaling the input weights of a unit
/// does all that they could.
const fn output(unit: usize) -> f32 {
    if unit.is_multiple_of(2) { 1.0 } else { -1.0 }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([f32; BLOCK]);

/// A position, and the mover's gain in seeds that the model is to predict for it.
pub(super) struct GainExample {
    pub inputs: Active,
    pub gain: f32,
}

pub(super) struct Model {
    blocks: Vec<FloatBlock>,
}

struct FloatBlock {
    weights: Vec<Units>,
    /// The units in the current example.
    units: Units,
}

impl Model {
    pub fn random(houses: usize, blocks: usize, rng: &mut impl Rng) -> Self {
        let mut noise = || Units(array::from_fn(|_| (fraction(rng) - 0.5) / 10.0));
        let block = |_| FloatBlock {
            weights: (0..Inputs::count(houses)).map(|_| noise()).collect(),
            units: Units([0.0; BLOCK]),
        };
        Self { blocks: (0..blocks).map(block).collect() }
    }

    /// Takes one step of gradient descent for each example.
    pub fn learn(&mut self, examples: &[GainExample], rate: f32) {
        dispatch!(Level::new(), _simd => for example in examples {
            self.step(example, rate);
        });
    }

    #[inline(always)]
    fn step(&mut self, GainExample { inputs, gain }: &GainExample, rate: f32) {
        let mut sums = Units([0.0; BLOCK]);
        for block in &mut self.blocks {
            block.activate(inputs);
            sums.add(&block.units);
        }
        let told: f32 = (0..BLOCK).map(|unit| sums.0[unit] * output(unit)).sum();
        let error = gain - told - (inputs.untold * UNTOLD_SEED) as f32 / SEED as f32;
        for block in &mut self.blocks {
            block.correct(inputs, rate * error.clamp(-MAX_ERROR, MAX_ERROR));
        }
    }

    /// The model rounded to integers, as `EvaluationNetwork::read` takes it.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.blocks.iter().map(FloatBlock::to_bytes).collect::<Vec<_>>().concat()
    }
}

impl FloatBlock {
    #[inline(always)]
    fn activate(&mut self, inputs: &Active) {
        let mut sums = Units([0.0; BLOCK]);
        for input in inputs.iter() {
            sums.add(&self.weights[input]);
        }
        self.units = Units(array::from_fn(|unit| sums.0[unit].max(FLOORS[unit].into())));
    }

    /// A unit that is cut off at its floor passes no error back.
    #[inline(always)]
    fn correct(&mut self, inputs: &Active, step: f32) {
        let is_live = |unit: usize| self.units.0[unit] > FLOORS[unit].into();
        let steps = Units(array::from_fn(|unit| f32::from(is_live(unit)) * output(unit) * step));
        for input in inputs.iter() {
            self.weights[input].add(&steps);
        }
    }

    /// Each unit is scaled until its largest weight fills a byte, and its output weight makes up
    /// for that.
    fn to_bytes(&self) -> Vec<u8> {
        let largest = self.weights.iter().fold([f32::MIN_POSITIVE; BLOCK], |largest, weights| {
            array::from_fn(|unit| largest[unit].max(weights.0[unit].abs()))
        });
        let scales = largest.map(|largest| f32::from(i8::MAX) / largest);
        let outputs = scales.iter().enumerate().flat_map(|(unit, scale)| {
            ((output(unit) / scale * (SEED * OUTPUT_SCALE) as f32).round() as i16).to_le_bytes()
        });
        let mut bytes: Vec<_> = outputs.collect();
        for Units(weights) in &self.weights {
            // Adding a half and cutting off rounds many times faster than `round` does.
            let rounded = |unit: usize| ((weights[unit] * scales[unit] + 128.5) as i32 - 128) as u8;
            bytes.extend(array::from_fn::<_, BLOCK, _>(rounded));
        }
        bytes
    }
}

impl Units {
    #[inline(always)]
    fn add(&mut self, terms: &Self) {
        self.0 = array::from_fn(|unit| self.0[unit] + terms.0[unit]);
    }
}
