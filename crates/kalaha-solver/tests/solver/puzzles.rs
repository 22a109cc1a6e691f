//! Every claim of a puzzle, checked by solving it.

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Player, RuleSet, Rules};
use kalaha_solver::{Budget, Difficulty, Lesson, Puzzle, Theme};
use rand_chacha::ChaCha8Rng;

use crate::reference::{solve, start};

fn find(start: &Game, seed: u64) -> Option<Puzzle> {
    Puzzle::find(start, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap()
}

fn check_only_winner(puzzle: &Puzzle) {
    let (game, mover) = (puzzle.game(), puzzle.game().active_player());
    let value = |house| {
        let after = game.after(house).unwrap();
        let value = solve(&after, Budget::default()).value();
        if after.active_player() == mover { value } else { -value }
    };
    let winners: Vec<_> = game.valid_moves().filter(|&house| value(house) > 0).collect();
    assert_eq!((winners, value(puzzle.best())), (vec![puzzle.best()], puzzle.value()));
    let end = puzzle.solution().line().game().outcome().unwrap();
    assert_eq!(end.margin(mover), puzzle.value());
}

/// The lead in the stores after so many more sowings, by plain minimax.
fn counted(game: &Game, sowings: usize) -> i32 {
    let mut swept = game.clone();
    if swept.end_game().is_some() || sowings == 0 {
        let [south, north] = Player::ALL.map(|player| i32::from(swept.board().store(player)));
        return south - north;
    }
    let leads = game.valid_moves().map(|house| counted(&game.after(house).unwrap(), sowings - 1));
    if game.active_player() == Player::South { leads.max() } else { leads.min() }.unwrap()
}

#[test]
fn a_composed_puzzle_has_the_level_and_the_theme_that_were_asked_for() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in [Rules::default(), RuleSet::Avalanche.rules()] {
        let start = Game::new(6, 4, rules).unwrap();
        for (level, sowings) in Difficulty::ALL.into_iter().zip([Some(3), Some(6), None]) {
            for theme in Theme::ALL {
                let puzzle = Puzzle::compose(&start, Some(level), Some(theme), rng).unwrap();
                assert_eq!(puzzle.is_some(), theme.fits(rules));
                let Some(puzzle) = puzzle else { continue };
                assert_eq!((puzzle.difficulty(), puzzle.theme()), (level, Some(theme)));
                assert_eq!(puzzle.game().num_seeds(), start.num_seeds());
                check_only_winner(&puzzle);

                let length = puzzle.solution().line().moves().len();
                assert!(sowings.is_some() || length > 6);
                let Some(sowings) = sowings.filter(|&sowings| length > sowings) else { continue };
                let lead = |house| counted(&puzzle.game().after(house).unwrap(), sowings - 1);
                let mut others = puzzle.game().valid_moves().filter(|&it| it != puzzle.best());
                assert!(others.all(|house| lead(house) < lead(puzzle.best())));
            }
        }
    }
}

#[test]
fn every_lesson_has_positions_with_one_answer() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for lesson in Lesson::ALL {
        for _ in 0..5 {
            check_only_winner(&lesson.puzzle(rng).unwrap().unwrap());
        }
    }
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

            check_only_winner(&puzzle);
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
