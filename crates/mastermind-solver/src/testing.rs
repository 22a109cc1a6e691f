//! Random games for the unit tests.

use mastermind_core::Rules;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::packed::Code;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Rules of any size, and between `least` and `most` codes under them.
pub fn codes(least: usize, most: usize) -> impl Strategy<Value = (Rules, Vec<Code>)> {
    (1..=10_usize, 2..=10_usize).prop_flat_map(move |(pegs, colors)| {
        let code = prop::collection::vec(0..colors, pegs)
            .prop_map(|colors| Code::from_colors(colors.into_iter()));
        (Just(Rules::new(pegs, colors).unwrap()), prop::collection::vec(code, least..=most))
    })
}
