//! Moves in a file and in JSON.

use std::fmt;

use kalaha_core::{Game, History, MoveError, Pie, ReplayError};
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const SWAP: &str = "swap";

/// Written as the number of its house, or as `"swap"`.
#[derive(Clone, Copy)]
pub struct SavedMove(pub usize);

impl Serialize for SavedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Game::SWAP => SWAP.serialize(serializer),
            house => house.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for SavedMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(HouseOrSwap)
    }
}

struct HouseOrSwap;

impl Visitor<'_> for HouseOrSwap {
    type Value = SavedMove;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a house or {SWAP:?}")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<SavedMove, E> {
        let house = usize::try_from(number).ok().filter(|&house| house != Game::SWAP);
        house.map(SavedMove).ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<SavedMove, E> {
        let swap = text.eq_ignore_ascii_case(SWAP).then_some(SavedMove(Game::SWAP));
        swap.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

/// The game that the players played. It starts after the `opening` moves, which nobody chose.
pub fn replay(
    start: Game,
    pie: Pie,
    opening: usize,
    moves: &[SavedMove],
) -> Result<History, String> {
    let (random, own) =
        moves.split_at_checked(opening).ok_or("`opening` is more than all `moves`")?;
    let play = |start, moves: &[SavedMove], earlier: usize| {
        History::replay(start, moves.iter().map(|played| played.0)).map_err(|error: ReplayError| {
            let cause = match error.house() {
                Game::SWAP => MoveError::NoSwap,
                _ => error.cause(),
            };
            format!("move {} of `moves`: {cause}", earlier + error.number())
        })
    };
    play(play(start, random, 0)?.game().with_pie(pie), own, opening)
}
