//! Gradient descent for the network that forecasts proofs.

use fearless_simd::{Level, Select, Simd, SimdBase, dispatch, f32x16};
use kalaha_core::rand::Rng;

use super::draws::fraction;
use crate::networks::forecast::{Activity, BLOCK, ForecastNetwork, SURPLUSES, VectorBlock, total};
use crate::networks::{Active, Inputs};

/// An error in the chance counts so many times as much as one in the logarithm of the nodes.
const CHANCE_WEIGHT: f32 = 10.0;

/// An error in the nodes counts as so many doublings at most, so that no single example upsets the
/// weights.
const MAX_ERROR: f32 = 3.0;

/// The rare large proofs make up most of the work, so too low a forecast counts this much more.
const TOO_LOW: f32 = 0.3;

/// The weights after the first layer change with every example, so they learn at only this part of
/// the rate.
const LATER_RATE: f32 = 0.1;

/// A question, and what the network is to say of it.
#[derive(Clone, Copy)]
pub(super) struct ForecastExample {
    pub inputs: Active,
    pub chance: f32,
    /// `None` within the tables.
    pub log_nodes: Option<f32>,
}

pub(super) fn random_network(houses: usize, rng: &mut impl Rng) -> ForecastNetwork {
    let mut network = ForecastNetwork::from_fn(houses, || fraction(rng) - 0.5);
    let scale =
        |block: VectorBlock, factor: f32| VectorBlock(block.0.map(|weight| weight * factor));
    let (of_position, rest) = network.first.split_at_mut(Inputs::count(houses));
    let (of_surplus, of_distance) = rest.split_at_mut(SURPLUSES);
    of_position.as_flattened_mut().iter_mut().for_each(|block| *block = scale(*block, 0.15));
    of_distance.as_flattened_mut().fill(VectorBlock([0.0; BLOCK]));
    // Each unit starts out as a linear function of the surplus, which it would be slow to learn by
    // itself.
    let slopes = of_surplus[0];
    for (blocks, surplus) in of_surplus.iter_mut().zip(-(SURPLUSES as i32) / 2..) {
        *blocks = slopes.map(|block| scale(block, surplus as f32 / 10.0));
    }
    network.second.iter_mut().for_each(|block| *block = scale(*block, 0.4));
    network
}

/// Takes one step for each example.
pub(super) fn learn(network: &mut ForecastNetwork, examples: &[ForecastExample], rate: f32) {
    dispatch!(Level::new(), simd => for example in examples {
        step(simd, network, example, rate);
    });
}

/// One step of backpropagation. A unit that is cut off at 0 passes no error back.
#[inline(always)]
fn step<S: Simd>(simd: S, network: &mut ForecastNetwork, example: &ForecastExample, rate: f32) {
    let activity = network.activate(&example.inputs);
    let (second, zeros) = (activity.second.vector(simd), f32x16::splat(simd, 0.0));

    let mut second_errors = zeros;
    for (weights, error) in network.outputs.iter_mut().zip(errors(&activity, example)) {
        second_errors += weights.vector(simd) * (rate * error);
        add(weights, second * (LATER_RATE * rate * error));
    }
    let second_errors = second.simd_eq(zeros).select(zeros, second_errors);

    let mut first_errors = activity.first.map(|_| VectorBlock(zeros.to_array()));
    activity.for_live_units(
        #[inline(always)]
        |unit, value| {
            let weights = &mut network.second[unit];
            first_errors[unit / BLOCK].0[unit % BLOCK] =
                total(weights.vector(simd) * second_errors);
            add(weights, second_errors * (LATER_RATE * value));
        },
    );

    for input in example.inputs.iter() {
        for (weights, errors) in network.first[input].iter_mut().zip(&first_errors) {
            add(weights, errors.vector(simd));
        }
    }
}

#[inline(always)]
fn add<S: Simd>(weights: &mut VectorBlock, steps: f32x16<S>) {
    weights.0 = (weights.vector(steps.simd) + steps).to_array();
}

fn errors(activity: &Activity, example: &ForecastExample) -> [f32; 2] {
    let of_nodes = example.log_nodes.map_or(0.0, |log_nodes| log_nodes - activity.log_nodes);
    let of_nodes = of_nodes.clamp(-MAX_ERROR, MAX_ERROR);
    [CHANCE_WEIGHT * (example.chance - activity.chance()), of_nodes + TOO_LOW * of_nodes.abs()]
}
