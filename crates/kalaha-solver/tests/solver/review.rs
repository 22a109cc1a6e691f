//! Reviews of whole games.

use std::cell::Cell;
use std::iter;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Player};
use kalaha_solver::{Budget, Control, Grade, MoveReview, Progress, SolveError, Solver};
use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::reference::{Minimax, cases, games, played, small_games, start};

fn random_moves(start: &Game, seed: u64) -> Vec<usize> {
    let (mut game, mut rng) = (start.clone(), ChaCha8Rng::seed_from_u64(seed));
    iter::from_fn(|| game.do_move(game.random_move(&mut rng)?).ok())
        .map(|made| made.house())
        .collect()
}

/// The laws that hold however little was proved.
fn check_laws(start: &Game, moves: &[usize], reviews: &[MoveReview]) {
    assert_eq!(reviews.len(), moves.len());
    for pair in reviews.windows(2) {
        assert_eq!(pair[1].margin_before(Player::South), pair[0].margin_after(Player::South));
    }
    for (number, review) in reviews.iter().enumerate() {
        let game = played(start, &moves[..number]);
        assert!(review.loss() >= 0);
        assert!(game.is_valid_move(review.best()));
        assert_eq!(review.best() == review.house(), review.loss() == 0);
        // Nobody can lose what is in their store.
        for player in Player::ALL {
            let sure = 2 * i32::from(game.board().store(player)) - i32::from(game.num_seeds());
            assert!(review.margin_before(player) >= sure);
        }
    }
    if let Some((outcome, last)) = played(start, moves).outcome().zip(reviews.last()) {
        assert_eq!(last.margin_after(Player::North), outcome.margin(Player::North));
    }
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

    #[test]
    fn each_row_starts_from_the_one_before_at_every_size(
        start in (1..=16usize).prop_flat_map(|houses| games(houses, 20..=200)),
        seed: u64, length in 1..30usize, nodes in 0..5000u64,
    ) {
        let mut moves = random_moves(&start, seed);
        moves.truncate(length);
        let mut solver = Solver::new(Budget::default().with_nodes(nodes));
        check_laws(&start, &moves, &solver.review(&start, &moves, Control::default()).unwrap());
    }

    #[test]
    fn a_review_that_is_stopped_blames_nobody_for_the_rest(
        start in games(6, 20..=60), seed: u64, stop_at in 1..12usize,
    ) {
        let moves = random_moves(&start, seed);
        let stop = AtomicBool::new(false);
        let watch = |progress| {
            if matches!(progress, Progress::Review { number, .. } if number <= stop_at) {
                stop.store(true, Ordering::Relaxed);
            }
        };
        let control = Control::default().with_stop(&stop).with_progress(&watch);
        let mut solver = Solver::new(Budget::default().with_nodes(5000));
        let reviews = solver.review(&start, &moves, control).unwrap();
        check_laws(&start, &moves, &reviews);
        for (number, review) in (1..).zip(&reviews) {
            prop_assert_eq!(review.is_examined(), number > stop_at);
            prop_assert!(review.is_examined() || (review.loss(), review.is_exact()) == (0, false));
        }
    }
}

#[test]
fn what_a_poor_review_calls_proved_is_true() {
    let (proved, estimated) = (Cell::new(0), Cell::new(0));
    proptest!(cases(100), |(
        start in small_games(), seed: u64, length in 1..30usize, nodes in 0..3000u64,
    )| {
        let mut moves = random_moves(&start, seed);
        moves.truncate(length);
        let mut solver = Solver::new(Budget::default().with_nodes(nodes));
        let reviews = solver.review(&start, &moves, Control::default()).unwrap();
        check_laws(&start, &moves, &reviews);
        let mut minimax = Minimax::default();
        for (number, review) in reviews.iter().enumerate() {
            if !review.is_exact() {
                estimated.set(estimated.get() + 1);
                continue;
            }
            proved.set(proved.get() + 1);
            let game = played(&start, &moves[..number]);
            prop_assert_eq!(review.value(), minimax.value_after(&game, &[review.house()]));
            prop_assert_eq!(review.best_value(), minimax.value_after(&game, &[review.best()]));
            prop_assert_eq!(review.best_value(), minimax.value(&game));
        }
    });
    // Without both kinds, the budgets would be too small or too large to test anything.
    assert!(proved.get() > 0 && estimated.get() > 0);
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
fn the_mistakes_that_changed_the_result_come_first() {
    let moves = [2, 4, 4, 1, 3];
    let review = |moves| {
        Solver::new(Budget::quick()).review(&start(4, 3), moves, Control::default()).unwrap()
    };
    let reviews = review(&moves);
    assert_eq!(Vec::from_iter(reviews.iter().map(MoveReview::loss)), [0, 0, 6, 0, 8]);
    assert_eq!(MoveReview::mistakes(&reviews), [4, 2]);
    assert_eq!(MoveReview::total_loss(&reviews, Player::North), 6);

    let moves = random_moves(&start(4, 3), 3);
    let reviews = review(&moves);
    let ranked = MoveReview::mistakes(&reviews).into_iter().map(|index| reviews[index]);
    assert!(ranked.clone().all(|it| it.grade() == Grade::Poor));
    let changes: Vec<_> = ranked.map(|it| it.changes_result()).collect();
    assert!(changes[0] && changes.is_sorted_by(|first, second| first >= second));
}

#[test]
fn a_quick_review_is_proved_alike_on_any_number_of_threads() {
    let (start, budget) = (start(6, 3), Budget::quick());
    let moves = random_moves(&start, 2);
    let review = |budget| Solver::new(budget).review(&start, &moves, Control::default()).unwrap();
    let reviews = review(budget);
    assert_eq!(reviews.iter().filter(|review| review.is_exact()).count(), moves.len());
    assert_eq!(review(budget.with_threads(3.try_into().unwrap())), reviews);
}

#[test]
fn progress_counts_the_moves_down() {
    let reached = Mutex::new(Vec::new());
    let watch = |progress| {
        if let Progress::Review { number, total, .. } = progress {
            reached.lock().unwrap().push((number, total));
        }
    };
    let control = Control::default().with_progress(&watch);
    Solver::new(Budget::quick()).review(&start(4, 3), &[2, 4, 4], control).unwrap();
    let mut reached = reached.into_inner().unwrap();
    reached.dedup();
    assert_eq!(reached, [(3, 3), (2, 3), (1, 3)]);
}

#[test]
fn an_illegal_move_is_named() {
    let review = Solver::new(Budget::quick()).review(&start(6, 4), &[3, 3], Control::default());
    assert_eq!(review, Err(SolveError::IllegalMove { number: 2, house: 3 }));
}
