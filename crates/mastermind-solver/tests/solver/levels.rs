//! The computer as a codebreaker in a match.

use mastermind_core::rand::SeedableRng;
use mastermind_core::{Board, Genie, Outcome, Rules};
use mastermind_solver::{Budget, Control, Level, Solver};
use rand_chacha::ChaCha8Rng;

/// The board refuses a guess that breaks the rules.
fn mean_guesses(rules: Rules, level: Level, games: u32) -> f64 {
    let (solver, mut rng) = (Solver::new(rules, Budget::default()), ChaCha8Rng::seed_from_u64(1));
    let play = |_| {
        let mut board = Board::with_rows(Genie::random(rules, &mut rng), Board::MAX_ROWS).unwrap();
        while !board.is_over() {
            let guess = solver.guess(board.rows(), level, &mut rng, Control::default()).unwrap();
            assert!(board.rows().iter().all(|row| row.guess() != guess));
            board.do_move(guess).unwrap();
        }
        assert_eq!(board.outcome(), Some(Outcome::Won));
        board.rows().len() as f64
    };
    (0..games).map(play).sum::<f64>() / f64::from(games)
}

/// The README has these figures, which `--nocapture` shows.
#[test]
fn each_level_takes_clearly_fewer_guesses_than_the_one_before() {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard]
        .map(|it| mean_guesses(Rules::default(), it, 1000));
    println!("easy {easy:.1}, medium {medium:.1}, hard {hard:.1}");
    assert!((7.5..9.5).contains(&easy) && (5.3..6.3).contains(&medium) && hard < 4.5);
}

#[test]
fn every_level_keeps_the_rules() {
    let rules = Rules::new(3, 5).unwrap();
    for &level in Level::ALL {
        assert!(mean_guesses(rules.without_repeats().unwrap(), level, 30) < 8.0);
    }
    for limited in crate::limited(rules).into_iter().flat_map(|it| [it, it.consistent_only()]) {
        assert!(Level::ALL.iter().all(|&level| mean_guesses(limited, level, 20) < 9.0));
    }
    let [easy, hard] =
        [Level::Easy, Level::Hard].map(|it| mean_guesses(rules.consistent_only(), it, 100));
    assert!(easy > hard);
}
