//! Whole strategies.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use mastermind_core::{Move, MoveError, Row, Rules};
use mastermind_solver::{Budget, Constraints, Control, Progress, SolveError, Solver, Strategy};

use crate::advice::HEURISTICS;
use crate::{analyze, code, games, limited, no_repeats, plain, rules, solver};

fn totals(rules: Rules, constraints: Constraints) -> Vec<u64> {
    HEURISTICS
        .iter()
        .map(|&strategy| analyze(rules, strategy, constraints).unwrap().total())
        .collect()
}

#[test]
fn the_classic_game_has_the_published_totals() {
    assert_eq!(totals(rules(4, 6), Constraints::default()), [5801, 7471, 5668, 5696, 5722]);
    let knuth = analyze(rules(4, 6), Strategy::Knuth, Constraints::default()).unwrap();
    assert_eq!(knuth.histogram(), [1, 6, 62, 533, 694]);
    assert_eq!((knuth.games(), knuth.worst(), knuth.tree().guess()), (1296, 5, code("RRWW")));
}

#[test]
fn larger_games_have_their_known_totals() {
    let opening = Constraints::default().with_opening(code("RRWWG"));
    assert_eq!(totals(rules(5, 8), opening), [183_775, 217_093, 181_834, 180_200, 179_704]);
    assert_eq!(
        totals(no_repeats(4, 10), Constraints::default()),
        [27139, 28024, 26751, 26551, 26424]
    );
}

#[test]
fn every_tree_is_the_strategy_as_defined() {
    for rules in games(220) {
        for &strategy in HEURISTICS {
            let plain = |_: &[Row], secrets: &[Move]| plain::choose(rules, strategy, secrets);
            let plain =
                solver(rules).analyze_with(plain, &Constraints::default(), Control::default());
            let fast = analyze(rules, strategy, Constraints::default());
            assert_eq!(fast.unwrap().tree(), plain.unwrap().tree(), "{strategy} for {rules:?}");
        }
    }
}

/// Only positions of hundreds of secrets get a list of guesses without mirror images.
#[test]
fn a_limit_on_the_secret_breaks_no_symmetry_unnoticed() {
    for rules in limited(rules(4, 6)).into_iter().chain(limited(no_repeats(4, 7))) {
        let tree = analyze(rules, Strategy::Knuth, Constraints::default()).unwrap().tree().clone();
        let choice =
            |rows: &[Row]| plain::choose(rules, Strategy::Knuth, &plain::candidates(rules, rows));
        assert_eq!(tree.guess(), choice(&[]), "{rules:?}");
        for (response, next) in tree.branches() {
            assert_eq!(next.guess(), choice(&[Row::new(tree.guess(), response)]), "{rules:?}");
        }
    }
}

#[test]
fn the_worst_secrets_are_those_of_the_longest_games() {
    let (rules, solver) = (rules(3, 4), solver(rules(3, 4)));
    let analysis = analyze(rules, Strategy::FirstConsistent, Constraints::default()).unwrap();
    let first = |rows: &[Row]| Ok::<_, ()>(plain::candidates(rules, rows)[0]);
    let is_worst =
        |&secret: &Move| solver.play_bot(first, secret).unwrap().len() == analysis.worst();
    assert_eq!(analysis.worst_secrets(), Vec::from_iter(rules.secrets().filter(is_worst)));
}

#[test]
fn threads_do_not_change_the_tree() {
    for rules in [rules(4, 6), no_repeats(4, 8)] {
        let threaded = Solver::new(rules, Budget::default().with_threads(4.try_into().unwrap()));
        for &strategy in Strategy::ALL {
            let alone = analyze(rules, strategy, Constraints::default()).unwrap();
            let together = threaded.analyze(strategy, &Constraints::default(), Control::default());
            assert_eq!(together.unwrap().tree(), alone.tree(), "{strategy} for {rules:?}");
        }
    }
}

#[test]
fn a_strategy_of_your_own_is_given_the_rows_and_the_codes_they_leave() {
    let rules = rules(3, 4);
    let first = |rows: &[Row], codes: &[Move]| {
        assert_eq!(codes, plain::candidates(rules, rows));
        codes[0]
    };
    let own = solver(rules).analyze_with(first, &Constraints::default(), Control::default());
    let built_in = analyze(rules, Strategy::FirstConsistent, Constraints::default());
    assert_eq!(own.unwrap().tree(), built_in.unwrap().tree());
}

#[test]
fn a_strategy_that_never_wins_or_breaks_the_rules_is_refused() {
    let always = |guess| {
        let (constraints, control) = (Constraints::default(), Control::default());
        solver(rules(4, 6)).analyze_with(|_, _| code(guess), &constraints, control).unwrap_err()
    };
    assert_eq!(always("RRWW"), SolveError::NeverFinishes(99));
    assert!(matches!(always("RRW"), SolveError::Move(_)));
    let strict = solver(rules(4, 6).consistent_only());
    let refusal =
        strict.analyze_with(|_, _| code("RRWW"), &Constraints::default(), Control::default());
    assert_eq!(refusal.unwrap_err(), MoveError::Inconsistent { row: 0 }.into());
}

#[test]
fn limits_and_constraints_are_kept() {
    let none = Constraints::default();
    let refusal = |rules, constraints| analyze(rules, Strategy::Knuth, constraints).unwrap_err();
    assert_eq!(refusal(rules(7, 8), none), SolveError::TooLargeToAnalyze(1 << 21));
    assert!(matches!(refusal(rules(4, 6), none.with_opening(code("R"))), SolveError::Move(_)));
    assert_eq!(
        refusal(rules(4, 6), none.with_guesses(4)),
        SolveError::NeedsMoreGuesses { needed: 5, limit: 4 }
    );
    assert!(analyze(rules(4, 6), Strategy::Knuth, none.with_guesses(5)).is_ok());
}

/// The signature of the searches: a change that is not meant to alter them leaves these alone.
#[test]
fn the_node_counts_are_the_same_everywhere() {
    let nodes = |strategy| analyze(rules(4, 6), strategy, Constraints::default()).unwrap().nodes();
    assert_eq!((nodes(Strategy::Knuth), nodes(Strategy::Optimal)), (119, 934));
}

#[test]
fn progress_rises_to_its_total() {
    for &strategy in Strategy::ALL {
        let reports = Mutex::new(Vec::new());
        let record = |progress: Progress| reports.lock().unwrap().push(progress);
        let control = Control::default().with_progress(&record);
        solver(rules(4, 6)).analyze(strategy, &Constraints::default(), control).unwrap();
        let reports = reports.into_inner().unwrap();
        assert!(reports.len() > 20 && reports.is_sorted_by_key(|progress| progress.done()));
        assert_eq!(reports.last().map(|last| last.done()), Some(reports[0].total()));
    }
}

#[test]
fn an_analysis_can_be_stopped_midway() {
    for &strategy in Strategy::ALL {
        let stop = AtomicBool::new(false);
        let raise = |_| stop.store(true, Ordering::Relaxed);
        let control = Control::default().with_stop(&stop).with_progress(&raise);
        let result = solver(rules(4, 6)).analyze(strategy, &Constraints::default(), control);
        assert_eq!(result.unwrap_err(), SolveError::Stopped);
    }
}

#[test]
fn strategies_are_parsed_by_their_names() {
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
    }
    let refusal = "best".parse::<Strategy>().unwrap_err().to_string();
    assert!(refusal.starts_with("a strategy is one of knuth, first-consistent, "), "{refusal}");
}
