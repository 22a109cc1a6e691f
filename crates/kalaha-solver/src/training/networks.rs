//! Trains each network from random weights, by rounds of playing and learning.

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Rules, Sowing};
use rand_chacha::ChaCha8Rng;
use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::draws::shuffle;
use super::model::Model;
use super::self_play;
use crate::networks::evaluation::{EvaluationNetwork, Shape};
use crate::packed::{Row, Sower, with_row_type};

/// The examples of one round, which are shuffled and learnt once.
const ROUND: usize = 10_000;

/// The learning rate at the start, for one house and one block. It falls evenly to 0.
const RATE: f32 = 0.018;

/// The bytes of `weights/networks.bin`.
pub fn networks(seed: u64) -> Vec<u8> {
    let shapes: Vec<_> = Shape::all().collect();
    shapes.into_par_iter().with_max_len(1).flat_map_iter(|shape| network(shape, seed)).collect()
}

fn network(shape: Shape, seed: u64) -> Vec<u8> {
    let houses = shape.houses();
    with_row_type!(houses, 2 * houses * self_play::most_seeds(houses), R => train::<R>(shape, seed))
}

fn train<R: Row>(shape: Shape, seed: u64) -> Vec<u8> {
    let (houses, rounds) = (shape.houses(), rounds(shape));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut model = Model::random(houses, shape.blocks(), &mut rng);
    let covered = Rules::all().filter(|&rules| shape.covers(rules));
    let sowers: Vec<_> = covered.map(|rules| Sower::<R>::new(houses, rules)).collect();

    for round in 0..rounds {
        // The games are played in integers, which is faster, and is how the network will be used.
        let bytes = model.to_bytes();
        let mut examples = Vec::new();
        for (index, sower) in sowers.iter().enumerate() {
            let network = EvaluationNetwork::read(&bytes, houses, sower.rules());
            // The first rules, with the standard capture and end, get more than half of the round.
            while examples.len() < ROUND / 2 + ROUND / 2 * (index + 1) / sowers.len() {
                examples.extend(self_play::play(sower, &network, &mut rng));
            }
        }
        shuffle(&mut examples, &mut rng);
        let rate = RATE * (rounds - round) as f32 / (rounds * houses * shape.blocks()) as f32;
        examples.iter().for_each(|example| model.learn(example, rate));
    }
    model.to_bytes()
}

fn rounds(shape: Shape) -> usize {
    match shape {
        Shape::Usual => 20_000,
        Shape::General { houses, sowing: Sowing::Single } => 200 * houses,
        // One seed more or less changes the whole course of a relay, so there is little to learn.
        Shape::General { houses, .. } => 10 * houses,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::networks::evaluation::WEIGHTS;

    #[test]
    fn a_small_network_comes_out_as_it_is_shipped() {
        let shape = Shape::General { houses: 2, sowing: Sowing::Relay };
        let place = Shape::place_of(2, Rules::default().with_sowing(Sowing::Relay));
        assert_eq!(network(shape, 1), WEIGHTS[place]);
    }
}
