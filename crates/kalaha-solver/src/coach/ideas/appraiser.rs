//! The search behind an idea. It starts afresh and does fixed work, so that what it says of a
//! position does not depend on what a [`Solver`](crate::Solver) has searched before.

use std::cmp::Reverse;
use std::collections::HashMap;

use kalaha_core::{Game, History, Player, Position};

use crate::Control;
use crate::coach::turn::lead;
use crate::estimate::Estimator;
use crate::networks::evaluation::SEED;
use crate::packed::sort_moves;
use crate::request::{Meter, TICKS_PER_NODE};

/// How far a search looks, and the most nodes that it may take.
#[derive(Clone, Copy)]
struct Reach {
    depth: u32,
    nodes: u64,
}

/// For a move of a line. Later moves matter less, and get a falling part of these nodes.
const CAREFUL: Reach = Reach { depth: 20, nodes: 100_000 };
/// For each of the many positions in which a supposition ends.
const BRIEF: Reach = Reach { depth: 6, nodes: 1000 };
const AT_SIGHT: Reach = Reach { depth: 0, nodes: 0 };

/// What a search costs before its first node.
const NODES_OF_A_START: u64 = 30;

/// Margins are those of one player, in the network's parts of a seed.
pub(in crate::coach) struct Appraiser {
    estimator: Estimator,
    player: Player,
    margins: HashMap<Position, i32>,
    /// The nodes so far.
    pub work: u64,
}

impl Appraiser {
    /// For the player to move in `game`.
    pub fn new(game: &Game) -> Self {
        let (estimator, player) = (Estimator::of(game), game.active_player());
        Self { estimator, player, margins: HashMap::new(), work: 0 }
    }

    pub fn player(&self) -> Player {
        self.player
    }

    /// Adds the best moves to a line until it has so many whole `turns`, or the game is over.
    pub fn play_on(&mut self, mut line: History, turns: usize) -> History {
        while line.moves().iter().filter(|played| !played.extra_turn()).count() < turns {
            let nodes = CAREFUL.nodes / (2 + line.moves().len() as u64);
            let ranking = self.search(line.game(), Reach { nodes, ..CAREFUL });
            if ranking.first().is_none_or(|&(house, _)| line.play(house).is_err()) {
                break;
            }
        }
        line
    }

    pub fn careful_margin(&mut self, game: &Game) -> i32 {
        self.margin(game, Reach { nodes: CAREFUL.nodes / 4, ..CAREFUL })
    }

    pub fn brief_margin(&mut self, game: &Game) -> i32 {
        let known = self.margins.get(&game.position()).copied();
        let margin = known.unwrap_or_else(|| self.margin(game, BRIEF));
        self.margins.insert(game.position(), margin);
        margin
    }

    /// The houses, the most promising first.
    pub fn in_order(&mut self, game: &Game) -> impl Iterator<Item = usize> + use<> {
        self.search(game, AT_SIGHT).into_iter().map(|(house, _)| house)
    }

    /// The house that a very brief search prefers.
    pub fn favorite(&mut self, game: &Game) -> Option<usize> {
        self.search(game, Reach { depth: 2, ..BRIEF }).first().map(|&(house, _)| house)
    }

    fn margin(&mut self, game: &Game, reach: Reach) -> i32 {
        let gain = self.search(game, reach).first().map_or(0, |&(_, gain)| gain);
        let sign = if game.active_player() == self.player { 1 } else { -1 };
        lead(game, self.player) * SEED + sign * gain
    }

    /// The houses with their gains, the best first. Only that one's gain is more than a bound.
    fn search(&mut self, game: &Game, Reach { depth, nodes }: Reach) -> Vec<(usize, i32)> {
        let mut houses = Vec::from_iter(game.valid_moves());
        houses.reverse();
        let meter = Meter::new(nodes, Control::default());
        let gains = self.estimator.gains(game, &houses, &[], depth, &meter);
        self.work += NODES_OF_A_START + meter.ticks() / TICKS_PER_NODE;
        let mut ranking = Vec::from_iter(houses.into_iter().zip(gains));
        sort_moves(&mut ranking, |&(_, gain)| Reverse(gain));
        ranking
    }
}
