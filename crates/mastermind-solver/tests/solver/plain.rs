//! The strategies as they are defined, with the core's genie and without any pruning.

use std::collections::BTreeMap;

use mastermind_core::{Move, Response, Row, Rules};
use mastermind_solver::Strategy;
use rustc_hash::FxHashMap;

use crate::play;

pub fn candidates(rules: Rules, rows: &[Row]) -> Vec<Move> {
    rules
        .codes()
        .filter(|&code| rules.check_secret(code).is_ok())
        .filter(|&code| rows.iter().all(|&row| play(rules, row.guess(), code) == row))
        .collect()
}

pub fn parts(rules: Rules, guess: Move, secrets: &[Move]) -> Vec<Vec<Move>> {
    let mut parts = BTreeMap::<Response, Vec<Move>>::new();
    for &secret in secrets {
        parts.entry(play(rules, guess, secret).response()).or_default().push(secret);
    }
    parts.into_values().collect()
}

/// Lower is better.
fn score(rules: Rules, strategy: Strategy, guess: Move, secrets: &[Move]) -> f64 {
    let sizes = parts(rules, guess, secrets).into_iter().map(|part| part.len() as f64);
    let total = secrets.len() as f64;
    match strategy {
        Strategy::FirstConsistent => 0.0,
        Strategy::Knuth => sizes.fold(0.0, f64::max),
        Strategy::MostParts => -(sizes.count() as f64),
        Strategy::ExpectedSize => sizes.map(|size| size * size).sum(),
        Strategy::Entropy => sizes.map(|size| size / total * (size / total).ln()).sum(),
        _ => unreachable!("{strategy} has no score"),
    }
}

/// The codes that may be played when `secrets` are left.
fn guesses_for(rules: Rules, secrets: &[Move]) -> Vec<Move> {
    if rules.requires_consistency() { secrets.to_vec() } else { rules.codes().collect() }
}

pub fn choose(rules: Rules, strategy: Strategy, secrets: &[Move]) -> Move {
    let scored: Vec<_> = guesses_for(rules, secrets)
        .into_iter()
        .map(|guess| (score(rules, strategy, guess, secrets), guess))
        .collect();
    let best = scored.iter().map(|&(score, _)| score).fold(f64::INFINITY, f64::min);
    let equals =
        scored.into_iter().filter(|&(score, _)| score < best + 1e-9).map(|(_, guess)| guess);
    equals.min_by_key(|guess| (!secrets.contains(guess), *guess)).unwrap()
}

/// Tries every guess for every set.
pub struct Exhaustive {
    rules: Rules,
    known: FxHashMap<(Vec<Move>, usize), Option<u64>>,
}

impl Exhaustive {
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: FxHashMap::default() }
    }

    /// The least total for `secrets` within so many guesses, if they are enough.
    pub fn least(&mut self, secrets: &[Move], guesses: usize) -> Option<u64> {
        let key = (secrets.to_vec(), guesses.min(secrets.len()));
        if let Some(&least) = self.known.get(&key) {
            return least;
        }
        let least = guesses_for(self.rules, secrets)
            .into_iter()
            .filter_map(|guess| self.after(guess, secrets, key.1))
            .min();
        self.known.insert(key, least);
        least
    }

    /// The same if the first of the guesses is `guess`.
    pub fn after(&mut self, guess: Move, secrets: &[Move], guesses: usize) -> Option<u64> {
        let left = guesses.checked_sub(1)?;
        let open = parts(self.rules, guess, secrets).into_iter().filter(|part| *part != [guess]);
        let rest = open.map(|part| if part == secrets { None } else { self.least(&part, left) });
        Some(secrets.len() as u64 + rest.sum::<Option<u64>>()?)
    }
}
