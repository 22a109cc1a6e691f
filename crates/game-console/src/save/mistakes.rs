//! What is wrong in a saved game, in plain words.

use std::char::REPLACEMENT_CHARACTER;
use std::fmt::Display;
use std::ops::Range;

use toml::de::DeTable;

use super::stage::words;

/// Why a file cannot be read, and where in its text.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Mistake {
    cause: String,
    place: Option<Range<usize>>,
    /// Whether the cause says what was expected, and is to be followed by what was found.
    quotes_place: bool,
}

impl Mistake {
    pub(super) fn expected(kind: impl Display, place: Range<usize>) -> Self {
        Self { cause: format!("expected {kind}"), place: Some(place), quotes_place: true }
    }

    /// The innermost value is the best place to name, so an earlier one stays.
    pub(super) fn within(self, place: Range<usize>) -> Self {
        Self { place: self.place.or(Some(place)), ..self }
    }

    /// The line and the cause.
    pub(super) fn explain(self, text: &str) -> String {
        // A mistake of the whole table, such as a missing key, has no place.
        let Some(place) = self.place.filter(|place| place.end > 0) else { return self.cause };
        let said = format!("line {}: {}", line_at(text, place.start), self.cause);
        let found = text.get(place).and_then(|found| found.lines().next()).unwrap_or_default();
        if self.quotes_place { format!("{said}, not {found:.40}") } else { said }
    }
}

impl serde::de::Error for Mistake {
    fn custom<T: Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), place: None, quotes_place: false }
    }
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        Self { cause: error.message().into(), place: error.span(), quotes_place: false }
    }
}

/// The line of a byte that is not text, unless all such are in comments.
pub(super) fn bad_bytes(text: &str) -> Option<String> {
    let is_bad = |text: &str| text.contains(REPLACEMENT_CHARACTER);
    let line = match DeTable::parse(text) {
        Ok(table) => {
            let mut values = table.get_ref().values();
            line_at(text, values.find(|value| is_bad(&words(text, value).concat()))?.span().start)
        }
        Err(error) => Some(line_at(text, error.span()?.start)).filter(|line| {
            let before_comment = text.lines().nth(line - 1).and_then(|it| it.split('#').next());
            before_comment.is_some_and(is_bad)
        })?,
    };
    Some(format!("line {line}: not UTF-8 text"))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
