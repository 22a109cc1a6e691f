//! Every claim of a puzzle, checked by solving it.

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Rules};
use kalaha_solver::{Budget, Puzzle};
use rand_chacha::ChaCha8Rng;

use crate::reference::{solve, start};

fn find(start: &Game, seed: u64) -> Option<Puzzle> {
    Puzzle::find(start, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap()
}

#[test]
fn one_of_three_or_more_moves_wins_and_another_grabs_more() {
    for (seed, rules) in (1..).zip(Rules::all()) {
        for (houses, seeds) in [(4, 3), (6, 4)] {
            let start = Game::new(houses, seeds, rules).unwrap();
            let puzzle = find(&start, seed).unwrap();
            let (game, mover) = (puzzle.game(), start.active_player());
            assert_eq!((game.active_player(), game.num_seeds()), (mover, start.num_seeds()));
            assert!(game.valid_houses().len() >= 3);

            let value = |house| {
                let after = game.after(house).unwrap();
                let value = solve(&after, Budget::default()).value();
                if after.active_player() == mover { value } else { -value }
            };
            let winners: Vec<_> = game.valid_moves().filter(|&house| value(house) > 0).collect();
            assert_eq!((winners, value(puzzle.best())), (vec![puzzle.best()], puzzle.value()));
            let store = |house| game.after(house).unwrap().board().store(mover);
            assert!(game.valid_moves().any(|house| store(house) > store(puzzle.best())));
        }
    }
}

#[test]
fn a_seed_keeps_its_puzzle() {
    let position = |seed| find(&start(6, 4), seed).unwrap().game().position().to_string();
    assert_eq!(position(1), "<6,21,17,0,1,1,0,0,3,3,0,0,0,1,1> south");
    assert_eq!(position(42), "<6,22,21,0,0,0,1,1,2,0,0,0,0,1,0> south");
}

#[test]
fn a_game_without_puzzles_gives_none() {
    assert_eq!(find(&start(2, 9), 1), None);
    let three_seeds = "<3,0,0,1,0,1,1,0,0>".parse().unwrap();
    assert_eq!(find(&Game::from_position(three_seeds, Rules::default()), 1), None);
}
