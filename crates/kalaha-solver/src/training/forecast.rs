//! Trains the network that forecasts proofs. No real proof is made: the network learns from its own
//! forecasts, by temporal differences.
//!
//! A *walk* starts from a question and plays on down a single line. At each position it draws a
//! move, in proportion to the nodes that the network expects a proof to spend on it, so that walks
//! go where a real proof would do its work.
//!
//! Each question on the way becomes an example. Its target is the forecast that follows from those
//! of its moves, corrected by what the rest of the walk found. Walks end at questions whose answer
//! is plain, and from there the truth spreads back to the earlier ones.

use kalaha_core::rand::{Rng, SeedableRng};
use kalaha_core::{Capture, Rules};
use rand_chacha::ChaCha8Rng;

use super::descent::{self, ForecastExample};
use super::draws::{below, fraction, shuffle};
use crate::networks::forecast::{
    Forecast, ForecastNetwork, Forecaster, HOUSES, ScoredMove, log2, nodes_spent,
};
use crate::packed::{Narrow, Question, Row, Sides, Sower};

type Six = Narrow<HOUSES>;

/// The examples of a round are shuffled and learnt once.
const ROUNDS: usize = 20_000;
const ROUND: usize = 4_000;

/// The learning rate at the start. It falls evenly to 0.
const RATE: f32 = 0.002;

/// How far an example trusts the rest of the walk over the next position: the λ of TD(λ).
const CHANCE_LAMBDA: f32 = 0.4;
const NODES_LAMBDA: f32 = 0.8;

/// One move in so many is random, and one walk in so many follows the likeliest moves.
const RANDOM_ONE_IN: usize = 7;
const LIKELIEST_ONE_IN: usize = 4;

/// Within the tables only the chance is learnt, so a walk ends there after about so many moves.
const MOVES_IN_TABLES: usize = 8;

/// The bytes of `weights/forecast.bin`.
pub fn forecast(seed: u64) -> Vec<u8> {
    train(seed, ROUNDS).to_bytes()
}

fn train(seed: u64, rounds: usize) -> ForecastNetwork {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut network = descent::random_network(&mut rng);
    let all: Vec<_> = Rules::all().filter(|rules| !rules.sowing().relays()).collect();
    let usual = Rules::default();
    for round in 0..rounds {
        let mut examples = Vec::new();
        let in_turn = all[round % all.len()];
        for rules in [usual, usual, usual.with_capture(Capture::Always), in_turn] {
            let (sower, enough) = (Sower::new(HOUSES, rules), examples.len() + ROUND / 4);
            let mut forecaster = Forecaster::new(&sower, network);
            while examples.len() < enough {
                let question = start(&sower, &mut forecaster, &mut rng);
                examples.extend(examples_of(walk(&sower, &forecaster, question, &mut rng)));
            }
            network = forecaster.network;
        }
        shuffle(&mut examples, &mut rng);
        descent::learn(&mut network, &examples, RATE * (rounds - round) as f32 / rounds as f32);
    }
    network
}

/// Draws a position early in a game and a threshold near its expected share. It also tells the
/// forecaster to assume tables of the size that a proof of it would have.
fn start(sower: &Sower<Six>, forecaster: &mut Forecaster, rng: &mut impl Rng) -> Question<Six> {
    let seeds = [3, 4, 4, 5, 5, 6, 6, 6][below(8, rng)];
    let mut row = [seeds as u16; HOUSES];
    for _ in 0..below(2, rng) * below(8, rng) {
        let (from, to) = (below(HOUSES, rng), below(HOUSES, rng));
        if row[from] > 0 {
            row[from] -= 1;
            row[to] += 1;
        }
    }
    let mut sides = Sides { mover: Six::pack(&row), other: Six::pack(&row) };
    for _ in 0..below(5, rng) {
        let open: Vec<_> = sower.moves(sides).filter(|next| !sower.is_over(next.after)).collect();
        sides = open.get(below(open.len(), rng)).map_or(sides, |played| played.after);
    }
    forecaster.layers = (5 * seeds - 3 + below(8, rng)) as i32;

    let thresholds: Vec<_> = (1..=sides.seeds()).collect();
    let share = thresholds.partition_point(|&threshold| {
        let inputs = forecaster.inputs(sower, Question { sides, threshold });
        forecaster.network.activate(&inputs).log_odds > 0.0
    });
    Question { sides, threshold: (share as i32 - 1 + below(4, rng) as i32).clamp(1, sides.seeds()) }
}

/// A question of a walk, and the move by which the walk went on.
struct Visit {
    /// The question, with the forecast that follows from those of its moves.
    example: ForecastExample,
    taken: ScoredMove<Six>,
    /// How much of an error in the forecast of the `taken` move carries over to this question's
    /// chance, and to its nodes.
    bearing: [f32; 2],
}

fn walk(
    sower: &Sower<Six>,
    forecaster: &Forecaster,
    mut question: Question<Six>,
    rng: &mut impl Rng,
) -> Vec<Visit> {
    let (follows_likeliest, mut visits) = (below(LIKELIEST_ONE_IN, rng) == 0, Vec::new());
    while question.plain_answer(sower).is_none() {
        let moves = forecaster.score_moves(sower, question);
        let Forecast { chance, nodes } = Forecast::of_position(&moves);
        let likeliest = moves.iter().position(|scored| scored.forecast.chance == chance);
        let spent: Vec<_> = nodes_spent(&moves).collect();
        let by_work = (!follows_likeliest).then(|| draw(&spent, rng)).flatten();
        let is_random = below(RANDOM_ONE_IN, rng) == 0;
        let index =
            if is_random { below(spent.len(), rng) } else { by_work.or(likeliest).unwrap_or(0) };

        // A move that was drawn in proportion to its nodes is a sample of all the moves, so it
        // stands for the nodes of all.
        let stands_for = if by_work == Some(index) { nodes - 1.0 } else { spent[index] };
        let is_in_tables = question.sides.seeds() < forecaster.layers;
        let inputs = forecaster.inputs(sower, question);
        visits.push(Visit {
            example: ForecastExample {
                inputs,
                chance,
                log_nodes: (!is_in_tables).then(|| log2(nodes)),
            },
            taken: moves[index],
            bearing: [f32::from(likeliest == Some(index)), stands_for / nodes],
        });
        if is_in_tables && below(MOVES_IN_TABLES, rng) == 0 {
            break;
        }
        question = question.after(&moves[index].played);
    }
    visits
}

/// Turns a walk into examples, from its end back. Each is corrected by how far the next one differs
/// from what was forecast for it.
fn examples_of(visits: Vec<Visit>) -> impl Iterator<Item = ForecastExample> {
    let mut later: Option<ForecastExample> = None;
    visits.into_iter().rev().map(move |Visit { mut example, taken, bearing }| {
        if let Some(later) = later {
            let found =
                ScoredMove::new(taken.played, Forecast { chance: later.chance, nodes: 0.0 });
            example.chance +=
                CHANCE_LAMBDA * bearing[0] * (found.forecast.chance - taken.forecast.chance);
            if let (Some(log_nodes), Some(found)) = (&mut example.log_nodes, later.log_nodes) {
                let surprise = found - log2(taken.forecast.nodes);
                *log_nodes = (*log_nodes + NODES_LAMBDA * bearing[1] * surprise).max(0.0);
            }
        }
        *later.insert(example)
    })
}

/// An index, each as likely as its weight is large, unless all are 0.
fn draw(weights: &[f32], rng: &mut impl Rng) -> Option<usize> {
    let mut left = fraction(rng) * weights.iter().sum::<f32>();
    weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_little_training_shows_that_close_questions_and_more_seeds_cost_more() {
        let sower = Sower::new(HOUSES, Rules::default());
        let mut forecaster =
            Forecaster::new(&sower, ForecastNetwork::read(&train(1, 150).to_bytes()));
        forecaster.layers = 20;
        let forecast = |seeds: u16, threshold| {
            let row = Six::pack(&[seeds; HOUSES]);
            let question = Question { sides: Sides { mover: row, other: row }, threshold };
            Forecast::of_position(&forecaster.score_moves(&sower, question))
        };
        let (modest, close, greedy) = (forecast(4, 16), forecast(4, 27), forecast(4, 38));
        assert!(modest.chance > 0.9 && greedy.chance < 0.1, "{modest:?} {greedy:?}");
        assert!(modest.nodes < close.nodes && close.nodes < forecast(5, 33).nodes);
    }
}
