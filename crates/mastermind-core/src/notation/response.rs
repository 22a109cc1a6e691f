//! Reading a response: as counts, or as a mark for each chit.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use crate::{Chit, ParseError, Response, ResponseError};

/// One way to write a response, with its words or marks for black and for white.
struct Form {
    style: Style,
    black: &'static [&'static str],
    white: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Each count has a word after it or before it, which may be in the plural, as in
    /// `1 bull 2 cows`. If black comes first, the words may be left out.
    Labels,
    /// The same, but each count needs its label.
    StrictLabels,
    /// A mark for each chit, as in `X o o .`, where a dot is a hole with no chit in it.
    Marks,
    /// The same, in letters that are also those of pegs, as in `bww`.
    Initials,
    /// A word for each chit, as in `Fermi Pico Pico`, where `Bagels` is a hole.
    Words,
    /// The two counts with nothing between them, as in `12`.
    Digits,
}

/// Every form, in the order in which they are tried. The order matters for `b`: it means black in
/// `1b 2w`, and white only beside an `a` or an `s`, as in `1A2B` or `1s 2b`.
const FORMS: [Form; 7] = [
    Form {
        style: Style::Labels,
        black: &["black", "b", "red", "r", "bull", "strike", "s", "a", "exact", "fermi", "+"],
        white: &["white", "w", "cow", "c", "ball", "misplaced", "pico", "-"],
    },
    Form { style: Style::StrictLabels, black: &["a", "strike", "s"], white: &["b"] },
    Form { style: Style::Marks, black: &["x"], white: &["o"] },
    Form { style: Style::Marks, black: &["+"], white: &["-"] },
    Form { style: Style::Initials, black: &["b"], white: &["w"] },
    Form { style: Style::Words, black: &["fermi"], white: &["pico"] },
    Form { style: Style::Digits, black: &[], white: &[] },
];

/// Words of a sentence that add nothing to its counts.
const FILLERS: [&str; 5] = ["and", "peg", "pin", "chit", "marker"];
const NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A number, and its label or sign, which may be empty.
type Count<'a> = (usize, &'a str);

/// A response as it was written.
pub struct Written {
    style: Style,
    counts: (usize, usize),
    /// The marks from left to right, if it has any. `None` is a hole.
    marks: Vec<Option<Chit>>,
    /// Whether it is a single count labelled `b`, such as `2b`. That is read as black, although the
    /// B of `0A2B` means white.
    pub is_lone_b: bool,
}

impl Written {
    pub fn read(text: &str) -> Option<Self> {
        let text = plain(text);
        let text = match without_full_stop(&text) {
            "" if !text.contains('.') => return None,
            "none" | "nothing" => "0 0",
            _ => &text,
        };
        FORMS.iter().find_map(|form| form.read(text))
    }

    pub const fn response(&self) -> Result<Response, ResponseError> {
        Response::new(self.counts.0, self.counts.1)
    }

    /// Whether it is written in the way that codes are, as `12` and `bww` are.
    pub const fn is_like_a_code(&self) -> bool {
        matches!(self.style, Style::Initials | Style::Digits)
    }

    /// Whether it is `10`, which may be meant as ten.
    pub fn is_like_ten(&self) -> bool {
        self.style == Style::Digits && self.counts == (1, 0)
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
}

/// Reads black and then white, in any letter case: `1 2`, `1,2`, `1-2`, `(1, 2)`, `12`, `1b 2w`,
/// `1 black, 2 white`, `1 red 2 white`, `1 bull 2 cows`, `1 strike 2 balls`, `1A2B`, `+1 -2`,
/// `+--`, `X o o .`, `bww` or `Fermi Pico Pico`; no chit at all is also `none` or `Bagels`.
///
/// Labelled counts may come in either order, or alone, with the label first (`black: 1 white: 2`),
/// or as a sentence (`2 white pegs and one red peg.`).
impl FromStr for Response {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Written::read(text).ok_or(ParseError::NotAResponse)?.response()?)
    }
}

impl Form {
    fn read(&self, text: &str) -> Option<Written> {
        let counted =
            |counts| Written { style: self.style, counts, marks: Vec::new(), is_lone_b: false };
        match self.style {
            Style::Labels | Style::StrictLabels => {
                let text = without_full_stop(text);
                let is_lone_b = matches!(take_count(text), Some(((1.., "b"), "")));
                Some(Written { is_lone_b, ..counted(self.read_counts(text)?) })
            }
            Style::Digits => two_digits(without_full_stop(text)).map(counted),
            Style::Marks | Style::Initials | Style::Words => {
                let marks = self.read_marks(text)?;
                let count = |chit| marks.iter().filter(|&&mark| mark == Some(chit)).count();
                let counts = (count(Chit::Black), count(Chit::White));
                Some(Written { marks, ..counted(counts) })
            }
        }
    }

    fn read_marks(&self, text: &str) -> Option<Vec<Option<Chit>>> {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let marks: Vec<_> = if self.style == Style::Words {
            without_full_stop(text).split(is_gap).filter(|word| !word.is_empty()).collect()
        } else {
            text.matches(|c| !is_gap(c)).collect()
        };
        let read = |mark| match singular(mark) {
            "." | "bagel" => Some(None),
            _ => self.chit(mark).map(Some),
        };
        marks.into_iter().map(read).collect::<Option<Vec<_>>>().filter(|marks| !marks.is_empty())
    }

    fn read_counts(&self, text: &str) -> Option<(usize, usize)> {
        let ((first, first_label), rest) = take_count(text)?;
        if rest.is_empty() {
            let is_black = self.chit(first_label)? == Chit::Black;
            return Some(if is_black { (first, 0) } else { (0, first) });
        }
        // In `1-2` the dash only separates the counts. In `+1 -2` it marks the second as white,
        // which that count is anyway. So it can be dropped in both.
        let rest = rest.strip_prefix([',', ';', '/', '-']).unwrap_or(rest).trim_start();
        // The two labels stand on the same side, or `black 1 2` would take a peg from a guess.
        if starts_with_label(text) != starts_with_label(rest) {
            return None;
        }
        let ((second, second_label), "") = take_count(rest)? else { return None };
        let is = |label: &str, chit| {
            self.chit(label) == Some(chit) || label.is_empty() && self.style == Style::Labels
        };
        if is(first_label, Chit::Black) && is(second_label, Chit::White) {
            return Some((first, second));
        }
        let labels = (self.chit(first_label)?, self.chit(second_label)?);
        (labels == (Chit::White, Chit::Black)).then_some((second, first))
    }

    fn chit(&self, label: &str) -> Option<Chit> {
        let black = self.black.contains(&singular(label)).then_some(Chit::Black);
        black.or(self.white.contains(&singular(label)).then_some(Chit::White))
    }
}

/// The text in lower case, without brackets and fillers, and with its numbers in digits.
fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(['(', ')', '[', ']', '|'], " ");
    // Text copied from a web page may have a dash or a minus sign where a keyboard has a hyphen.
    let text = text.replace(['\u{2013}', '\u{2212}'], "-");
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while !rest.is_empty() {
        let (word, signs);
        (word, rest) = take_while(rest, char::is_alphabetic);
        (signs, rest) = take_while(rest, |c| !c.is_alphabetic());
        match NUMBERS.iter().position(|&number| number == word) {
            Some(number) => plain += &number.to_string(),
            None if word == "no" => plain += "0",
            None if FILLERS.contains(&singular(word)) => plain += " ",
            None => plain += word,
        }
        plain += signs;
    }
    plain.trim().into()
}

fn without_full_stop(text: &str) -> &str {
    text.strip_suffix(['.', '!']).unwrap_or(text).trim_end()
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|word| word.len() > 1).unwrap_or(word)
}

fn two_digits(text: &str) -> Option<(usize, usize)> {
    let (black, white) = text.split_at_checked(1).filter(|_| text.len() == 2)?;
    Some((black.parse().ok()?, white.parse().ok()?))
}

fn starts_with_label(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

/// The count that `text` starts with, and the rest.
fn take_count(text: &str) -> Option<(Count<'_>, &str)> {
    let (label, rest) = if starts_with_label(text) {
        let (word, rest) = take_while(text, char::is_alphabetic);
        (word, rest.trim_start().trim_start_matches([':', '=']).trim_start())
    } else {
        take_while(text, |c| "+-".contains(c))
    };
    let (digits, rest) = take_while(rest, |c| c.is_ascii_digit());
    let (label, rest) = match label {
        "" => take_while(rest.trim_start(), char::is_alphabetic),
        _ => (label, rest),
    };
    Some(((digits.parse().ok()?, label), rest.trim_start()))
}

fn take_while(text: &str, wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}
