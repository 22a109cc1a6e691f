//! Tunes the weights of the move order for small proofs, by simultaneous perturbation (SPSA).
//!
//! Each step moves all weights up or down at random, proves one position with that change and with
//! its opposite, and goes a little way towards whichever took fewer nodes. It measures whole proofs
//! rather than single choices, because an order that makes each choice cheap by itself may reach
//! the same positions less often, and so get less out of the transposition table.

use kalaha_core::Rules;
use kalaha_core::rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::draws::below;
use crate::packed::{Narrow, Row, Sides};
use crate::proof::{FEATURES, Prover, Weights};
use crate::{Budget, Control, Tables};

/// The nodes of all proofs together, and the most for one.
const NODES: u64 = 480_000_000;
const MOST_NODES: u64 = 200_000;

/// The houses and the seeds on each side of the positions that are proved, in turn.
const BOARDS: [(usize, usize); 4] = [(6, 14), (6, 15), (6, 16), (5, 15)];

/// Their endgame tables go up to so many seeds.
const TABLES: u16 = 14;

/// How far the weight of each feature is perturbed: less for features with larger values.
const PERTURBATIONS: [f32; FEATURES] = [
    120., 120., 20., 70., 12., 12., // The move.
    50., 40., 15., 10., 50., 50., 20., 50., // Own houses.
    50., 40., 15., 10., 50., 50., 20., 50., // The other houses.
];

/// How far a step goes at the start, in perturbations. It falls evenly to 0.
const RATE: f32 = 0.12;

/// The bytes of `weights/move-order.rs`.
pub fn move_order(seed: u64) -> Vec<u8> {
    let [passing, extra_turn] = tune(seed, NODES);
    format!("// Made by `cargo xtask train`.\n[\n    {passing:?},\n    {extra_turn:?},\n]\n").into()
}

fn tune(seed: u64, nodes: u64) -> Weights {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut provers = BOARDS.map(|(houses, _)| prover(houses));
    let (mut weights, mut spent) = (plain_order(), 0);
    for (board, (houses, seeds)) in BOARDS.into_iter().enumerate().cycle() {
        if spent >= nodes {
            break;
        }
        let sides =
            Sides { mover: deal(houses, seeds, &mut rng), other: deal(houses, seeds, &mut rng) };
        let change = [PERTURBATIONS; 2]
            .map(|sizes| sizes.map(|size| if below(2, &mut rng) == 0 { size } else { -size }));
        let [with, against] = [1.0, -1.0].map(|way| {
            provers[board].proof_size(sides, &rounded(moved(weights, change, way)), MOST_NODES)
        });
        let saved = (against as f32 - with as f32) / (against + with + 1) as f32;
        weights = moved(weights, change, saved * RATE * (nodes - spent) as f32 / nodes as f32);
        spent += with + against;
    }
    rounded(weights)
}

type Floats = [[f32; FEATURES]; 2];

/// What a beginner is told: bank seeds, and play near the store, above all for an extra turn.
fn plain_order() -> Floats {
    [(100.0, 100.0), (500.0, 100.0)].map(|(nearness, banked)| {
        let mut weights = [0.0; FEATURES];
        weights[..3].copy_from_slice(&[0.0, nearness, banked]);
        weights
    })
}

fn moved(weights: Floats, change: Floats, by: f32) -> Floats {
    [0, 1].map(|kind| std::array::from_fn(|index| weights[kind][index] + by * change[kind][index]))
}

fn rounded(weights: Floats) -> Weights {
    weights.map(|weights| weights.map(|weight| weight.round() as i32))
}

fn prover(houses: usize) -> Prover<Narrow<6>> {
    let tables =
        Tables::build(houses, Rules::default(), TABLES, Budget::default(), Control::default());
    Prover::new(tables.expect("the tables are small")).expect("so is a new transposition table")
}

/// A row with the seeds dealt at random.
fn deal(houses: usize, seeds: usize, rng: &mut impl Rng) -> Narrow<6> {
    let mut row = vec![0; houses];
    (0..seeds).for_each(|_| row[below(houses, rng)] += 1);
    Narrow::pack(&row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::WEIGHTS;

    #[test]
    fn the_tuned_order_gives_smaller_proofs_than_the_plain_one() {
        let mut prover = prover(4);
        let [tuned, plain] = [WEIGHTS, rounded(plain_order())].map(|weights| {
            let mut rng = ChaCha8Rng::seed_from_u64(2);
            let sizes = (0..20).map(|_| {
                let sides = Sides { mover: deal(4, 15, &mut rng), other: deal(4, 15, &mut rng) };
                prover.proof_size(sides, &weights, MOST_NODES)
            });
            sizes.sum::<u64>()
        });
        assert!(tuned < plain, "{tuned} nodes against {plain}");
    }
}
