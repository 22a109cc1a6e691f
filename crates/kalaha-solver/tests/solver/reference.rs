//! A minimax too plain to be wrong, and small games to try it on.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use kalaha_core::{Board, Game, Player, Position, Rules};
use kalaha_solver::{Budget, Control, Solution, Solver, Tables};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Values of positions under one set of rules, by trying every move.
#[derive(Default)]
pub struct Minimax(HashMap<(Vec<u16>, Vec<u16>), i32>);

impl Minimax {
    /// The final margin of the player to move.
    pub fn value(&mut self, game: &Game) -> i32 {
        let (board, mover) = (game.board(), game.active_player());
        if let Some(outcome) = game.outcome() {
            return outcome.margin(mover);
        }
        let lead = i32::from(board.store(mover)) - i32::from(board.store(mover.opponent()));
        let houses = (board.houses(mover).to_vec(), board.houses(mover.opponent()).to_vec());
        if let Some(gain) = self.0.get(&houses) {
            return lead + gain;
        }
        let value = game.valid_moves().map(|house| self.value_after(game, &[house])).max().unwrap();
        self.0.insert(houses, value - lead);
        value
    }

    /// The final margin of the player to move, if play begins with these moves.
    pub fn value_after(&mut self, game: &Game, moves: &[usize]) -> i32 {
        let after = played(game, moves);
        let value = self.value(&after);
        if after.active_player() == game.active_player() { value } else { -value }
    }
}

pub fn played(game: &Game, moves: &[usize]) -> Game {
    let mut game = game.clone();
    for &house in moves {
        game.do_move(house).unwrap();
    }
    game
}

pub fn start(houses: usize, seeds: u16) -> Game {
    Game::new(houses, seeds, Rules::default()).unwrap()
}

/// A start with more seeds in each house than a new game may have.
pub fn heaped(houses: usize, seeds: u16, rules: Rules) -> Game {
    let row = vec![seeds; houses];
    let board = Board::from_pits([0, 0], &row, &row).unwrap();
    Game::from_position(Position::new(board, Player::South), rules)
}

pub fn solve(game: &Game, budget: Budget) -> Solution {
    Solver::new(budget).solve(game, Control::default()).unwrap()
}

pub fn tables(houses: usize, rules: Rules, up_to: u16) -> Tables {
    Tables::build(houses, rules, up_to, Budget::default(), Control::default()).unwrap()
}

/// Games under any rules, with as many seeds in play as minimax can manage on their board.
pub fn small_games() -> impl Strategy<Value = Game> {
    let sizes = [(1, 400), (2, 36), (3, 20), (4, 15), (5, 12), (6, 11), (8, 8), (9, 7), (16, 5)];
    prop::sample::select(sizes.to_vec())
        .prop_flat_map(|(houses, most)| games(houses, most / 2..=most))
}

pub fn games(houses: usize, seeds: RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(Rules::all().collect::<Vec<_>>());
    let player = prop::sample::select(Player::ALL.to_vec());
    // Some of the seeds go on one heap, so that sowings go round the board too.
    let seeds = (vec(0..3 * houses, seeds), 0..2 * houses);
    (seeds, [0..20u16, 0..20], player, rules).prop_map(
        move |((seeds, heap), stores, player, rules)| {
            let mut pits = vec![0; 2 * houses];
            for pit in seeds {
                pits[if pit < 2 * houses { pit } else { heap }] += 1;
            }
            let board = Board::from_pits(stores, &pits[..houses], &pits[houses..]).unwrap();
            Game::from_position(Position::new(board, player), rules)
        },
    )
}

/// The same cases in every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
