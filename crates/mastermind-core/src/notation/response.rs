//! Reading a response: as counts, or as a mark for each chit.

use core::str::FromStr;

use crate::{Chit, ParseError, Response};

/// One way to write a response, with its words or marks for black and for white.
struct Form {
    style: Style,
    black: &'static [&'static str],
    white: &'static [&'static str],
}

#[derive(PartialEq)]
enum Style {
    /// Each count is followed by a word, which may be in the plural, as in `1 bull 2 cows`. If
    /// black comes first, the words may be left out.
    Labels,
    /// The same, but each count needs its label.
    StrictLabels,
    /// A mark for each chit, as in `X o o .`, where a dot is a hole with no chit in it.
    Marks,
}

/// Every form, in the order in which they are tried. The order matters for `b`: it means black in
/// `1b 2w`, and white only beside an `a` or an `s`, as in `1A2B` or `1s 2b`.
const FORMS: [Form; 4] = [
    Form {
        style: Style::Labels,
        black: &["black", "b", "red", "r", "bull", "strike", "s", "a", "exact", "+"],
        white: &["white", "w", "cow", "c", "ball", "misplaced", "-"],
    },
    Form { style: Style::StrictLabels, black: &["a", "strike", "s"], white: &["b"] },
    Form { style: Style::Marks, black: &["x"], white: &["o"] },
    Form { style: Style::Marks, black: &["+"], white: &["-"] },
];

/// A number, and its label or sign, which may be empty.
type Count<'a> = (usize, &'a str);

/// Reads black and then white, in any letter case: `1 2`, `1,2`, `1-2`, `(1, 2)`, `1b 2w`,
/// `1 black, 2 white`, `1 red 2 white`, `1 bull 2 cows`, `1 strike 2 balls`, `1A2B`, `+1 -2`, `+--`
/// or `X o o .`; no chit at all is also `none`. Labelled counts may come in either order, or alone.
impl FromStr for Response {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.to_lowercase().replace(['(', ')', '[', ']', '|'], " ");
        // Text copied from a web page may have a dash or a minus sign where a keyboard has a
        // hyphen.
        let text = text.replace(['\u{2013}', '\u{2212}'], "-").replace(" and ", " ");
        let counts = match text.trim() {
            "" => None,
            "none" => Some((0, 0)),
            text => FORMS.iter().find_map(|form| form.read(text)),
        };
        let (black, white) = counts.ok_or(ParseError::NotAResponse)?;
        Ok(Self::new(black, white)?)
    }
}

/// Whether `text` is a single count labelled `b`, such as `2b`. That is read as black, although the
/// B of `0A2B` means white.
pub fn is_lone_b(text: &str) -> bool {
    matches!(take_count(text.trim()), Some(((1.., "b" | "B"), "")))
}

impl Form {
    fn read(&self, text: &str) -> Option<(usize, usize)> {
        if self.style == Style::Marks { self.read_marks(text) } else { self.read_counts(text) }
    }

    fn read_marks(&self, text: &str) -> Option<(usize, usize)> {
        let marks = text.matches(|c: char| !c.is_whitespace() && !".,".contains(c));
        let (mut black, mut white) = (0, 0);
        for mark in marks {
            match self.chit(mark)? {
                Chit::Black => black += 1,
                Chit::White => white += 1,
            }
        }
        (black + white > 0 || text.contains('.')).then_some((black, white))
    }

    fn read_counts(&self, text: &str) -> Option<(usize, usize)> {
        let ((first, first_label), rest) = take_count(text)?;
        if rest.is_empty() {
            let is_black = self.chit(first_label)? == Chit::Black;
            return Some(if is_black { (first, 0) } else { (0, first) });
        }
        // In `1-2` the dash only separates the counts. In `+1 -2` it marks the second as white,
        // which that count is anyway. So it can be dropped in both.
        let rest = rest.strip_prefix([',', '-']).unwrap_or(rest).trim_start();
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
        let singular = label.strip_suffix('s').filter(|word| word.len() > 1).unwrap_or(label);
        let black = self.black.contains(&singular).then_some(Chit::Black);
        black.or(self.white.contains(&singular).then_some(Chit::White))
    }
}

/// The count that `text` starts with, and the rest.
fn take_count(text: &str) -> Option<(Count<'_>, &str)> {
    let (sign, rest) = take_while(text, |c| "+-".contains(c));
    let (digits, rest) = take_while(rest, |c| c.is_ascii_digit());
    let (word, rest) = take_while(rest.trim_start(), char::is_alphabetic);
    let label = match (sign, word) {
        ("", label) | (label, "") => label,
        _ => return None,
    };
    Some(((digits.parse().ok()?, label), rest.trim_start()))
}

fn take_while(text: &str, wanted: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}
