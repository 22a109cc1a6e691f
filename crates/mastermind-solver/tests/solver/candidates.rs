//! The codes that are left, and the rows that contradict each other.

use mastermind_core::{MoveError, Peg, ResponseError, Row};
use mastermind_solver::{Candidates, Control, SolveError};
use proptest::prelude::*;

use crate::{any_history, no_repeats, plain, play, row, rules, seeded, solver};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn they_are_the_codes_that_fit((rules, _, rows) in any_history(20_000, 4)) {
        let expected = plain::candidates(rules, &rows);
        let found = solver(rules).candidates(&rows).unwrap();
        prop_assert_eq!(found.count(), expected.len() as u64);
        prop_assert_eq!(found.codes().len(), expected.len().min(Candidates::MAX_LISTED));
        prop_assert_eq!(found.codes()[0], expected[0]);
        prop_assert!(found.codes().is_sorted_by(|one, next| one < next));
        prop_assert!(found.codes().iter().all(|code| expected.binary_search(code).is_ok()));
    }

    #[test]
    fn suspects_contradict_each_other_and_none_can_be_spared(
        (rules, secret, mut rows) in any_history(2000, 8),
        wrong: prop::sample::Index,
    ) {
        if !rows.is_empty() {
            let wrong = wrong.index(rows.len());
            let response = play(rules, rules.codes().next().unwrap(), secret).response();
            rows[wrong] = Row::new(rows[wrong].guess(), response);
        }
        let suspects = solver(rules).suspects(&rows).unwrap();
        prop_assert_eq!(suspects.is_empty(), !plain::candidates(rules, &rows).is_empty());
        let fit_without = |spared: Option<usize>| {
            let kept = suspects.iter().filter(|&&index| Some(index) != spared);
            !plain::candidates(rules, &kept.map(|&index| rows[index]).collect::<Vec<_>>()).is_empty()
        };
        prop_assert_eq!(fit_without(None), suspects.is_empty());
        prop_assert!(suspects.iter().all(|&index| fit_without(Some(index))));
        prop_assert!(suspects.is_sorted());

        let blame = solver(rules).blame(&rows, Control::default()).unwrap();
        let is_culprit = |&index: &usize| {
            let others = [&rows[..index], &rows[index + 1..]].concat();
            !suspects.is_empty() && !plain::candidates(rules, &others).is_empty()
        };
        prop_assert_eq!(blame.culprits(), (0..rows.len()).filter(is_culprit).collect::<Vec<_>>());
        prop_assert_eq!(blame.suspects(), suspects);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_full_board_of_any_size_keeps_the_secret((rules, secret, rows) in any_history(u64::MAX, 99)) {
        let found = solver(rules).candidates(&rows).unwrap();
        prop_assert!(found.codes().contains(&secret) || found.count() > found.codes().len() as u64);
        for &code in found.codes() {
            prop_assert!(rows.iter().all(|&row| play(rules, row.guess(), code) == row));
        }
    }
}

#[test]
fn the_largest_games_are_counted_exactly() {
    let count = |rules, rows: &[Row]| solver(rules).candidates(rows).unwrap().count();
    let derangements = 1_334_961;
    assert_eq!(count(rules(10, 10), &[]), 10_u64.pow(10));
    assert_eq!(count(rules(10, 10), &[row("RRRRRRRRRR", "3 0")]), 120 * 9_u64.pow(7));
    assert_eq!(count(rules(10, 10), &[row("1234567890", "0 10")]), derangements);
    assert_eq!(count(no_repeats(10, 10), &[row("1234567890", "0 10")]), derangements);

    let distinct = rules(10, 10).with_distinct_secret().unwrap();
    let [numbers, distinct_numbers] =
        [rules(10, 10), distinct].map(|it| it.with_never_first(Peg::Magenta).unwrap());
    assert_eq!(count(numbers, &[]), 9 * 10_u64.pow(9));
    assert_eq!(count(numbers, &[row("0000000000", "3 0")]), 84 * 9_u64.pow(7));
    assert_eq!(count(distinct, &[row("1111111111", "1 0")]), 3_628_800);
    assert_eq!(count(distinct_numbers, &[row("1234567890", "0 10")]), derangements / 9 * 8);
}

#[test]
fn rows_that_do_not_fit_the_rules_are_refused() {
    let refusal = |row| solver(rules(4, 6)).candidates(&[row]).unwrap_err();
    assert_eq!(refusal(row("RRW", "0 0")), MoveError::Length { expected: 4, found: 3 }.into());
    assert!(matches!(refusal(row("RRWM", "0 0")), SolveError::Move(MoveError::Color(_))));
    assert_eq!(refusal(row("RRWW", "3 1")), ResponseError::LoneWhite.into());
}

#[test]
fn two_wrong_rows_leave_no_culprit() {
    let rows = [row("RRRR", "0 0"), row("RRRR", "1 0"), row("WWWW", "0 0"), row("WWWW", "1 0")];
    let blame = solver(rules(4, 6)).blame(&rows, Control::default()).unwrap();
    assert_eq!((blame.suspects(), blame.culprits()), (&[0, 1][..], &[][..]));
}
