//! The feature `serde`. Whatever is read passes the same checks as what is built.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::pie::Course;
use crate::{
    Board, BoardFrame, Capture, End, Game, History, Move, Numbering, Pie, Player, Position,
    RuleSet, Rules, Sowing, Timeline,
};

/// Writes each type by `Display`, and reads it by `FromStr`.
macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

as_text!(Board, Capture, End, Numbering, Pie, Position, RuleSet, Sowing);

/// In lower case, as in a position.
impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Default, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields)]
struct RulesFields {
    capture: Capture,
    end: End,
    sowing: Sowing,
}

impl RulesFields {
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let Self { capture, end, sowing } = Self::deserialize(deserializer)?;
        Ok(Rules::default().with_capture(capture).with_end(end).with_sowing(sowing))
    }
}

/// Takes rules as their text, such as `"avalanche"`, or as their three fields.
struct TextOrFields;

impl<'de> Visitor<'de> for TextOrFields {
    type Value = Rules;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a set of rules, or `capture`, `end` and `sowing`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Rules, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Rules, A::Error> {
        RulesFields::read(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Rules, A::Error> {
        RulesFields::read(SeqAccessDeserializer::new(fields))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format may be unable to tell text from fields.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrFields)
        } else {
            RulesFields::read(deserializer)
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Move")]
struct MoveFields {
    player: Player,
    house: u8,
    relays: u32,
    extra_turn: bool,
    captured: u16,
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MoveFields { player, house, relays, extra_turn, captured } =
            Deserialize::deserialize(deserializer)?;
        let is_house = (1..=BoardFrame::MAX_HOUSES).contains(&house.into());
        let is_swap =
            usize::from(house) == Game::SWAP && (relays, extra_turn, captured) == (0, false, 0);
        if !(is_house || is_swap) || captured > Board::MAX_SEEDS || (extra_turn && captured > 0) {
            return Err(D::Error::custom("no game has such a move"));
        }
        Ok(Self { player, house, relays, extra_turn, captured })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
struct GameFields {
    position: Position,
    rules: Rules,
    last_move: Option<Move>,
    #[serde(default, with = "course")]
    course: Course,
}

/// Only a game under the pie rule has this field. A binary format could not tell whether it is
/// there, and so takes no such game.
pub(crate) mod course {
    use super::{Course, Deserialize, Deserializer, Error, Pie, Serialize, Serializer};

    pub fn is_absent(course: &Course) -> bool {
        *course == Course::NoPie
    }

    pub fn serialize<S: Serializer>(course: &Course, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Err(serde::ser::Error::custom("a game under the pie rule needs a text format"));
        }
        course.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Course, D::Error> {
        if !deserializer.is_human_readable() {
            return Ok(Course::NoPie);
        }
        let course = Course::deserialize(deserializer)?;
        let is_sound = is_absent(&course) || course.pie() != Pie::None;
        is_sound.then_some(course).ok_or(D::Error::custom("this course needs a pie rule"))
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameFields { position, rules, last_move, course } =
            Deserialize::deserialize(deserializer)?;
        let fits = |played: Move| match course {
            Course::Swapped(_) if played.is_swap() => true,
            _ => played.house() <= position.board().num_houses(),
        };
        if !last_move.is_none_or(fits) {
            return Err(D::Error::custom("the last move is not on this board"));
        }
        let mut game = Self::from_position(position, rules);
        (game.last_move, game.course) = (last_move, course);
        Ok(game)
    }
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "History", deny_unknown_fields)]
struct HistoryFields {
    start: Game,
    moves: Vec<usize>,
    #[serde(default)]
    later_moves: Vec<usize>,
}

/// The start and the houses. [`History::end_game`] leaves no trace.
impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let later_moves = self.later_moves().iter().map(|played| played.house()).collect();
        HistoryFields { start: self.start().clone(), moves: self.houses().collect(), later_moves }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let HistoryFields { start, moves, later_moves } = Deserialize::deserialize(deserializer)?;
        let houses = moves.iter().copied().chain(later_moves);
        let mut history = Self::replay(start, houses).map_err(D::Error::custom)?;
        history.goto(moves.len());
        Ok(history)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Timeline", deny_unknown_fields)]
struct TimelineFields {
    history: History,
    later_moves_count: bool,
    undone: Vec<usize>,
    resigned: Option<Player>,
}

impl<'de> Deserialize<'de> for Timeline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let TimelineFields { history, later_moves_count, undone, resigned } =
            Deserialize::deserialize(deserializer)?;
        let place = history.moves().len();
        let last = place + history.later_moves().len();
        if ![last].iter().chain(&undone).chain([&place]).rev().is_sorted() {
            return Err(D::Error::custom("`undone` has a place that no undo can have left"));
        }
        Ok(Self { history, later_moves_count, undone, resigned })
    }
}
