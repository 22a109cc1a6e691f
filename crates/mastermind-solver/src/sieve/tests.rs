//! The vector loops against plain counting, on each instruction set that this processor has.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mastermind_core::Rules;
use proptest::prelude::*;

use super::*;
use crate::packed::{ByChits, ceiling_of_strangers};
use crate::request::{Control, Meter};
use crate::testing::{codes, seeded};

fn levels() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn parts(sizes: &Sizes) -> usize {
    sizes.all().iter().filter(|&&size| size > 0).count() + usize::from(sizes.can_win())
}

/// Keeps the guesses that meet a fixed demand.
struct Recorder(Demand, Vec<(Code, Vec<u32>)>);

impl Collector for Recorder {
    fn demand(&self) -> Option<Demand> {
        Some(self.0)
    }

    fn consider(&mut self, guess: Code, sizes: &Sizes) {
        assert!(parts(sizes) >= self.0.parts, "the sieve passed a guess with too few parts");
        if sizes.largest() as usize <= self.0.largest {
            self.1.push((guess, sizes.all().to_vec()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_sieve_finds_what_plain_counting_finds(
        (rules, codes) in codes(700, 1100),
        secrets in prop_oneof![1..20_usize, 20..700_usize],
    ) {
        let (guesses, secrets) = (Guesses::new(rules, codes.clone()), &codes[..secrets]);
        let plain: Vec<_> = codes.iter().map(|&code| (code, Sizes::of(rules, code, secrets))).collect();
        // The demand is taken from one of the guesses, so that some meet it and others do not.
        let (_, example) = &plain[plain.len() - 1];
        let demand = Demand { parts: parts(example), largest: example.largest() as usize };
        let mut expected = Recorder(demand, Vec::new());
        for (guess, sizes) in plain.iter().filter(|(_, sizes)| parts(sizes) >= demand.parts) {
            expected.consider(*guess, sizes);
        }
        let most = plain.iter().map(|(_, sizes)| parts(sizes)).max();

        for level in levels() {
            let mut found = Recorder(demand, Vec::new());
            sift_at(level, &guesses, secrets, &mut found, &Meter::new(Control::default()).steps())?;
            prop_assert_eq!(&found.1, &expected.1);
            prop_assert_eq!(Some(most_parts_at(level, &guesses, secrets, usize::MAX)), most);
        }
    }
}

/// Keeps the guesses that are no empty codes.
struct Gatherer(Vec<Code>);

impl Collector for Gatherer {
    fn demand(&self) -> Option<Demand> {
        Some(Demand { parts: 0, largest: 1000 })
    }

    fn consider(&mut self, guess: Code, _: &Sizes) {
        self.0.extend(Some(guess).filter(|&guess| guess != Code::default()));
    }
}

#[test]
fn the_mixes_find_what_plain_counting_finds() {
    let size = |pegs, colors| Rules::new(pegs, colors).unwrap();
    let distinct = size(4, 8).without_repeats().unwrap();
    for rules in [size(1, 5), size(3, 7), size(4, 10), size(5, 6), size(7, 3), distinct] {
        let (all, mixes) = (Code::all_secrets(rules, 0..rules.pegs()), Mixes::new(rules));
        // The two highest colors are dead in every other set.
        for (count, stride) in (2..60).step_by(5).zip([37, 11, 1].into_iter().cycle()) {
            let dead = (count % 2 * 3) << (rules.colors() - 2);
            let alive = all.iter().copied().filter(|&code| Code::colors_in(&[code]) & dead == 0);
            let mut secrets: Vec<_> = alive.step_by(stride).take(count.into()).collect();
            Code::sort_by_mix(&mut secrets);
            let parts_of = |guess: Code| parts(&Sizes::of(rules, guess, &secrets));
            let most = all.iter().copied().map(parts_of).max().unwrap();

            let colors = Interchangeable { dead, fresh: 0 };
            let strangers = ceiling_of_strangers(rules.pegs());
            let around = [(most - 1, most), (most + 1, 99), (0, most - 1)];
            for (least, enough) in
                [(0, 99), (strangers, 99), (0, strangers)].into_iter().chain(around)
            {
                let found = mixes.most_parts(&secrets, colors, least..=enough);
                assert_eq!(found, most.clamp(least, enough), "{count} secrets of {rules:?}");
            }

            let mut kept = Gatherer(Vec::new());
            mixes.each_with(most, &secrets, Interchangeable::default(), &mut |mix, by_chits| {
                let (guesses, meter) =
                    (mixes.guesses([mix].into_iter()), Meter::new(Control::default()));
                sift(&guesses, &secrets, &mut kept, meter.steps()).unwrap();
                let mut plain = ByChits::default();
                secrets.iter().for_each(|&it| plain[kept.0[kept.0.len() - 1].shared(it)] += 1);
                assert_eq!(by_chits, &plain);
            });
            kept.0.retain(|&guess| parts_of(guess) == most);
            assert_eq!(kept.0.len(), all.iter().filter(|&&it| parts_of(it) == most).count());
        }
    }
}

#[test]
fn a_size_may_take_three_bytes() {
    let rules = Rules::new(6, 8).unwrap();
    let secrets = Code::all_secrets(rules, 0..6);
    let mut found = Recorder(Demand { parts: 1, largest: secrets.len() }, Vec::new());
    sift(
        &Guesses::new(rules, vec![secrets[0]]),
        &secrets,
        &mut found,
        Meter::new(Control::default()).steps(),
    )
    .unwrap();
    assert_eq!(found.1[0].1[0], 7_u32.pow(6), "the codes without red");
}

/// Counts the guesses, and raises the stop flag at one of them.
struct Interrupter<'a> {
    stop: &'a AtomicBool,
    at: usize,
    seen: usize,
}

impl Collector for Interrupter<'_> {
    fn demand(&self) -> Option<Demand> {
        Some(Demand { parts: 0, largest: 1000 })
    }

    fn consider(&mut self, _: Code, _: &Sizes) {
        self.seen += 1;
        self.stop.fetch_or(self.seen == self.at, Relaxed);
    }
}

#[test]
fn the_result_says_whether_the_list_is_whole_whatever_the_flag_says_by_then() {
    let rules = Rules::default();
    let codes = Code::all_secrets(rules, 0..4);
    let guesses = Guesses::new(rules, codes.clone());
    let sift_until = |at| {
        let stop = &AtomicBool::new(false);
        let (meter, mut collector) =
            (Meter::new(Control::default().with_stop(stop)), Interrupter { stop, at, seen: 0 });
        (sift(&guesses, &codes[..9], &mut collector, meter.steps()), collector.seen)
    };
    assert_eq!(sift_until(1), (Err(SolveError::Stopped), LANES));
    assert_eq!(sift_until(codes.len()), (Ok(()), codes.len()));
}
