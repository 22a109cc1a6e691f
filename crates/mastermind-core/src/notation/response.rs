//! Reading a response: as counts, or as a mark for each chit.

use alloc::vec::Vec;
use core::str::FromStr;

use super::counts::{self, Counts, Doubt, singular};
use crate::{Chit, ParseError, Response, ResponseError};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Counts, with or without words, as in `1 2` and `1 bull 2 cows`.
    Counts,
    /// A mark for each chit, as in `X o o .`, where a dot is a hole with no chit in it.
    Marks,
    /// The same, in letters that are also those of pegs, as in `bww`.
    Initials,
    /// A word for each chit, as in `Fermi Pico Pico`, where `Bagels` is a hole.
    Words,
    /// The two counts with nothing between them, as in `12`.
    Digits,
}

/// The marks for black and for white.
const MARKS: [(Style, [&str; 2]); 6] = [
    (Style::Marks, ["x", "o"]),
    (Style::Marks, ["+", "-"]),
    (Style::Marks, ["\u{25cf}", "\u{25cb}"]),
    (Style::Marks, ["\u{26ab}", "\u{26aa}"]),
    (Style::Initials, ["b", "w"]),
    (Style::Words, ["fermi", "pico"]),
];

/// A response as it was written.
pub struct Written {
    style: Style,
    counts: Counts,
    /// The marks from left to right, if it has any. `None` is a hole.
    marks: Vec<Option<Chit>>,
}

impl Written {
    /// A sentence with "all" in it needs the number of `pegs`.
    pub fn read(text: &str, pegs: Option<usize>) -> Option<Self> {
        let text = text.to_lowercase().replace(['(', ')', '[', ']', '|', '\u{fe0f}'], " ");
        // Text copied from a web page may have a dash or a minus sign where a keyboard has a hyphen.
        let text = text.replace(['\u{2013}', '\u{2014}', '\u{2212}'], "-");
        let sentence = text.trim().trim_end_matches(['.', '!']).trim_end();
        let counted = |style, counts| Self { style, counts, marks: Vec::new() };
        if matches!(sentence, "none" | "nothing") {
            return Some(counted(Style::Counts, Ok((0, 0))));
        }
        let marked = |&(style, signs)| {
            Self::marked(style, if style == Style::Words { sentence } else { &text }, signs)
        };
        (counts::read(&text, pegs).map(|counts| counted(Style::Counts, counts)))
            .or_else(|| MARKS.iter().find_map(marked))
            .or_else(|| two_digits(sentence).map(|counts| counted(Style::Digits, Ok(counts))))
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.counts.err()
    }

    /// `None` if it is in doubt. A lone `2b` is two black, as it is among colors.
    pub const fn response(&self) -> Option<Result<Response, ResponseError>> {
        match self.counts {
            Ok((black, white)) => Some(Response::new(black, white)),
            Err(Doubt::LoneB(black)) => Some(Response::new(black, 0)),
            Err(_) => None,
        }
    }

    /// Whether it is written in the way that codes are, as `12` and `bww` are.
    pub const fn is_like_a_code(&self) -> bool {
        matches!(self.style, Style::Initials | Style::Digits)
    }

    /// Whether it is `10`, which may be meant as ten.
    pub fn is_like_ten(&self) -> bool {
        self.style == Style::Digits && self.counts == Ok((1, 0))
    }

    /// Whether the marks seem to stand each for one of the `pegs`: a hole comes before a chit, or
    /// there is a mark for every peg and a white one comes before a black one.
    pub fn has_placed_marks(&self, pegs: usize) -> bool {
        self.marks.windows(2).any(|pair| match pair {
            [None, Some(_)] => true,
            [Some(Chit::White), Some(Chit::Black)] => self.marks.len() == pegs,
            _ => false,
        })
    }

    fn marked(style: Style, text: &str, [black, white]: [&str; 2]) -> Option<Self> {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let marks: Vec<_> = if style == Style::Words {
            text.split(is_gap).filter(|word| !["", "and"].contains(word)).collect()
        } else {
            text.matches(|c| !is_gap(c)).collect()
        };
        let read = |mark| match singular(mark) {
            "." | "bagel" => Some(None),
            mark if mark == black => Some(Some(Chit::Black)),
            mark => (mark == white).then_some(Some(Chit::White)),
        };
        let marks = marks.into_iter().map(read).collect::<Option<Vec<_>>>()?;
        let count = |chit| marks.iter().filter(|&&mark| mark == Some(chit)).count();
        let counts = Ok((count(Chit::Black), count(Chit::White)));
        (!marks.is_empty()).then_some(Self { style, counts, marks })
    }
}

/// Reads black and then white, in any letter case: `1 2`, `1,2`, `1-2`, `(1, 2)`, `12`, `1b 2w`,
/// `1 black, 2 white`, `1 red 2 white`, `1 bull 2 cows`, `1 strike 2 balls`, `1A2B`, `+1 -2`,
/// `1 hit 2 blows`, `+--`, `X o o .`, `●○○`, `bww` or `Fermi Pico Pico`; no chit at all is also
/// `none` or `Bagels`.
///
/// Labelled counts may come in either order, or alone, with the label first (`black: 1 white: 2`),
/// or as a sentence (`Two digits are correct, one in the right place.`). What has two readings,
/// such as `2 correct, 1 incorrect`, is not a response.
impl FromStr for Response {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let response = Written::read(text, None).and_then(|written| written.response());
        Ok(response.ok_or(ParseError::NotAResponse)??)
    }
}

fn two_digits(text: &str) -> Option<(usize, usize)> {
    let (black, white) = text.split_at_checked(1).filter(|_| text.len() == 2)?;
    Some((black.parse().ok()?, white.parse().ok()?))
}
