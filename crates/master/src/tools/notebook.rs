//! The rows of a game that is played elsewhere, as the user types and corrects them.

use game_console::sentence;
use mastermind_core::{Board, Move, ParseError, Response, ResponseError, Row};

use crate::notation::Notation;

#[derive(Clone, Copy)]
pub enum Edit {
    Add(Row),
    Replace(usize, Row),
    Undo,
}

pub struct Notebook {
    notation: Notation,
    rows: Vec<Row>,
    /// For each edit, the row that it replaced; `None` if it added one.
    replaced: Vec<Option<(usize, Row)>>,
}

impl Notebook {
    pub fn new(notation: Notation) -> Self {
        Self { notation, rows: Vec::new(), replaced: Vec::new() }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Returns whether anything changed: an undo may find nothing to take back.
    pub fn apply(&mut self, edit: Edit) -> bool {
        match edit {
            Edit::Add(row) => {
                self.rows.push(row);
                self.replaced.push(None);
            }
            Edit::Replace(index, row) => {
                self.replaced.push(Some((index, self.rows[index])));
                self.rows[index] = row;
            }
            Edit::Undo => match self.replaced.pop() {
                Some(Some((index, row))) => self.rows[index] = row,
                Some(None) => drop(self.rows.pop()),
                None => return false,
            },
        }
        true
    }

    /// Reads `1 2` as the response to `suggested`, or `RGBY 1 2`.
    pub fn read_addition(&self, typed: &str, suggested: Option<Move>) -> Result<Edit, String> {
        if self.rows.len() == Board::MAX_ROWS {
            return Err(format!(
                "There is room for {} rows. Type undo, fix or quit.",
                Board::MAX_ROWS
            ));
        }
        self.read_row(typed, suggested).map(Edit::Add)
    }

    /// Reads a row's number, and then its new response with or without a new guess.
    pub fn read_correction(&self, typed: &str) -> Result<Edit, String> {
        let (number, rest) = typed.split_once([' ', ':', ',']).unwrap_or((typed, ""));
        let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
        match index.filter(|&index| index < self.rows.len()) {
            Some(index) if split_off_response(rest).is_some() => {
                Ok(Edit::Replace(index, self.read_row(rest, Some(self.rows[index].guess()))?))
            }
            _ if self.rows.is_empty() => Err("There is no row to fix yet.".into()),
            _ => {
                Err(format!("Type fix ROW BLACK WHITE, with a row from 1 to {}.", self.rows.len()))
            }
        }
    }

    fn read_row(&self, typed: &str, implied: Option<Move>) -> Result<Row, String> {
        let example = self.notation.example();
        let is_code = self.notation.read(typed).is_ok();
        let (guess, response) = match split_off_response(typed) {
            Some(("", response)) => (
                implied.ok_or("First correct a row: type fix ROW BLACK WHITE, or undo.")?,
                response,
            ),
            Some((guess, response)) if !is_code => (self.notation.read(guess)?, response),
            _ if is_code => {
                return Err(format!("Type the response after the guess, as in {typed} 1 0."));
            }
            _ => {
                return Err(format!(
                    "That is not a response. Type black and white, as in 1 0 or {example} 1 0."
                ));
            }
        };
        let rules = self.notation.rules;
        let response = response.ok_or(ResponseError::TooManyChits(rules.pegs()));
        let response =
            response.and_then(|response| rules.check_response(response).map(|()| response));
        let response =
            response.map_err(|why| sentence(format!("that response cannot occur: {why}")))?;
        Ok(Row::new(guess, response))
    }
}

/// What comes before the counts at the end of the line, and the response that they make,
/// unless they are too large for any.
fn split_off_response(typed: &str) -> Option<(&str, Option<Response>)> {
    let word_starts = typed.match_indices([' ', ',', ':']).map(|(index, _)| index + 1);
    [0].into_iter().chain(word_starts).find_map(|start| {
        let (guess, response) = typed.split_at(start);
        match response.parse() {
            Err(ParseError::NotAResponse) => None,
            response => Some((guess.trim_end_matches([' ', ',', ':']), response.ok())),
        }
    })
}
