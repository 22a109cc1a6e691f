//! Reviews of whole games.

use std::iter;

use kalaha_core::Game;
use kalaha_core::rand::SeedableRng;
use kalaha_solver::{Budget, Control, SolveError, Solver};
use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::reference::{Minimax, cases, played, small_games, start};

fn random_moves(start: &Game, seed: u64) -> Vec<usize> {
    let (mut game, mut rng) = (start.clone(), ChaCha8Rng::seed_from_u64(seed));
    iter::from_fn(|| game.do_move(game.random_move(&mut rng)?).ok())
        .map(|made| made.house())
        .collect()
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_review_agrees_with_minimax(start in small_games(), seed: u64) {
        let moves = random_moves(&start, seed);
        let mut solver = Solver::new(Budget::default());
        let reviews = solver.review(&start, &moves, Control::default()).unwrap();
        prop_assert_eq!(reviews.len(), moves.len());
        let mut minimax = Minimax::default();
        for (number, review) in reviews.iter().enumerate() {
            let game = played(&start, &moves[..number]);
            prop_assert!(review.is_exact());
            prop_assert_eq!(review.player(), game.active_player());
            prop_assert_eq!(review.house(), moves[number]);
            prop_assert_eq!(review.value(), minimax.value_after(&game, &[review.house()]));
            prop_assert_eq!(review.best_value(), minimax.value_after(&game, &[review.best()]));
            prop_assert_eq!(review.best_value(), minimax.value(&game));
            prop_assert_eq!(review.best() == review.house(), review.best_value() == review.value());
        }
    }
}

#[test]
fn a_long_game_is_estimated_at_its_start_and_proved_at_its_end() {
    let start = start(12, 30);
    let moves = random_moves(&start, 1);
    let mut solver = Solver::new(Budget::default().with_nodes(200_000));
    let reviews = solver.review(&start, &moves, Control::default()).unwrap();
    assert!(!reviews[0].is_exact());
    assert!(reviews[moves.len() - 1].is_exact());
    assert!(reviews.iter().all(|review| review.value() <= review.best_value()));
}

#[test]
fn an_illegal_move_is_named() {
    let review = Solver::new(Budget::quick()).review(&start(6, 4), &[3, 3], Control::default());
    assert_eq!(review, Err(SolveError::IllegalMove { number: 2, house: 3 }));
}
