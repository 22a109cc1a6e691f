//! The `serde` feature. Whatever is read goes through the checked constructors.

use alloc::{string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Genie, History, Move, Palette, Peg, Response, Rules};

/// Stores a type as its `Display` text.
macro_rules! as_text {
    ($($type:ty),*) => {$(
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
    )*};
}

/// Stores a type as a plain struct that has `of` and `build`.
macro_rules! as_fields {
    ($($type:ty => $fields:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$fields>::of(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$fields>::deserialize(deserializer)?.build()
            }
        }
    )*};
}

as_text!(Peg, Move, Palette);
as_fields!(Response => ResponseFields, Rules => RulesFields, Genie => GenieFields);
as_fields!(Board => BoardFields, History => HistoryFields);

#[derive(Deserialize, Serialize)]
struct ResponseFields {
    black: usize,
    white: usize,
}

impl ResponseFields {
    fn of(response: &Response) -> Self {
        Self { black: response.black(), white: response.white() }
    }

    fn build<E: Error>(self) -> Result<Response, E> {
        Response::new(self.black, self.white).map_err(E::custom)
    }
}

#[derive(Deserialize, Serialize)]
struct RulesFields {
    pegs: usize,
    colors: usize,
    repeats: bool,
    consistent: bool,
}

impl RulesFields {
    fn of(rules: &Rules) -> Self {
        let (repeats, consistent) = (rules.allows_repeats(), rules.requires_consistency());
        Self { pegs: rules.pegs(), colors: rules.colors(), repeats, consistent }
    }

    fn build<E: Error>(self) -> Result<Rules, E> {
        let rules = Rules::new(self.pegs, self.colors).map_err(E::custom)?;
        let rules = if self.consistent { rules.consistent_only() } else { rules };
        if self.repeats { Ok(rules) } else { rules.without_repeats().map_err(E::custom) }
    }
}

#[derive(Deserialize, Serialize)]
struct GenieFields {
    rules: Rules,
    solution: Move,
}

impl GenieFields {
    fn of(genie: &Genie) -> Self {
        Self { rules: genie.rules(), solution: genie.solution() }
    }

    fn build<E: Error>(self) -> Result<Genie, E> {
        Genie::new(self.rules, self.solution).map_err(E::custom)
    }
}

#[derive(Deserialize, Serialize)]
struct BoardFields {
    rules: Rules,
    solution: Move,
    num_rows: usize,
    guesses: Vec<Move>,
}

impl BoardFields {
    fn of(board: &Board) -> Self {
        let guesses = board.rows().iter().map(|row| row.guess()).collect();
        Self {
            rules: board.rules(),
            solution: board.solution(),
            num_rows: board.num_rows(),
            guesses,
        }
    }

    fn build<E: Error>(self) -> Result<Board, E> {
        let genie = Genie::new(self.rules, self.solution).map_err(E::custom)?;
        let mut board = Board::with_rows(genie, self.num_rows).map_err(E::custom)?;
        for guess in self.guesses {
            board.do_move(guess).map_err(E::custom)?;
        }
        Ok(board)
    }
}

#[derive(Deserialize, Serialize)]
struct HistoryFields {
    board: Board,
    given_up: bool,
}

impl HistoryFields {
    fn of(history: &History) -> Self {
        Self { board: history.board().clone(), given_up: history.is_given_up() }
    }

    fn build<E: Error>(self) -> Result<History, E> {
        let mut history = History::new(self.board);
        if self.given_up {
            if history.is_over() {
                return Err(E::custom("a game that is over cannot be given up"));
            }
            history.give_up();
        }
        Ok(history)
    }
}
