//! The `serde` feature. Whatever is read goes through the checked constructors.

mod rules;

use alloc::{string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notebook::Edit;
use crate::{Board, Genie, History, Match, Move, Notebook, Palette, Peg, Response, Row, Rules};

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

/// Stores a type as a plain struct, whose `of` takes a value apart and whose `build` checks the
/// fields and puts it together again.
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
as_fields!(Response => ResponseFields, Genie => GenieFields, Board => BoardFields);
as_fields!(History => HistoryFields, Match => MatchFields, Notebook => NotebookFields);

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

#[derive(Deserialize, Serialize)]
struct MatchFields {
    rounds: usize,
    points: Vec<usize>,
}

impl MatchFields {
    fn of(sheet: &Match) -> Self {
        Self { rounds: sheet.rounds(), points: sheet.points().to_vec() }
    }

    fn build<E: Error>(self) -> Result<Match, E> {
        let mut sheet = Match::new(self.rounds).map_err(E::custom)?;
        for points in self.points {
            sheet
                .award(points)
                .map_err(|_| E::custom("a match has only two games in each round"))?;
        }
        Ok(sheet)
    }
}

/// A notebook is stored as all that was written in it, so that `undo` works after it is read.
#[derive(Deserialize, Serialize)]
struct NotebookFields {
    rules: Rules,
    entries: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Entry {
    Add(Row),
    Correct { index: usize, row: Row },
}

impl NotebookFields {
    fn of(notebook: &Notebook) -> Self {
        let (mut earlier, mut entries) = (notebook.clone(), Vec::new());
        while let Some(edit) = earlier.last_edit() {
            let rows = earlier.rows();
            entries.push(match edit {
                Edit::Added => Entry::Add(rows[rows.len() - 1]),
                Edit::Corrected { index, .. } => Entry::Correct { index, row: rows[index] },
            });
            earlier.undo();
        }
        entries.reverse();
        Self { rules: notebook.rules(), entries }
    }

    fn build<E: Error>(self) -> Result<Notebook, E> {
        let mut notebook = Notebook::new(self.rules);
        for entry in self.entries {
            let written = match entry {
                Entry::Add(row) => notebook.add(row),
                Entry::Correct { index, row } => notebook.correct(index, row),
            };
            written.map_err(E::custom)?;
        }
        Ok(notebook)
    }
}
