//! Steps, clues and graded puzzles, held to brute force.

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Peg, Row, Rules};
use mastermind_solver::{Fact, Guide, Level, Luck, Notes, Nudge, RowReview, Step, Unknown, Way};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};
use rand_chacha::ChaCha8Rng;

use crate::{any_history, code, games, no_repeats, plain, play, row, rules, seeded, solver};

/// Every code that fits the notes before a step and its rows also fits what it finds.
fn check_steps(rules: Rules, rows: &[Row], mut notes: Notes, steps: &[Step]) {
    for step in steps {
        let cited = Vec::from_iter(step.rows().iter().map(|&index| rows[index]));
        let mut codes = plain::candidates(rules, &cited);
        codes.retain(|&code| notes.allows(code));
        let mut found = step.facts().iter().chain(step.leftovers());
        assert!(found.all(|fact| codes.iter().all(|&code| fact.holds_for(code))), "{step:?}");
        assert!(codes.iter().all(|&code| step.notes().allows(code)), "{step:?}");
        assert!(rules.codes().all(|code| notes.allows(code) || !step.notes().allows(code)));
        assert_ne!(notes, *step.notes());
        notes = *step.notes();
    }
}

/// The steps of all clues, and the last clue.
fn all_clues(rules: Rules, rows: &[Row]) -> (Vec<Step>, Nudge) {
    let (mut guide, mut steps, mut pointed) = (Guide::default(), Vec::new(), Vec::new());
    loop {
        match solver(rules).nudge(rows, &mut guide).unwrap() {
            Nudge::Look(rows) => pointed = rows,
            Nudge::Step(step) => {
                assert_eq!(step.rows(), std::mem::take(&mut pointed));
                steps.push(*step);
            }
            last => return (steps, last),
        }
    }
}

/// Whether all that notes can hold of one row at a time leaves a single code.
fn yields_to_single_rows(rules: Rules, rows: &[Row]) -> bool {
    let count = |code: &Move, color: &Peg| code.pegs().iter().filter(|&it| it == color).count();
    let mut left = plain::candidates(rules, &[]);
    loop {
        let before = left.len();
        for row in rows {
            let fitting = Vec::from_iter(left.iter().copied().filter(|&code| row.allows(code)));
            let is_seen = |test: &dyn Fn(&Move) -> bool| fitting.iter().any(test);
            left.retain(|code| {
                (0..rules.pegs()).all(|at| is_seen(&|it| it.pegs()[at] == code.pegs()[at]))
                    && rules.palette().iter().all(|color| {
                        is_seen(&|it| count(it, color) <= count(code, color))
                            && is_seen(&|it| count(it, color) >= count(code, color))
                    })
            });
        }
        if left.len() == before {
            return before == 1;
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_clue_is_true_and_the_last_is_the_secret_or_something_open(
        (rules, secret, rows) in any_history(1300, 6),
    ) {
        let ((steps, last), left) = (all_clues(rules, &rows), plain::candidates(rules, &rows));
        check_steps(rules, &rows, Notes::new(rules), &steps);
        let notes = solver(rules).notes(&rows).unwrap();
        prop_assert!(left.iter().all(|&code| notes.allows(code)));
        match last {
            Nudge::Test(count, Unknown::Order(places)) => {
                prop_assert!(count == left.len() as u64 && places.len() > 1);
            }
            Nudge::Test(count, _) => prop_assert!(count == left.len() as u64 && count > 1),
            last => prop_assert_eq!((last, left.len()), (Nudge::Solved(secret), 1)),
        }
    }

    #[test]
    fn an_oversight_follows_from_its_rows_and_goes_against_the_guess(
        (rules, _, rows) in any_history(1300, 5),
    ) {
        let Some((last, earlier)) = rows.split_last() else { return Ok(()) };
        if let Some(oversight) = solver(rules).oversight(earlier, last.guess()).unwrap() {
            let cited = Vec::from_iter(oversight.rows.iter().map(|&index| earlier[index]));
            let codes = plain::candidates(rules, &cited);
            prop_assert!(codes.iter().all(|&code| oversight.fact.holds_for(code)));
            prop_assert!(!oversight.fact.holds_for(last.guess()));
        }
    }
}

#[test]
fn the_first_notes_allow_just_the_secrets() {
    for rules in games(700) {
        let allowed = rules.codes().filter(|&code| Notes::new(rules).allows(code));
        assert_eq!(Vec::from_iter(allowed), plain::candidates(rules, &[]), "{rules:?}");
    }
}

#[test]
fn two_reds_that_earn_both_chits_leave_no_white_and_no_green() {
    let rows = [row("RRRR", "2 0"), row("RRWG", "1 1")];
    let (steps, last) = all_clues(rules(4, 6), &rows);
    let ways = [Way::OneColor(Peg::Red), Way::ChitsTaken(vec![Peg::Red; 2])];
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.way().clone())), ways);
    assert_eq!(steps[1].facts(), [Peg::White, Peg::Green].map(|color| Fact::AtMost(color, 0)));
    assert_eq!(last, Nudge::Test(36, Unknown::Untried(vec![Peg::Blue, Peg::Yellow, Peg::Black])));

    let oversight = solver(rules(4, 6)).oversight(&rows, code("RGRB")).unwrap().unwrap();
    assert_eq!((oversight.rows, oversight.fact), (vec![0, 1], Fact::AtMost(Peg::Green, 0)));
}

#[test]
fn the_clues_start_anew_when_a_row_is_changed() {
    let (solver, mut guide) = (solver(rules(4, 6)), Guide::default());
    for rows in [[row("RRRR", "0 0")], [row("RRRR", "1 0")]] {
        assert_eq!(solver.nudge(&rows, &mut guide), Ok(Nudge::Look(vec![0])));
        assert!(matches!(solver.nudge(&rows, &mut guide), Ok(Nudge::Step(_))));
    }
    assert_eq!(guide.notes(rules(4, 6), &[row("RRRR", "1 0")]).count(Peg::Red), 1..=1);
}

#[test]
fn the_solution_of_any_puzzle_is_true_and_has_its_level() {
    let classic = std::iter::repeat_n(rules(4, 6), 40);
    for (seed, rules) in (0..).zip(games(700).into_iter().chain(classic)) {
        let puzzle = solver(rules).puzzle(&mut ChaCha8Rng::seed_from_u64(seed));
        let (level, steps) = puzzle.solution();
        check_steps(rules, puzzle.rows(), Notes::new(rules), &steps);
        assert_eq!(steps.last().unwrap().notes().code(), Some(puzzle.secret()));
        assert_eq!(level == Level::Easy, yields_to_single_rows(rules, puzzle.rows()), "{seed}");
        let most_rows = steps.iter().map(|step| step.rows().len()).max().unwrap();
        assert!([1..=1, 2..=2, 2..=99][level as usize].contains(&most_rows), "{seed}");
    }
}

#[test]
fn a_puzzle_of_each_level_is_made_at_small_and_large_sizes() {
    let numbers = rules(4, 10).with_distinct_secret().unwrap().with_never_first(Peg::Magenta);
    for rules in [rules(4, 6), no_repeats(4, 10), rules(5, 8), rules(10, 10), numbers.unwrap()] {
        for &level in Level::ALL {
            let puzzle = solver(rules).puzzle_of(level, &mut ChaCha8Rng::seed_from_u64(1)).unwrap();
            let (needed, steps) = puzzle.solution();
            assert_eq!(solver(rules).candidates(puzzle.rows()).unwrap().codes(), [puzzle.secret()]);
            let supposes =
                |step: &Step| matches!(step.way(), Way::Supposition { .. } | Way::Trial { .. });
            assert_eq!((needed, steps.iter().any(supposes)), (level, level == Level::Hard));
        }
    }
    assert!(
        solver(rules(1, 3)).puzzle_of(Level::Hard, &mut ChaCha8Rng::seed_from_u64(1)).is_none()
    );
}

#[test]
fn a_review_blames_the_turns_that_were_thrown_away_and_tells_luck_from_skill() {
    let review = |guesses: &str| {
        let rows = guesses.split(' ').map(|guess| play(rules(4, 6), code(guess), code("RWGB")));
        solver(rules(4, 6)).review(&Vec::from_iter(rows)).unwrap()
    };
    assert_eq!(
        RowReview::mistakes(&review("RRRR RWGY RWGK RWGW RWGG RWGG RWGG RWGB"))[..2],
        [5, 6]
    );
    let lucky = review("RRRR RWGB");
    assert_eq!([lucky[0].luck(), lucky[1].luck()], [Luck::Plain, Luck::Good]);
}
