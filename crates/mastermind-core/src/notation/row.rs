//! Reading a row: a response, with or without its guess before it.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use thiserror::Error;

use super::code::CodeError;
use super::response::is_lone_b;
use super::symbols::Notation;
use crate::{Move, ParseError, Response, ResponseError, Row};

/// Only this many words at the end of a line are tried as the start of a response. That allows a
/// mark for each peg, and plenty for brackets and other signs around them.
const MAX_RESPONSE_WORDS: usize = 3 * Move::MAX_PEGS;

/// A row that was read from a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedRow {
    row: Row,
    is_doubtful: bool,
}

impl TypedRow {
    /// The guess and its response.
    pub const fn row(self) -> Row {
        self.row
    }

    /// Whether the response was a lone `2b` in a game of digits. That is read as two black, but
    /// whoever is used to `1A2B` may have meant two misplaced, and should be told.
    pub const fn is_doubtful(self) -> bool {
        self.is_doubtful
    }
}

/// Why a line is not a row of this game.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RowError {
    /// What stands before the response is not a code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// There is only a response, and no guess is implied.
    #[error("the guess is missing")]
    NoGuess,
    /// There is only a guess.
    #[error("the response is missing")]
    NoResponse,
    /// The line does not end in a response.
    #[error("that is not a response")]
    Unreadable,
    /// The line is a response, and can also be read as starting with a guess.
    #[error("that can be read as a response or as a guess")]
    Ambiguous,
    /// The response cannot occur, for this reason in the words of the game.
    #[error("that response cannot occur: {0}")]
    Impossible(String),
}

/// A line cut in two where a response starts.
struct Cut<'a> {
    before: &'a str,
    counts: &'a str,
    /// `None` if the counts are too large for any game.
    response: Option<Response>,
}

impl Notation {
    /// Reads a guess and its response, as in `RGBY 1 2`. If the line holds only a response, it is
    /// taken as the answer to the `implied` guess. The guess may have any form that
    /// [`Self::read_code`] reads, and the response any that [`Response`] parses.
    ///
    /// # Errors
    /// If either is missing or does not fit the rules, or the line could mean two things.
    pub fn read_row(&self, line: &str, implied: Option<Move>) -> Result<TypedRow, RowError> {
        let line = line.trim();
        let cuts = cuts(line);
        let whole = cuts.first().filter(|cut| cut.before.is_empty());
        let after_guess = cuts.iter().enumerate().find_map(|(index, cut)| {
            let takes_a_count = index > 0 && self.ends_in_a_stray_number(cut.before);
            Some((self.read_code(cut.before).ok().filter(|_| !takes_a_count)?, cut))
        });
        let is_code = self.read_code(line).is_ok();

        let (guess, cut) = match (whole, after_guess) {
            (Some(whole), Some(_)) if self.check(whole).is_ok() => return Err(RowError::Ambiguous),
            (_, Some(guess_and_cut)) => guess_and_cut,
            // `OOOO` can be four orange pegs or four white chits. In lower case it is taken as
            // chits.
            (Some(_), None) if is_code && line.contains(char::is_uppercase) => {
                return Err(RowError::Ambiguous);
            }
            (Some(whole), None) => (implied.ok_or(RowError::NoGuess)?, whole),
            (None, None) if is_code => return Err(RowError::NoResponse),
            (None, None) => {
                let cut = cuts.first().ok_or(RowError::Unreadable)?;
                (self.read_code(cut.before)?, cut)
            }
        };
        let is_doubtful = self.is_digits() && is_lone_b(cut.counts);
        Ok(TypedRow { row: Row::new(guess, self.check(cut)?), is_doubtful })
    }

    /// Whether a guess in letters ends in a number. `RGB 1 2w` lacks a peg: its 1 is a count, and
    /// must not be read as the digit for red.
    fn ends_in_a_stray_number(&self, guess: &str) -> bool {
        let last_word = guess.split(is_gap).rfind(|word| !word.is_empty()).unwrap_or("");
        let has_letters = guess.contains(char::is_alphabetic);
        has_letters && last_word.parse::<usize>().is_ok() && !self.has_own_digits()
    }

    fn check(&self, cut: &Cut) -> Result<Response, RowError> {
        let response = cut.response.ok_or(ResponseError::TooManyChits(self.rules().pegs()));
        let response = response.and_then(|it| self.rules().check_response(it).map(|()| it));
        response.map_err(|why| {
            RowError::Impossible(if self.is_digits() { of_digits(why) } else { why.to_string() })
        })
    }
}

/// Every way to cut `line` before a response, from left to right.
fn cuts(line: &str) -> Vec<Cut<'_>> {
    let starts_a_word = |&start: &usize| {
        (start == 0 || line[..start].ends_with(is_gap)) && !line[start..].starts_with(is_gap)
    };
    let starts = line.char_indices().map(|(start, _)| start).rev().filter(starts_a_word);
    let cut = |start| {
        let (before, counts) = line.split_at(start);
        let before = before.trim_end_matches(|c| is_gap(c) || c == '-');
        match counts.parse() {
            Err(ParseError::NotAResponse) => None,
            // Dashes before the counts are chits, and no guess.
            _ if before.is_empty() && line[..start].contains('-') => None,
            response => Some(Cut { before, counts, response: response.ok() }),
        }
    };
    let mut cuts: Vec<_> = starts.take(MAX_RESPONSE_WORDS).filter_map(cut).collect();
    cuts.reverse();
    cuts
}

/// What may stand between a guess and its response.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",:;=>|".contains(c)
}

/// The message of `why` in the words of a game of digits.
fn of_digits(why: ResponseError) -> String {
    match why {
        ResponseError::TooManyChits(most) => {
            format!("bulls and cows add up to at most {most}, one for each digit")
        }
        ResponseError::TooFewChits(least) => format!(
            "bulls and cows add up to at least {least}, since any two codes share so many digits"
        ),
        ResponseError::LoneWhite => "a cow belongs in another place, and no other is left".into(),
        ResponseError::OddWhites => "with two digits the number of cows is always even".into(),
    }
}
