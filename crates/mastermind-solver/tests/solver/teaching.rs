//! Explanations, grades and the tutor's warnings.

use mastermind_core::Row;
use mastermind_solver::{Control, Grade, RowReview, Strategy};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use crate::{any_history, code, plain, play, row, rules, seeded, solver};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_explanation_is_true_and_agrees_with_the_review_and_the_tutor(
        (rules, _, rows) in any_history(400, 4),
    ) {
        let Some((last, earlier)) = rows.split_last() else { return Ok(()) };
        let (solver, guess, secrets) = (solver(rules), last.guess(), plain::candidates(rules, earlier));
        let why = solver.explain(earlier, guess, Control::default()).unwrap();

        let would_get = earlier.iter().map(|row| play(rules, row.guess(), guess).response());
        let broken = would_get.enumerate().find(|&(index, got)| got != earlier[index].response());
        prop_assert_eq!((why.contradicts(), why.codes()), (broken, secrets.len() as u64));
        prop_assert_eq!(why.best().guess(), plain::choose(rules, Strategy::Knuth, &secrets));
        for (guess, parts) in [(guess, why.played_parts()), (why.best().guess(), why.best_parts())] {
            let mut expected: Vec<_> = plain::parts(rules, guess, &secrets)
                .iter()
                .map(|part| (play(rules, guess, part[0]).response(), part.len() as u64))
                .collect();
            expected.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
            prop_assert_eq!(parts, expected);
        }

        prop_assert_eq!(solver.review(&rows).unwrap()[earlier.len()].grade(), why.grade());
        let is_poor = why.grade() == Grade::Poor;
        prop_assert_eq!(solver.warn(earlier, guess, 2).unwrap(), is_poor.then_some(why));
        let at_the_last_row = solver.warn(earlier, guess, 1).unwrap();
        prop_assert_eq!(at_the_last_row.is_some(), !secrets.contains(&guess));
        prop_assert!(at_the_last_row.is_none_or(|why| why.best().can_win()));
    }
}

#[test]
fn only_a_guess_that_is_far_behind_is_poor() {
    let grade = |rows: &[Row], guess| {
        solver(rules(4, 6)).explain(rows, code(guess), Control::default()).unwrap().grade()
    };
    let openings = ["BBKK", "RWGB", "RRRW", "RRRR"].map(|guess| grade(&[], guess));
    assert_eq!(openings, [Grade::Best, Grade::Fair, Grade::Fair, Grade::Poor]);

    let one = [row("WWRR", "0 4")];
    assert_eq!(["RRWW", "RRGG"].map(|guess| grade(&one, guess)), [Grade::Best, Grade::Poor]);
    let two = [
        row("RRWG", "3 0"),
        row("RRBG", "2 0"),
        row("YKYK", "0 0"),
        row("GGGG", "0 0"),
        row("BBBB", "0 0"),
    ];
    let guesses = ["RRWW", "GGGW", "GGGG"].map(|guess| grade(&two, guess));
    assert_eq!(guesses, [Grade::Best, Grade::Fair, Grade::Poor]);
}

#[test]
fn a_review_names_the_guess_that_lost_most() {
    let worst = |guesses: &[&str]| {
        let rows: Vec<_> =
            guesses.iter().map(|&guess| play(rules(4, 6), code(guess), code("GBYK"))).collect();
        RowReview::worst_of(&solver(rules(4, 6)).review(&rows).unwrap())
    };
    assert_eq!(worst(&["RRRR", "RRRR", "WWGG"]), Some(1));
    assert_eq!(worst(&["RRWW", "GGBY"]), None);
}
