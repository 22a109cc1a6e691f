//! Every claim of an explanation, replayed through the core.

use kalaha_core::{Board, Game, History, Player, Position, Rules};
use kalaha_solver::{Budget, Control, Explanation, Gain, Grade, Reason, SolveError, Solver};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::reference::{Minimax, cases, games, played, small_games, start};

/// Counts what a reason speaks of, move by move.
fn replayed(game: &Game, line: &History, reason: &Reason) -> u32 {
    let (mut game, mut turn, mut count) = (game.clone(), 0, 0);
    let store = |game: &Game| game.board().store(reason.player);
    for house in line.houses() {
        let before = store(&game);
        let made = game.do_move(house).unwrap();
        if made.player() == reason.player && reason.turn.is_none_or(|named| named == turn) {
            count += match reason.gain {
                Gain::Capture => made.captured(),
                Gain::ExtraTurns => made.extra_turn().into(),
                Gain::Sowing => store(&game) - before - made.captured(),
                Gain::Sweep => 0,
                other => panic!("{other:?} has no check"),
            };
        }
        turn += usize::from(!made.extra_turn());
    }
    assert!(game.is_over() || reason.turn.is_some_and(|named| named < turn));
    if reason.gain == Gain::Sweep {
        count = game.outcome().unwrap().score(reason.player) - store(&game);
    }
    count.into()
}

fn lines(why: &Explanation) -> impl Iterator<Item = &History> {
    [why.line()].into_iter().chain(why.other_line())
}

fn check_claims(game: &Game, why: &Explanation) {
    let review = why.review();
    let line_of = |house| lines(why).find(|line| line.houses().next() == Some(house)).unwrap();
    assert_eq!(line_of(review.house()), why.line());
    assert_eq!(line_of(review.best()).start(), game);
    assert!(why.reasons().len() <= 2);
    for reason in why.reasons() {
        assert_eq!(replayed(game, line_of(reason.house), reason), reason.count);
        assert_eq!(replayed(game, line_of(reason.other_house), reason), reason.other_count);
        assert!(reason.count > reason.other_count);
        // The mover's gains follow the better house, and the other player's the worse.
        assert_eq!(reason.house == review.best(), reason.player == review.player());
    }
}

fn pick(game: &Game, index: Index) -> usize {
    *index.get(&Vec::from_iter(game.valid_moves()))
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn an_exact_explanation_is_best_play_and_has_a_reason(game in small_games(), index: Option<Index>) {
        prop_assume!(!game.is_over());
        let house = index.map(|index| pick(&game, index));
        let why = Solver::new(Budget::default()).explain(&game, house, Control::default()).unwrap();
        prop_assert!(why.is_exact());
        check_claims(&game, &why);

        let (mut minimax, review) = (Minimax::default(), why.review());
        prop_assert_eq!(review.house(), house.unwrap_or(review.best()));
        prop_assert_eq!(review.best_value(), minimax.value(&game));
        prop_assert_eq!(review.value(), minimax.value_after(&game, &[review.house()]));
        for line in lines(&why) {
            let houses = Vec::from_iter(line.houses());
            prop_assert!(line.game().is_over());
            let values = (1..=houses.len()).map(|length| minimax.value_after(&game, &houses[..length]));
            prop_assert!(Vec::from_iter(values).windows(2).all(|pair| pair[0] == pair[1]));
        }
        let all_are_equal =
            game.valid_moves().all(|house| minimax.value_after(&game, &[house]) == review.value());
        prop_assert_eq!(why.reasons().is_empty(), all_are_equal);
    }

    #[test]
    fn the_claims_of_an_estimate_hold_on_its_lines(
        game in (2..=16usize).prop_flat_map(|houses| games(houses, 20..=200)),
        index: Option<Index>, nodes in 0..20_000u64,
    ) {
        prop_assume!(!game.is_over());
        let mut solver = Solver::new(Budget::default().with_nodes(nodes));
        let why = solver.explain(&game, index.map(|it| pick(&game, it)), Control::default()).unwrap();
        check_claims(&game, &why);
        check_claims(&game, &solver.explain_review(&game, why.review()).unwrap());
    }

    #[test]
    fn a_warning_comes_for_a_poor_move_and_for_no_other(game in small_games(), index: Index) {
        prop_assume!(!game.is_over());
        let (house, mut minimax) = (pick(&game, index), Minimax::default());
        let (best, value) = (minimax.value(&game), minimax.value_after(&game, &[house]));
        let several = i32::from(game.num_seeds().isqrt().max(4));
        let warning = Solver::new(Budget::default()).warn(&game, house).unwrap();
        prop_assert_eq!(warning.is_some(), best.signum() != value.signum() || best - value >= several);
        if let Some(why) = warning {
            prop_assert_eq!(why.review().grade(), Grade::Poor);
            check_claims(&game, &why);
        }
    }
}

#[test]
fn a_warning_ends_although_the_budget_and_the_game_have_no_limit() {
    // Only house 1 takes the heap of 400 seeds, which North would otherwise sow.
    let (mut south, mut north) = ([20; 16], [20; 16]);
    (south[0], south[1], north[14]) = (1, 0, 400);
    let board = Board::from_pits([0, 0], &south, &north).unwrap();
    let game = Game::from_position(Position::new(board, Player::South), Rules::default());
    let why = Solver::new(Budget::default()).warn(&game, 3).unwrap().expect("it misses the heap");
    assert_eq!((why.review().best(), why.is_exact()), (1, false));
    check_claims(&game, &why);
    assert_eq!(Solver::new(Budget::default()).warn(&start(6, 4), 3), Ok(None));
}

#[test]
fn only_a_legal_move_is_explained() {
    let explain =
        |game, house| Solver::new(Budget::quick()).explain(&game, house, Control::default());
    let illegal = Err(SolveError::IllegalMove { number: 1, house: 7 });
    assert_eq!(explain(start(6, 4), Some(7)), illegal);
    assert_eq!(explain(played(&start(1, 1), &[1]), None), Err(SolveError::GameOver));
}
