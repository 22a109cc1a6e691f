//! One player over many games.

use std::sync::atomic::AtomicBool;

use kalaha_core::rand::SeedableRng;
use kalaha_core::{History, Player};
use kalaha_solver::{Control, Performance, Phase};

use crate::reference::{Minimax, start};

fn random_games(count: usize) -> Vec<(History, Player)> {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let game = |number: usize| {
        let mut history = History::new(start(3, 3));
        while let Some(house) = history.game().random_move(&mut rng) {
            history.play(house).unwrap();
        }
        (history, Player::ALL[number % 2])
    };
    (0..count).map(game).collect()
}

fn review(games: &[(History, Player)], threads: usize) -> Performance {
    Performance::of(games, threads.try_into().unwrap(), Control::default()).unwrap()
}

#[test]
fn the_losses_are_those_of_a_plain_search_on_any_number_of_threads() {
    let (games, mut plain, mut losses) = (random_games(25), Minimax::default(), Vec::new());
    for (history, side) in &games {
        for (before, played) in history.steps().filter(|(_, played)| played.player() == *side) {
            losses.push(plain.value(&before) - plain.value_after(&before, &[played.house()]));
        }
    }
    let performance = review(&games, 1);
    let (all, phases) =
        (performance.losses(None), Phase::ALL.map(|it| performance.losses(Some(it))));
    assert_eq!((all.moves, all.seeds), (losses.len() as u64, losses.iter().sum::<i32>() as u64));
    assert_eq!(phases.iter().map(|phase| phase.seeds).sum::<u64>(), all.seeds);
    assert!(phases.iter().all(|phase| phase.moves > 0));
    assert_eq!(Some(performance.worst(1)[0].review.loss()), losses.into_iter().max());
    assert_eq!(review(&games, 3), performance);
}

#[test]
fn a_repeated_mistake_is_listed_once() {
    let game = (History::replay(start(4, 3), [1]).unwrap(), Player::South);
    let performance = review(&[game.clone(), game], 1);
    assert_eq!((performance.losses(None).seeds, performance.worst(10).len()), (24, 1));
}

#[test]
fn a_game_that_is_cut_short_does_not_count() {
    let stop = AtomicBool::new(true);
    let control = Control::default().with_stop(&stop);
    let performance = Performance::of(&random_games(2), 1.try_into().unwrap(), control).unwrap();
    assert_eq!((performance.games(), performance.losses(None).mean()), (0, None));
}
