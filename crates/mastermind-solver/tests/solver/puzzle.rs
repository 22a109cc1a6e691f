//! Puzzles.

use mastermind_core::Rules;
use mastermind_core::rand::SeedableRng;
use mastermind_solver::{Level, Puzzle};
use rand_chacha::ChaCha8Rng;

use crate::{code, games, no_repeats, plain, play, rules, solver};

fn puzzle(rules: Rules, seed: u64) -> Puzzle {
    solver(rules).puzzle(&mut ChaCha8Rng::seed_from_u64(seed))
}

#[test]
fn one_code_fits_and_every_row_is_needed_and_keeps_the_rules() {
    let largest = [rules(9, 10), no_repeats(10, 10)];
    for (seed, rules) in (0..).zip(games(10_000).into_iter().chain(largest)) {
        let puzzle = puzzle(rules, seed);
        let rows = puzzle.rows();
        assert_eq!(solver(rules).candidates(rows).unwrap().codes(), [puzzle.secret()]);
        for (index, row) in rows.iter().enumerate() {
            let others = [&rows[..index], &rows[index + 1..]].concat();
            assert_eq!(rules.check_guess(&rows[..index], row.guess()), Ok(()));
            assert!(!row.is_win() && solver(rules).candidates(&others).unwrap().count() > 1);
        }
    }
}

#[test]
fn a_wrong_answer_is_shown_the_first_row_that_it_breaks() {
    let (rules, puzzle) = (rules(4, 6), puzzle(rules(4, 6), 3));
    for answer in rules.codes() {
        let Some((index, response)) = puzzle.contradicts(answer).unwrap() else {
            assert_eq!(answer, puzzle.secret());
            continue;
        };
        let broken = puzzle.rows()[index];
        assert_eq!(response, play(rules, broken.guess(), answer).response());
        assert_ne!(response, broken.response());
        assert!(plain::candidates(rules, &puzzle.rows()[..index]).contains(&answer));
    }
    assert!(puzzle.contradicts(code("RRW")).unwrap_err().is_bad_request());
    assert!(!format!("{puzzle:?}").contains(&puzzle.secret().to_string()));
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let puzzle = puzzle(rules(4, 6), 42);
    let rows = puzzle.rows().iter().map(|row| format!("{} {}", row.guess(), row.response()));
    assert_eq!(rows.collect::<Vec<_>>(), ["GBYK 2 black, 0 white", "BYBR 2 black, 2 white"]);
}

#[test]
fn the_rows_of_a_puzzle_of_each_level_are_consistent_if_guesses_must_be() {
    for rules in [rules(4, 6), no_repeats(4, 10)].map(Rules::consistent_only) {
        for &level in Level::ALL {
            let puzzle = solver(rules).puzzle_of(level, &mut ChaCha8Rng::seed_from_u64(1)).unwrap();
            let rows = puzzle.rows();
            assert!(rows.len() > 1 && puzzle.solution().0 == level);
            for (index, row) in rows.iter().enumerate() {
                assert_eq!(rules.check_guess(&rows[..index], row.guess()), Ok(()));
            }
        }
    }
}
