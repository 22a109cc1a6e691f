//! The search against a plain minimax, where it is most likely to go wrong: with many workers that
//! overwrite each other's entries in a tiny transposition table.

use std::collections::BTreeMap;

use kalaha_core::Rules;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Control;
use crate::packed::Narrow;

type Small = Narrow<6>;

fn minimax(
    sower: &Sower<Small>,
    sides: Sides<Small>,
    shares: &mut BTreeMap<(Small, Small), i32>,
) -> i32 {
    if sower.is_over(sides) {
        return sides.mover.seeds() as i32;
    }
    if let Some(&share) = shares.get(&(sides.mover, sides.other)) {
        return share;
    }
    let after = sower
        .moves(sides)
        .map(|played| played.share_given(sides.seeds(), minimax(sower, played.after, shares)));
    let share = after.max().unwrap();
    shares.insert((sides.mover, sides.other), share);
    share
}

/// A position of 3 to 5 houses, and a prover for it with a few layers and 4 to 256 entries.
fn cramped_provers() -> impl Strategy<Value = (Sides<Small>, Prover<Small>)> {
    let rules = prop::sample::select(Rules::all().collect::<Vec<_>>());
    (3..=5usize, vec(0..60usize, 10..=13), rules, 0..4u16, 5..=11u32).prop_map(
        |(houses, seeds, rules, up_to, size_bits)| {
            let mut pits = vec![0; 2 * houses];
            seeds.iter().for_each(|pit| pits[pit % (2 * houses)] += 1);
            let tables = Tables::build(houses, rules, up_to, Budget::default(), Control::default());
            let mut prover = Prover::new(tables.unwrap()).unwrap();
            prover.admit(seeds.len());
            prover.transpositions = TranspositionTable::new(1 << size_bits).unwrap();
            let (mover, other) = pits.split_at(houses);
            (Sides { mover: Small::pack(mover), other: Small::pack(other) }, prover)
        },
    )
}

/// A bound must lie on the side of the need that the share does, and not beyond the share.
fn assert_true_bound(bound: i32, need: i32, share: i32) {
    let allowed = if share >= need { need..=share } else { share..=need - 1 };
    assert!(allowed.contains(&bound), "{bound} for a need of {need} and a share of {share}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_recursive_search_agrees_with_minimax((sides, mut prover) in cramped_provers()) {
        let share = minimax(&prover.sower, sides, &mut BTreeMap::new());
        let (lookup, move_order) = prover.lookup_and_order();
        let search = NullWindow { lookup, move_order, busy: &BusyTable::new() };
        for need in share - 1..=share + 2 {
            assert_true_bound(search.recursive(sides, need), need, share);
        }
    }

    #[test]
    fn so_do_workers_on_several_threads(
        (sides, mut prover) in cramped_provers(),
        threads in 1..=4usize,
        workers in 1..=4usize,
    ) {
        let mut shares = BTreeMap::new();
        let share = minimax(&prover.sower, sides, &mut shares);
        let (lookup, move_order) = prover.lookup_and_order();
        let search = NullWindow { lookup, move_order, busy: &BusyTable::new() };
        let (meter, no_deadline) = (Meter::new(u64::MAX, Control::default()), u64::MAX.into());
        for need in share - 1..=share + 2 {
            let work = || search.interleaved(sides, need, workers, &mut Tally::new(&meter, &no_deadline));
            for result in run_together(threads, work) {
                assert_true_bound(result.unwrap().unwrap(), need, share);
            }
        }
        for ((mover, other), share) in shares {
            let kept = lookup.bounds(Sides { mover, other });
            prop_assert!((kept.lower..=kept.upper).contains(&share));
        }
    }
}
