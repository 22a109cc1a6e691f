//! An entry of the record of finished games. The README describes the format.

use std::cmp::Ordering;

use game_console::{SaveFormat, Tally, Word, today};
use kalaha_core::{Pie, Player, Rules, Timeline};
use kalaha_match::Who;
use serde::{Deserialize, Serialize};

use super::{Setup, name_only};

pub const RECORD: SaveFormat = SaveFormat::new("kalaha record", 1);

/// A game in which a person played.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Finished {
    date: String,
    houses: usize,
    /// On the whole board.
    seeds: u16,
    rules: Word<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pie: Option<Word<Pie>>,
    /// After a swap, the players are on the sides where they finished.
    #[serde(deserialize_with = "name_only")]
    south: Word<Who>,
    #[serde(deserialize_with = "name_only")]
    north: Word<Who>,
    moves: usize,
    /// South's and North's. A game that was resigned has none.
    score: Option<[u16; 2]>,
    /// A tie has none.
    winner: Option<Winner>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    South,
    North,
}

impl From<Player> for Winner {
    fn from(player: Player) -> Self {
        [Self::South, Self::North][player.index()]
    }
}

impl Finished {
    pub fn new(timeline: &Timeline, setup: &Setup) -> Self {
        let history = timeline.whole_game();
        let (game, outcome) = (history.game(), history.game().outcome());
        let [south, north] = setup.seated(game).saved_players();
        let winner = outcome.map_or(timeline.resigned().map(Player::opponent), |it| it.winner());
        Self {
            date: today(),
            houses: game.num_houses(),
            seeds: game.num_seeds(),
            rules: Word(game.rules()),
            pie: (game.pie() != Pie::None).then_some(Word(game.pie())),
            south,
            north,
            moves: history.moves().len(),
            score: outcome.map(|outcome| Player::ALL.map(|player| outcome.score(player))),
            winner: winner.map(Winner::from),
        }
    }

    /// The person's side and their opponent. Of two people, it is South who counts as the person.
    fn sides(&self) -> (Player, &Who) {
        match (&self.south.0, &self.north.0) {
            (Who::Human, north) => (Player::South, north),
            (south, _) => (Player::North, south),
        }
    }

    pub fn opponent(&self) -> &Who {
        self.sides().1
    }

    pub fn tally(record: &[Self], opponent: &Who) -> Tally {
        let result = |game: &Self| match game.winner {
            Some(winner) if winner == game.sides().0.into() => Ordering::Greater,
            Some(_) => Ordering::Less,
            None => Ordering::Equal,
        };
        record.iter().filter(|game| game.opponent() == opponent).map(result).collect()
    }
}
