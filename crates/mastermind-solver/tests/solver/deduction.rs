//! Steps, clues and graded puzzles, held to brute force.

use std::cell::Cell;

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Genie, Move, Peg, Row, Rules};
use mastermind_solver::{Fact, Group, Guide, Level, Notes, Nudge, Step, Way, Whole};
use proptest::test_runner::TestRunner;
use rand_chacha::ChaCha8Rng;

use crate::{
    any_history, code, games, limited, no_repeats, plain, play, row, rules, seeded, solver,
};

/// Every code that fits the notes before a step and its rows also fits what it finds.
fn check_steps(rules: Rules, rows: &[Row], mut notes: Notes, steps: &[Step]) {
    let secrets = plain::candidates(rules, &[]);
    for step in steps {
        let cited = Vec::from_iter(step.rows().iter().map(|&index| rows[index]));
        let mut codes = secrets.clone();
        codes.retain(|&code| notes.allows(code) && cited.iter().all(|row| row.allows(code)));
        let mut found = step.facts().iter().chain(step.leftovers());
        assert!(found.all(|fact| codes.iter().all(|&code| fact.holds_for(code))), "{step:?}");
        assert!(codes.iter().all(|&code| step.notes().allows(code)), "{step:?}");
        assert!(rules.codes().all(|code| notes.allows(code) || !step.notes().allows(code)));
        assert_ne!(notes, *step.notes());
        check_premises(&secrets, rows, &notes, step);
        if let Way::Trial { codes: Some(codes), .. } = step.way() {
            let against = |code: Move| cited.iter().filter(move |row| !row.allows(code));
            let is_needed = |row| codes.iter().any(|&code| against(code).eq([row]));
            assert!(cited.iter().all(is_needed), "{step:?}");
        }
        notes = *step.notes();
    }
}

/// A count follows from nothing but its whole and the facts that it names, which were in the notes.
fn check_premises(secrets: &[Move], rows: &[Row], before: &Notes, step: &Step) {
    let Way::Count { whole, total, known, .. } = step.way() else { return };
    for &code in secrets {
        let pegs_of = |group: Group| code.pegs().iter().filter(|&&peg| group.has(peg)).count();
        let (is_noted, fits_row) = match *whole {
            Whole::Code => (true, true),
            Whole::Group(group) => (total.contains(&pegs_of(group)), true),
            Whole::Row(index) => (true, rows[index].allows(code)),
        };
        let hold = |facts: &[Fact]| facts.iter().all(|fact| fact.holds_for(code));
        assert!(!before.allows(code) || (is_noted && hold(known)), "{step:?}");
        assert!(!(is_noted && fits_row && hold(known)) || hold(step.facts()), "{step:?}");
    }
}

fn counts_groups(step: &Step) -> bool {
    matches!(step.way(), Way::Count { .. } | Way::Overlap(_))
}

/// The steps of all clues, and the last clue.
fn all_clues(rules: Rules, rows: &[Row]) -> (Vec<Step>, Nudge) {
    let (mut guide, mut steps, mut pointed) = (Guide::default(), Vec::new(), Vec::new());
    loop {
        match solver(rules).nudge(rows, &mut guide).unwrap() {
            Nudge::Look(step) => pointed = step.rows().to_vec(),
            Nudge::Step(step) => {
                assert_eq!(step.rows(), std::mem::take(&mut pointed));
                steps.push(*step);
            }
            Nudge::Reminder(step) => steps.push(*step),
            last => return (steps, last),
        }
    }
}

/// The codes that are left by all that the places and the single colors can hold of one row at a time.
fn left_by_single_rows(rules: Rules, rows: &[Row]) -> Vec<Move> {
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
            return left;
        }
    }
}

/// Adds up what `check` counts in 400 games under all kinds of rules.
fn sum_over_games(
    max_rows: usize,
    check: impl Fn(Rules, Move, &[Row]) -> [usize; 2],
) -> [usize; 2] {
    let sums = Cell::new([0; 2]);
    let run =
        TestRunner::new(seeded(400)).run(&any_history(1300, max_rows), |(rules, secret, rows)| {
            let ([one, other], sum) = (check(rules, secret, &rows), sums.get());
            sums.set([sum[0] + one, sum[1] + other]);
            Ok(())
        });
    run.unwrap();
    sums.get()
}

#[test]
fn every_clue_is_true_and_the_last_is_the_secret_if_that_is_certain() {
    let [steps, counts] = sum_over_games(6, |rules, secret, rows| {
        let ((steps, last), left) = (all_clues(rules, rows), plain::candidates(rules, rows));
        check_steps(rules, rows, Notes::new(rules), &steps);
        assert_eq!(last, if left.len() == 1 { Nudge::Solved(secret) } else { Nudge::Test });
        [steps.len(), steps.iter().filter(|step| counts_groups(step)).count()]
    });
    assert!(steps > 1000 && counts > 100, "{steps} steps, of which {counts} count groups");
}

#[test]
fn groups_are_counted_truly_and_often_under_every_kind_of_rules() {
    let sizes = [rules(4, 6), rules(3, 9), rules(5, 4), no_repeats(4, 8)];
    let limits = sizes.into_iter().flat_map(limited);
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in sizes.into_iter().chain(sizes.map(Rules::consistent_only)).chain(limits) {
        let mut counts = 0;
        for size in [2, 3, 4, 5].repeat(3) {
            let secret = Genie::random(rules, rng).solution();
            let guesses = (0..size).map(|_| Genie::random(rules.with_any_secret(), rng).solution());
            let rows = Vec::from_iter(guesses.map(|guess| play(rules, guess, secret)));
            let (steps, _) = all_clues(rules, &rows);
            check_steps(rules, &rows, Notes::new(rules), &steps);
            counts += steps.iter().filter(|step| counts_groups(step)).count();
        }
        assert!(counts > 0, "{rules:?}");
    }
}

#[test]
fn the_notes_are_true_and_hold_all_that_follows_from_one_row_at_a_time() {
    let [narrowed, groups] = sum_over_games(4, |rules, _, rows| {
        let notes = solver(rules).notes(rows).unwrap();
        assert!(plain::candidates(rules, rows).iter().all(|&code| notes.allows(code)));
        let left = left_by_single_rows(rules, rows);
        assert!(rules.secrets().all(|code| left.contains(&code) || !notes.allows(code)));
        [usize::from(notes != Notes::new(rules)), notes.groups().count()]
    });
    assert!(narrowed > 300 && groups > 50, "{narrowed} narrowed, {groups} groups");
}

#[test]
fn an_oversight_follows_from_its_rows_and_is_found_for_most_guesses_that_cannot_win() {
    let [ruled_out, found] = sum_over_games(5, |rules, _, rows| {
        let Some((last, earlier)) = rows.split_last() else { return [0, 0] };
        let oversight = solver(rules).oversight(earlier, last.guess()).unwrap();
        if let Some(oversight) = &oversight {
            let cited = Vec::from_iter(oversight.rows.iter().map(|&index| earlier[index]));
            let codes = plain::candidates(rules, &cited);
            assert!(codes.iter().all(|&code| oversight.fact.holds_for(code)));
            assert!(!oversight.fact.holds_for(last.guess()));
        }
        let is_ruled_out = earlier.iter().any(|row| !row.allows(last.guess()));
        [is_ruled_out, oversight.is_some()].map(usize::from)
    });
    assert!(ruled_out > 200 && 10 * found > 7 * ruled_out, "{found} of {ruled_out}");
}

#[test]
fn three_rows_of_two_colors_each_share_out_the_pegs() {
    let rows = [row("RRWW", "1 1"), row("GGBB", "1 0"), row("YYKK", "1 0")];
    let groups = |notes: &Notes| {
        let name = |group: Group| String::from_iter(group.colors().map(Peg::letter));
        let mut groups = Vec::from_iter(
            notes.groups().map(|(group, count)| format!("{} {count:?}", name(group))),
        );
        groups.sort();
        groups
    };
    let expected = ["GB 1..=1", "RW 2..=2", "YK 1..=1"];
    assert_eq!(groups(&solver(rules(4, 6)).notes(&rows).unwrap()), expected);
    assert_eq!(groups(all_clues(rules(4, 6), &rows).0.last().unwrap().notes()), expected);
}

#[test]
fn a_digit_that_is_in_every_row_is_found_by_counting() {
    let rows = [row("1234", "1 1"), row("2567", "1 1"), row("8920", "1 1")];
    let (steps, _) = all_clues(no_repeats(4, 10), &rows);
    let overlap = steps.iter().find(|step| matches!(step.way(), Way::Overlap(_))).unwrap();
    assert_eq!(
        (overlap.rows(), overlap.facts()),
        (&[0, 1, 2][..], &[Fact::AtLeast(Peg::White, 1)][..])
    );
}

#[test]
fn a_lone_exact_chit_keeps_both_colors_to_their_own_places_at_any_size() {
    for (rules, guess) in [(rules(4, 6), "RRWW"), (rules(10, 10), "RRWWWWWWWW")] {
        let rows = [row(guess, "1 0")];
        let by_clues = *all_clues(rules, &rows).0.last().unwrap().notes();
        for notes in [solver(rules).notes(&rows).unwrap(), by_clues] {
            assert_eq!(
                [0, 1, 2, 3].map(|at| notes.can_be(at, Peg::Red)),
                [true, true, false, false]
            );
            assert_eq!(
                [0, 1, 2, 3].map(|at| notes.can_be(at, Peg::White)),
                [false, false, true, true]
            );
        }
    }
}

/// Someone who hears only the facts of the steps, and draws only these conclusions: a color occurs as
/// often as it is placed, and is nowhere else once all its pegs are.
#[test]
fn the_notes_of_a_solution_hold_no_count_that_was_not_said() {
    let rules = rules(4, 6);
    for seed in 0..40 {
        let mut said = Vec::new();
        for step in solver(rules).puzzle(&mut ChaCha8Rng::seed_from_u64(seed)).solution().1 {
            said.extend([step.facts(), step.leftovers()].concat());
            let notes = step.notes();
            for &color in rules.palette() {
                let placed = (0..4).filter(|&at| notes.color_in(at) == Some(color)).count();
                let (least, most) = notes.count(color).into_inner();
                assert!(least == placed || said.contains(&Fact::AtLeast(color, least)), "{seed}");
                assert!(
                    [placed, 4].contains(&most) || said.contains(&Fact::AtMost(color, most)),
                    "{seed}"
                );
            }
        }
    }
}

#[test]
fn a_link_of_a_supposition_tells_only_what_the_failing_row_needs() {
    let rows = [row("RRWW", "0 1"), row("WKGK", "1 1"), row("WWRG", "1 1"), row("BGRK", "1 1")];
    let links = all_clues(rules(4, 6), &rows).0.into_iter().find_map(|step| match step.way() {
        Way::Supposition { supposed: Fact::AtLeast(Peg::Black, 1), links, .. } => {
            Some(links.clone())
        }
        _ => None,
    });
    // With black in the code, row 2 also shows that it occurs only once, which plays no part.
    let told = Vec::from_iter(links.unwrap().iter().map(|link| link.facts().to_vec()));
    assert_eq!(told, [[Fact::AtMost(Peg::White, 0)], [Fact::AtMost(Peg::Red, 0)]]);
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
    assert_eq!(last, Nudge::Test);

    let oversight = solver(rules(4, 6)).oversight(&rows, code("RGRB")).unwrap().unwrap();
    assert_eq!((oversight.rows, oversight.fact), (vec![0, 1], Fact::AtMost(Peg::Green, 0)));
}

#[test]
fn the_clues_start_anew_when_a_row_is_changed() {
    let (solver, mut guide) = (solver(rules(4, 6)), Guide::default());
    for rows in [[row("RRRR", "0 0")], [row("RRRR", "1 0")]] {
        assert!(matches!(solver.nudge(&rows, &mut guide), Ok(Nudge::Look(_))));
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
        assert_eq!(
            level == Level::Easy,
            left_by_single_rows(rules, puzzle.rows()).len() == 1,
            "{seed}"
        );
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
            let is_hard = |step: &Step| {
                matches!(step.way(), Way::Supposition { .. } | Way::Trial { .. })
                    || step.rows().len() > 2
            };
            assert_eq!((needed, steps.iter().any(is_hard)), (level, level == Level::Hard));
        }
    }
    assert!(
        solver(rules(1, 3)).puzzle_of(Level::Hard, &mut ChaCha8Rng::seed_from_u64(1)).is_none()
    );
}
