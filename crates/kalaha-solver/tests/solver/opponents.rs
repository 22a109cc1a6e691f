//! The computer players.

use std::collections::BTreeSet;

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Player, Rules};
use kalaha_solver::{Budget, Choice, Control, Level, Opponent, SolveError};
use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::reference::{Minimax, cases, heaped, played, small_games, start};

fn choice(opponent: &Opponent, game: &Game, seed: u64) -> Result<Choice, SolveError> {
    opponent.choose(game, &mut ChaCha8Rng::seed_from_u64(seed), Control::default())
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn best_draws_among_exactly_the_best_moves(game in small_games()) {
        prop_assume!(!game.is_over());
        let mut minimax = Minimax::default();
        let value = minimax.value(&game);
        let keeps_value = |&house: &usize| minimax.value_after(&game, &[house]) == value;
        let best: BTreeSet<_> = game.valid_moves().filter(keeps_value).collect();
        let mut drawn = BTreeSet::new();
        for seed in 0..8 * best.len() as u64 {
            let choice = choice(&Opponent::new(Level::Best), &game, seed).unwrap();
            prop_assert_eq!(choice.proved(), Some(value));
            drawn.insert(choice.house());
        }
        prop_assert_eq!(drawn, best);
    }
}

#[test]
fn a_choice_does_not_depend_on_earlier_ones() {
    for &level in Level::ALL {
        let fresh = || Opponent::new(level).with_budget(Budget::default().with_nodes(20_000));
        let (veteran, mut game) = (fresh(), start(6, 3));
        while let Ok(chosen) = choice(&veteran, &game, 7) {
            assert_eq!(Ok(chosen), choice(&fresh(), &game, 7));
            game = played(&game, &[chosen.house()]);
        }
        assert!(game.is_over());
        assert_eq!(choice(&veteran, &game, 7), Err(SolveError::GameOver));
    }
}

#[test]
fn every_level_moves_on_the_largest_board() {
    for (rules, &level) in Rules::all().zip(Level::ALL.iter().flat_map(|level| [level; 3])) {
        let game = heaped(16, 312, rules);
        let opponent = Opponent::new(level).with_budget(Budget::default().with_nodes(20_000));
        let choice = choice(&opponent, &game, 1).unwrap();
        assert!(game.is_valid_move(choice.house()) && choice.proved().is_none());
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (weaker, stronger) in [(Level::Easy, Level::Medium), (Level::Medium, Level::Hard)] {
        let mut lead = 0;
        for side in Player::ALL.into_iter().cycle().take(200) {
            let mut game = start(6, 4);
            game.do_move(game.random_move(&mut rng).unwrap()).unwrap();
            while !game.is_over() {
                let level = if game.active_player() == side { stronger } else { weaker };
                let choice = Opponent::new(level).choose(&game, &mut rng, Control::default());
                game.do_move(choice.unwrap().house()).unwrap();
            }
            lead += game.outcome().unwrap().margin(side).signum();
        }
        assert!(lead >= 80, "{stronger} leads {weaker} by {lead} of 200 games");
    }
}

#[test]
fn levels_are_read_as_they_are_written() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().is_err());
}
