//! The chits that answer a guess, and their notation.

use core::{fmt, iter, str::FromStr};

use crate::{Move, ParseError, ResponseError};

/// One small marker in the answer to a guess. It does not say which peg it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chit {
    /// A peg has the right color in the right place.
    Black,
    /// A peg has a right color in the wrong place.
    White,
}

/// The black and white chits for one guess.
///
/// ```
/// use mastermind_core::{Chit, Response};
///
/// for text in ["1 2", "1,2", "1b 2w", "2w 1b", "1 black, 2 white", "1 bull, 2 cows"] {
///     let response: Response = text.parse()?;
///     assert_eq!(response.to_string(), "1 black, 2 white");
///     assert!(response.chits().eq([Chit::Black, Chit::White, Chit::White]));
/// }
/// # Ok::<(), mastermind_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Response {
    pub(crate) black: u8,
    pub(crate) white: u8,
}

impl Response {
    /// The response with so many chits. Whether it can occur in a game is for
    /// [`Rules::check_response`](crate::Rules::check_response) to say.
    ///
    /// # Errors
    /// If there are more chits than the longest row has pegs.
    pub const fn new(black: usize, white: usize) -> Result<Self, ResponseError> {
        if black.saturating_add(white) > Move::MAX_PEGS {
            return Err(ResponseError::TooManyChits(Move::MAX_PEGS));
        }
        Ok(Self { black: black as u8, white: white as u8 })
    }

    /// How many pegs have the right color in the right place.
    pub const fn black(self) -> usize {
        self.black as usize
    }

    /// How many other pegs have a right color in the wrong place.
    pub const fn white(self) -> usize {
        self.white as usize
    }

    /// The chits, black ones first.
    pub fn chits(self) -> impl Iterator<Item = Chit> {
        iter::repeat_n(Chit::Black, self.black()).chain(iter::repeat_n(Chit::White, self.white()))
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{} black, {} white", self.black, self.white))
    }
}

/// Reads two counts: black then white, unless both are labelled the other way round.
/// A labelled count may stand alone: `2 white` is no black and two white.
impl FromStr for Response {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (black, white) = parse_counts(text).ok_or(ParseError::NotAResponse)?;
        Ok(Self::new(black, white)?)
    }
}

fn parse_counts(text: &str) -> Option<(usize, usize)> {
    let (first, first_label, rest) = take_count(text.trim())?;
    if rest.is_empty() {
        return first_label.map(|chit| if chit == Chit::Black { (first, 0) } else { (0, first) });
    }
    let (second, second_label, rest) = take_count(rest)?;
    match (first_label, second_label, rest) {
        (Some(Chit::White), Some(Chit::Black), "") => Some((second, first)),
        (None | Some(Chit::Black), None | Some(Chit::White), "") => Some((first, second)),
        _ => None,
    }
}

/// The number that `text` starts with, its label if it has one, and the rest after any comma.
fn take_count(text: &str) -> Option<(usize, Option<Chit>, &str)> {
    let (digits, rest) = take_while(text, |c| c.is_ascii_digit());
    let (label, rest) = take_while(rest.trim_start(), char::is_alphabetic);
    let chit = match label.to_ascii_lowercase().as_str() {
        "" => None,
        "b" | "black" | "blacks" | "bull" | "bulls" => Some(Chit::Black),
        "w" | "white" | "whites" | "c" | "cow" | "cows" => Some(Chit::White),
        _ => return None,
    };
    let rest = rest.trim_start();
    let rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    Some((digits.parse().ok()?, chit, rest))
}

fn take_while(text: &str, wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}
