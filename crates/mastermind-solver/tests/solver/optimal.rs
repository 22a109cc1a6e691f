//! The optimal strategy.

use mastermind_core::Rules;
use mastermind_solver::{Constraints, SolveError, Strategy};
use proptest::prelude::{prop_assert_eq, prop_assume, proptest};

use crate::plain::{self, Exhaustive};
use crate::{analyze, any_history, games, no_repeats, rules, seeded, solver};

fn total(rules: Rules, constraints: Constraints) -> Result<u64, SolveError> {
    analyze(rules, Strategy::Optimal, constraints).map(|analysis| analysis.total())
}

#[test]
fn the_known_totals_are_reached() {
    let known = [
        (rules(2, 9), 388),
        (rules(3, 9), 3596),
        (rules(4, 6), 5625),
        (rules(4, 7), 11228),
        (rules(5, 3), 816),
        (rules(6, 3), 2649),
        (no_repeats(3, 9), 2337),
        (no_repeats(4, 8), 7817),
        (no_repeats(5, 5), 535),
        (rules(3, 5).consistent_only(), 455),
        (rules(4, 6).consistent_only(), 5660),
    ];
    for (rules, expected) in known {
        assert_eq!(total(rules, Constraints::default()), Ok(expected), "{rules:?}");
    }
}

#[test]
fn the_classic_game_takes_five_guesses_at_least() {
    let within = |guesses| total(rules(4, 6), Constraints::default().with_guesses(guesses));
    assert_eq!(
        [within(4), within(5), within(6)],
        [Err(SolveError::NothingFits(4)), Ok(5626), Ok(5625)]
    );
}

#[test]
fn pruning_loses_nothing_under_any_cap_or_opening() {
    for rules in games(36) {
        let secrets: Vec<_> = rules.codes().collect();
        let opening = secrets[secrets.len() - 1];
        let mut exhaustive = Exhaustive::new(rules);
        for guesses in [0, 1, 2, 3, 4, 5, usize::MAX] {
            let capped = Constraints::default().with_guesses(guesses);
            let or_refusal = |total: Option<u64>| total.ok_or(SolveError::NothingFits(guesses));
            let free = or_refusal(exhaustive.least(&secrets, guesses));
            let forced = or_refusal(exhaustive.after(opening, &secrets, guesses));
            assert_eq!(total(rules, capped), free, "{rules:?} in {guesses}");
            assert_eq!(
                total(rules, capped.with_opening(opening)),
                forced,
                "{rules:?} in {guesses}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn advice_is_optimal_after_any_history((rules, _, rows) in any_history(256, 2)) {
        let secrets = plain::candidates(rules, &rows);
        prop_assume!((3..=16).contains(&secrets.len()));
        let guess = solver(rules).advise(&rows, Strategy::Optimal, 1).unwrap().best().guess();
        let mut exhaustive = Exhaustive::new(rules);
        prop_assert_eq!(exhaustive.after(guess, &secrets, usize::MAX), exhaustive.least(&secrets, usize::MAX));
    }
}

#[test]
fn a_game_past_the_limits_is_refused() {
    let refusal = |rules| {
        let refusal = total(rules, Constraints::default()).unwrap_err();
        assert_eq!(solver(rules).advise(&[], Strategy::Optimal, 1), Err(refusal.clone()));
        assert!(refusal.is_bad_request());
        refusal.to_string()
    };
    assert_eq!(
        refusal(rules(5, 8)),
        "with 5 pegs the optimal strategy takes at most 5 colors, not 8"
    );
    assert_eq!(
        refusal(no_repeats(6, 6)),
        "without repeats the optimal strategy takes at most 5 pegs, not 6"
    );
    assert_eq!(
        refusal(rules(10, 10)),
        "with 10 pegs the optimal strategy takes at most 2 colors, not 10"
    );
}
