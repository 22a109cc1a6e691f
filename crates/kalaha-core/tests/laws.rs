//! Laws that hold for every board, under every combination of rules.

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Board, Game, Player, Position, Rules};
use proptest::prelude::*;
use proptest::{collection::vec, sample::select, test_runner::RngSeed};
use rand_chacha::ChaCha8Rng;

fn games() -> impl Strategy<Value = Game> {
    let side = |houses| vec(prop_oneof![4 => 0..6u16, 1 => 0..40u16], houses);
    let sides = (1..=16usize).prop_flat_map(move |houses| (side(houses), side(houses)));
    let rules = select(Rules::all().collect::<Vec<_>>());
    (sides, [0..50u16, 0..50], select(&Player::ALL), rules).prop_map(
        |((south, north), stores, player, rules)| {
            let board = Board::from_pits(stores, &south, &north).unwrap();
            Game::from_position(Position::new(board, player), rules)
        },
    )
}

/// The game before each random move, and at its end.
fn random_play(start: Game, seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::successors(Some(start), move |game| {
        let mut next = game.clone();
        next.do_move(game.random_move(&mut rng)?).unwrap();
        Some(next)
    })
}

fn mirrored(game: &Game) -> Game {
    let (board, [south, north]) = (game.board(), Player::ALL);
    let stores = [board.store(north), board.store(south)];
    let board = Board::from_pits(stores, board.houses(north), board.houses(south)).unwrap();
    Game::from_position(Position::new(board, game.active_player().opponent()), game.rules())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeds_are_conserved_and_stores_never_shrink(start in games(), seed: u64) {
        let mut before = start.clone();
        for game in random_play(start, seed) {
            prop_assert_eq!(game.num_seeds(), before.num_seeds());
            for player in Player::ALL {
                prop_assert!(game.board().store(player) >= before.board().store(player));
            }
            before = game;
        }
    }

    #[test]
    fn every_game_ends_with_all_seeds_scored(start in games(), seed: u64) {
        // Each move brings a seed a step nearer to a store, or puts one in a store.
        let seeds = usize::from(start.num_seeds());
        let end = random_play(start, seed).take(1 + 16 * seeds * seeds).last().unwrap();
        let scores = Player::ALL.map(|player| end.outcome().unwrap().score(player));
        prop_assert_eq!(usize::from(scores[0] + scores[1]), seeds);
    }

    #[test]
    fn swapping_the_sides_mirrors_the_game(start in games(), seed: u64) {
        let mut mirror = random_play(mirrored(&start), seed);
        for game in random_play(start, seed) {
            prop_assert_eq!(mirror.next().unwrap().position(), mirrored(&game).position());
        }
    }

    #[test]
    fn exactly_the_valid_moves_can_be_done(game in games(), house in 0..18usize) {
        prop_assert_eq!(game.clone().do_move(house).is_ok(), game.is_valid_move(house));
    }

    #[test]
    fn a_position_round_trips(game in games()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }

    #[test]
    fn fuzz_whatever_parses_round_trips(text in "[< ]?[12]([, ]{1,2}[0-9é-]){3,7}[> ]?(north|é)?") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
