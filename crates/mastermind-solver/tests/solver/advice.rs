//! Advice and review.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use mastermind_core::Row;
use mastermind_solver::{Budget, Control, Progress, SolveError, Solver, Strategy};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;

use crate::{any_history, code, plain, play, row, rules, seeded, solver};

/// All strategies but the optimal one.
pub const HEURISTICS: &[Strategy] = Strategy::ALL.split_last().unwrap().1;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn advice_is_the_strategy_as_defined((rules, _, rows) in any_history(750, 3), strategy in select(HEURISTICS)) {
        let secrets = plain::candidates(rules, &rows);
        let advice = solver(rules).advise(&rows, strategy, 3).unwrap();
        prop_assert!(advice.is_exact());
        prop_assert_eq!(advice.best().guess(), plain::choose(rules, strategy, &secrets));
        prop_assert!(advice.ratings().len() <= 3);
        for rating in advice.ratings() {
            let parts = plain::parts(rules, rating.guess(), &secrets);
            let squares: usize = parts.iter().map(|part| part.len().pow(2)).sum();
            prop_assert_eq!(Some(rating.worst() as usize), parts.iter().map(Vec::len).max());
            prop_assert!((rating.expected() - squares as f64 / secrets.len() as f64).abs() < 1e-9);
            prop_assert_eq!(rating.can_win(), secrets.contains(&rating.guess()));
        }
    }

    #[test]
    fn a_review_says_what_could_be_known((rules, _, rows) in any_history(300, 6)) {
        let reviews = solver(rules).review(&rows).unwrap();
        prop_assert_eq!(reviews.len(), rows.len());
        for (index, review) in reviews.iter().enumerate() {
            let (earlier, guess) = (&rows[..index], rows[index].guess());
            let secrets = plain::candidates(rules, earlier);
            let contradicted = earlier.iter().position(|&row| play(rules, row.guess(), guess) != row);
            prop_assert_eq!(review.before(), secrets.len() as u64);
            prop_assert_eq!(review.after(), plain::candidates(rules, &rows[..=index]).len() as u64);
            prop_assert_eq!(review.explanation().contradicts().map(|(index, _)| index), contradicted);
            let played = review.explanation().played();
            prop_assert_eq!((played.guess(), played.can_win()), (guess, secrets.contains(&guess)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn following_advice_wins_at_any_size_with_no_work_allowed(
        (rules, secret, _) in any_history(u64::MAX, 0),
        strategy in select(HEURISTICS),
    ) {
        let solver = Solver::new(rules, Budget::default().with_nodes(0));
        let (mut rows, mut left) = (Vec::new(), u64::MAX);
        while rows.last().is_none_or(|row: &Row| row.guess() != secret) {
            let advice = solver.advise(&rows, strategy, 1).unwrap();
            prop_assert!(advice.candidates().count() < left);
            prop_assert!(rules.check_guess(&rows, advice.best().guess()).is_ok());
            left = advice.candidates().count();
            rows.push(play(rules, advice.best().guess(), secret));
        }
    }
}

#[test]
fn the_five_openings_are_ranked() {
    let advice = solver(rules(4, 6)).advise(&[], Strategy::Knuth, usize::MAX).unwrap();
    let ranked: Vec<_> =
        advice.ratings().iter().map(|r| format!("{} {}", r.guess(), r.worst())).collect();
    assert_eq!(ranked, ["RRWW 256", "RRWG 276", "RWGB 312", "RRRW 317", "RRRR 625"]);
}

#[test]
fn a_sample_gives_a_close_estimate_and_says_so() {
    let solver = Solver::new(rules(6, 9), Budget::default().with_nodes(1 << 23));
    let advice = solver.advise(&[], Strategy::FirstConsistent, 0).unwrap();
    let [rating] = advice.ratings() else { panic!("there is always one rating") };
    assert!(!advice.is_exact());
    assert_eq!(rating.guess(), code("RRRRRR"));
    assert!(rating.worst().abs_diff(8_u64.pow(6)) < 5000, "{rating:?}");
}

#[test]
fn contradictory_rows_get_neither_advice_nor_a_review() {
    let (solver, rows) = (solver(rules(4, 6)), [row("RRRR", "0 0"), row("RRWW", "3 0")]);
    for &strategy in Strategy::ALL {
        assert_eq!(solver.advise(&rows, strategy, 1), Err(SolveError::Contradiction));
    }
    assert_eq!(solver.review(&rows), Err(SolveError::Contradiction));
}

#[test]
fn advice_reports_its_progress_and_a_review_its_rows() {
    let (solver, rows) = (solver(rules(5, 8)), [row("RRWWG", "0 1"), row("BBYYK", "1 0")]);
    let reports = Mutex::new(Vec::new());
    let record = |step: Progress| reports.lock().unwrap().push((step.done(), step.total()));
    let control = Control::default().with_progress(&record);

    assert_eq!(solver.review_under(&rows, control), solver.review(&rows));
    assert_eq!(std::mem::take(&mut *reports.lock().unwrap()), [(0, 2), (1, 2), (2, 2)]);

    solver.advise_under(&rows, Strategy::Knuth, 1, control).unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 2 && reports.is_sorted());
    assert!(reports.last().is_some_and(|(done, total)| done == total));
}

#[test]
fn every_search_in_one_game_can_be_stopped_midway() {
    let (solver, rows) = (solver(rules(4, 7)), [row("RRWG", "0 1")]);
    let stopped = |search: &dyn Fn(Control) -> Option<SolveError>| {
        let stop = AtomicBool::new(false);
        let raise = |_| stop.store(true, Ordering::Relaxed);
        search(Control::default().with_stop(&stop).with_progress(&raise))
            == Some(SolveError::Stopped)
    };
    assert!(stopped(&|control| solver.advise_under(&rows, Strategy::Entropy, 1, control).err()));
    assert!(stopped(&|control| solver.advise_under(&rows, Strategy::Optimal, 1, control).err()));
    assert!(stopped(&|control| solver.review_under(&rows, control).err()));
    assert!(stopped(&|control| solver.explain(&rows, code("BBYY"), control).err()));
    assert!(stopped(&|control| solver.hint(&rows, control).err()));
    assert!(stopped(&|control| solver.plan(&rows, control).err()));
    assert!(stopped(&|control| solver.blame(&[rows[0], row("RRWG", "0 2")], control).err()));
}
