//! The solver through its public interface, held to published figures and to plain searches.

mod advice;
mod analysis;
mod bot;
mod candidates;
mod checkpoints;
mod deduction;
mod levels;
mod optimal;
mod plain;
mod puzzle;
mod teaching;

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Genie, Move, Peg, Row, Rules};
use mastermind_solver::{Analysis, Budget, Constraints, Control, SolveError, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn rules(pegs: usize, colors: usize) -> Rules {
    Rules::new(pegs, colors).unwrap()
}

fn no_repeats(pegs: usize, colors: usize) -> Rules {
    rules(pegs, colors).without_repeats().unwrap()
}

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, Budget::default())
}

fn analyze(
    rules: Rules,
    strategy: mastermind_solver::Strategy,
    constraints: Constraints,
) -> Result<Analysis, SolveError> {
    solver(rules).analyze(strategy, &constraints, Control::default())
}

fn code(text: &str) -> Move {
    text.parse().unwrap()
}

fn row(guess: &str, response: &str) -> Row {
    Row::new(code(guess), response.parse().unwrap())
}

/// The row that `guess` makes against `secret`, which may be any code.
fn play(rules: Rules, guess: Move, secret: Move) -> Row {
    Row::new(guess, Genie::new(rules.with_any_secret(), secret).unwrap().evaluate(guess).unwrap())
}

/// The game with each of the limits on the secret that it can have, and with both. The color that
/// is never first is the lowest, as in `012345`, or the highest, as in `1234567890`.
fn limited(rules: Rules) -> Vec<Rules> {
    let distinct = rules.with_distinct_secret().ok().filter(|&distinct| distinct != rules);
    let ends = [Peg::Red, Peg::ALL[rules.colors() - 1]];
    let barring = |rules: Rules| ends.into_iter().flat_map(move |peg| rules.with_never_first(peg));
    distinct
        .into_iter()
        .chain(barring(rules))
        .chain(distinct.into_iter().flat_map(barring))
        .collect()
}

/// Every game with at most so many codes, with and without limits on the secret.
fn games(max_codes: u64) -> Vec<Rules> {
    let unlimited = unlimited_games(max_codes);
    unlimited.iter().copied().chain(unlimited.iter().copied().flat_map(limited)).collect()
}

/// Every game with at most so many codes, with any guesses and with consistent ones.
fn unlimited_games(max_codes: u64) -> Vec<Rules> {
    let sizes = (1..=10).flat_map(|pegs| (2..=10).map(move |colors| rules(pegs, colors)));
    let all = sizes.flat_map(|rules| [Ok(rules), rules.without_repeats()]).flatten();
    let all = all.flat_map(|rules| [rules, rules.consistent_only()]);
    all.filter(|rules| rules.code_count() <= max_codes).collect()
}

fn any_code(rules: Rules) -> impl Strategy<Value = Move> {
    prop::collection::vec(any::<prop::sample::Index>(), rules.pegs()).prop_map(move |picks| {
        let mut colors = Peg::ALL[..rules.colors()].to_vec();
        let pegs = picks.iter().map(|pick| {
            let index = pick.index(colors.len());
            if rules.allows_repeats() { colors[index] } else { colors.remove(index) }
        });
        Move::new(&pegs.collect::<Vec<_>>()).unwrap()
    })
}

/// A game of at most so many codes, a secret, and up to so many random guesses at it.
fn any_history(max_codes: u64, max_rows: usize) -> impl Strategy<Value = (Rules, Move, Vec<Row>)> {
    let (all, unlimited) = (games(max_codes), unlimited_games(max_codes));
    prop::sample::select(all).prop_union(prop::sample::select(unlimited)).prop_flat_map(
        move |rules| {
            let guesses = prop::collection::vec(any_code(rules), 0..=max_rows);
            (any::<u64>(), guesses).prop_map(move |(seed, guesses)| {
                let secret = Genie::random(rules, &mut ChaCha8Rng::seed_from_u64(seed)).solution();
                (rules, secret, guesses.iter().map(|&guess| play(rules, guess, secret)).collect())
            })
        },
    )
}
