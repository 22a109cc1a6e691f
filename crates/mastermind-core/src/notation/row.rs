//! Reading a row: a response, with or without its guess before it.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use thiserror::Error;

use super::characters::{as_character, words};
use super::code::CodeError;
use super::counts::{Doubt, take_while};
use super::response::Written;
use super::symbols::Notation;
use crate::{Move, Response, ResponseError, Row};

/// Only this many words at the end of a line are tried as the start of a response. That allows a
/// mark for each peg, and plenty for brackets and other signs around them.
const MAX_RESPONSE_WORDS: usize = 3 * Move::MAX_PEGS;

/// What people call a row, before its number.
const ROW_WORDS: [&str; 9] =
    ["attempt", "clue", "guess", "hint", "move", "round", "row", "try", "turn"];

/// A row that was read from a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedRow {
    row: Row,
    is_doubtful: bool,
    has_placed_marks: bool,
}

impl TypedRow {
    /// The guess and its response.
    pub const fn row(self) -> Row {
        self.row
    }

    /// Whether the response was a lone `2b` in a game of digits. That is read as two black, but
    /// whoever is used to `1A2B` may have meant two misplaced, and should be asked.
    pub const fn is_doubtful(self) -> bool {
        self.is_doubtful
    }

    /// Whether the marks were typed as if each stood for the peg in its place, as in `X . o .`.
    /// Only their number is read, so whoever plays a game in which the places count should be told.
    pub const fn has_placed_marks(self) -> bool {
        self.has_placed_marks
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
    /// The line is a response, and can also be read as starting with a guess. Or its response has
    /// two readings, and [`Notation::doubt`] says why.
    #[error("that can be read in two ways")]
    Ambiguous,
    /// The response cannot occur, for this reason in the words of the game.
    #[error("that response cannot occur: {0}")]
    Impossible(String),
}

/// A line cut in two where a response starts.
struct Cut<'a> {
    before: &'a str,
    written: Written,
}

impl Notation {
    /// Reads a guess and its response, as in `RGBY 1 2`. If the line holds only a response, it is
    /// taken as the answer to the `implied` guess. The guess may have any form that
    /// [`Self::read_code`] reads, and the response any that [`Response`] parses. A label such as
    /// `Guess 3:` or `3.` may come first.
    ///
    /// # Errors
    /// If either is missing or does not fit the rules, or the line could mean two things.
    pub fn read_row(&self, line: &str, implied: Option<Move>) -> Result<TypedRow, RowError> {
        let (guess, cut) = self.split(self.without_label(line))?;
        let guess = guess.or(implied).ok_or(RowError::NoGuess)?;
        Ok(TypedRow {
            row: Row::new(guess, self.check(&cut)?),
            is_doubtful: self.doubt_of(&cut).is_some(),
            has_placed_marks: cut.written.has_placed_marks(self.rules().pegs()),
        })
    }

    /// The guess that stands alone on a line, if that is what [`Self::read_row`] finds there.
    pub fn read_lone_guess(&self, line: &str) -> Option<Move> {
        let line = self.without_label(line);
        self.read_code(line).ok().filter(|_| self.split(line).err() == Some(RowError::NoResponse))
    }

    /// Why the response on a line has two readings in this game, if it has.
    pub fn doubt(&self, line: &str) -> Option<Doubt> {
        self.doubt_of(&self.split(self.without_label(line)).ok()?.1)
    }

    fn doubt_of(&self, cut: &Cut) -> Option<Doubt> {
        cut.written.doubt().filter(|doubt| self.is_digits() || !matches!(doubt, Doubt::LoneB(_)))
    }

    /// A bare number before a colon or a bar may be the guess, and is a label only before one.
    fn without_label<'l>(&self, line: &'l str) -> &'l str {
        let line = line.trim();
        let (word, rest) = take_while(line, char::is_alphabetic);
        let (number, rest) = take_while(rest.trim_start(), |c| c.is_ascii_digit());
        let is_named = ROW_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
        let rest = rest.trim_start();
        let Some(row) = rest.strip_prefix(['.', ')', ':', '|']).map(str::trim_start) else {
            return line;
        };
        let has_guess = || matches!(self.split(row), Ok((Some(_), _)) | Err(RowError::NoResponse));
        let is_numbered = word.is_empty() && (1..=2).contains(&number.len());
        let is_label = match is_numbered {
            true => rest.starts_with(['.', ')']) || has_guess(),
            false => is_named && number.len() <= 2,
        };
        if is_label && !row.is_empty() { row } else { line }
    }

    /// The guess, if the line has one, and the response.
    fn split<'l>(&self, line: &'l str) -> Result<(Option<Move>, Cut<'l>), RowError> {
        let mut cuts = cuts(line, self.rules().pegs());
        let whole = cuts.first().filter(|cut| cut.before.is_empty());
        let after_guess = cuts.iter().enumerate().find_map(|(index, cut)| {
            let takes_a_count = index > 0 && self.has_a_stray_number(cut.before);
            Some((self.read_code(cut.before).ok().filter(|_| !takes_a_count)?, index))
        });
        let (is_code, has_capitals) =
            (self.read_code(line).is_ok(), line.contains(char::is_uppercase));

        match (whole, after_guess) {
            (Some(whole), Some(_)) if self.check(whole).is_ok() => Err(RowError::Ambiguous),
            (_, Some((guess, index))) => Ok((Some(guess), cuts.swap_remove(index))),
            // `bbww` can be four chits, but `BBWW` is written as a guess is.
            (Some(whole), None) if is_code && whole.written.is_like_a_code() => {
                let can_be_chits = !has_capitals && self.check(whole).is_ok();
                Err(if can_be_chits { RowError::Ambiguous } else { RowError::NoResponse })
            }
            // `OOOO` can be four orange pegs or four white chits. In lower case it is taken as
            // chits.
            (Some(_), None) if is_code && has_capitals && !self.has_a_stray_number(line) => {
                Err(RowError::Ambiguous)
            }
            (Some(_), None) => Ok((None, cuts.swap_remove(0))),
            (None, None) if is_code => Err(RowError::NoResponse),
            (None, None) => {
                // If a whole code stands there among other words, it is not the guess that is wrong.
                let has_code = |text| words(text).any(|word| self.read_code(word).is_ok());
                let guess = cuts.first().map(|cut| cut.before).filter(|&it| !has_code(it));
                let cause = guess.and_then(|guess| self.read_code(guess).err());
                Err(cause.map_or(RowError::Unreadable, RowError::Guess))
            }
        }
    }

    /// Whether a guess in letters has a number among its words. `RGB 1 2w` lacks a peg: its 1 is a
    /// count, and must not be read as the digit for red.
    fn has_a_stray_number(&self, guess: &str) -> bool {
        let has_number = words(guess).any(|word| word.parse::<usize>().is_ok());
        has_number && guess.contains(char::is_alphabetic) && !self.has_own_digits()
    }

    fn check(&self, cut: &Cut) -> Result<Response, RowError> {
        let pegs = self.rules().pegs();
        if pegs == 10 && cut.written.is_like_ten() {
            return Err(RowError::Unreadable);
        }
        let response = cut.written.response().ok_or(RowError::Ambiguous)?;
        let response = response.map_err(|_| ResponseError::TooManyChits(pegs));
        let response = response.and_then(|it| self.rules().check_response(it).map(|()| it));
        response.map_err(|why| {
            RowError::Impossible(if self.is_digits() { of_digits(why) } else { why.to_string() })
        })
    }
}

/// Every way to cut `line` before a response, from left to right.
fn cuts(line: &str, pegs: usize) -> Vec<Cut<'_>> {
    let starts_a_word = |&start: &usize| {
        (start == 0 || line[..start].ends_with(is_gap)) && !line[start..].starts_with(is_gap)
    };
    let starts = line.char_indices().map(|(start, _)| start).rev().filter(starts_a_word);
    let mut cuts: Vec<_> =
        starts.take(MAX_RESPONSE_WORDS).filter_map(|start| cut(line, start, pegs)).collect();
    cuts.reverse();
    cuts
}

/// The cut before `start`, if the rest of the line is a response.
fn cut(line: &str, start: usize, pegs: usize) -> Option<Cut<'_>> {
    let (left, right) = line.split_at(start);
    let before = left.trim_end_matches(|c| is_gap(c) || "-\u{2013}\u{2014}".contains(c));
    let written = Written::read(right, Some(pegs))?;
    let is_misplaced = if before.is_empty() {
        // Dashes before the counts are chits, and no guess. And `0123` is a guess, and no count.
        left.contains('-') || right.bytes().take_while(u8::is_ascii_digit).count() > 2
    } else {
        // `R G B W W` has a peg too many, and `123 1 w` one too few. Neither ends in a lone chit.
        let is_single = |word: Option<&str>| word.and_then(as_character).is_some();
        let is_spaced = left[before.len()..].chars().all(|c| c.is_whitespace() || c == ',');
        let goes_on = is_spaced && is_single(words(left).last()) && is_single(words(right).next());
        goes_on && written.is_like_a_code()
    };
    (!is_misplaced).then_some(Cut { before, written })
}

/// What may stand between a guess and its response.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",:;=>|\u{2192}".contains(c)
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
