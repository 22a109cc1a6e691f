//! The vector loops against plain counting, on each instruction set that this processor has.

use proptest::prelude::*;

use super::*;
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
        let mut ranked: Vec<_> = plain.iter().map(|(code, sizes)| (*code, parts(sizes))).collect();
        ranked.sort_by_key(|&(_, parts)| std::cmp::Reverse(parts));

        for level in levels() {
            let mut found = Recorder(demand, Vec::new());
            sift_at(level, &guesses, secrets, &mut found, &Meter::new(Control::default()).steps());
            prop_assert_eq!(&found.1, &expected.1);
            prop_assert_eq!(Some(most_parts_at(level, &guesses, secrets, usize::MAX)), most);
            prop_assert_eq!(&ranked_by_parts_at(level, &guesses, secrets, 600), &ranked[..600]);
        }
    }
}

#[test]
fn a_size_may_take_three_bytes() {
    let rules = mastermind_core::Rules::new(6, 8).unwrap();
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
