//! What is wrong in a saved game, in plain words.

use std::char::REPLACEMENT_CHARACTER;

use toml::de::{DeTable, Error};

use super::stage::words;

/// The line and the cause.
pub(super) fn explain(text: &str, error: &Error) -> String {
    // An error of the whole table, such as a missing key, has no place.
    let Some(span) = error.span().filter(|span| span.end > 0) else {
        return error.message().to_owned();
    };
    let found = text.get(span.clone()).and_then(|found| found.lines().next()).unwrap_or_default();
    let cause = match wanted(error.message()) {
        Some(wanted) => format!("expected {wanted}, not {found:.40}"),
        None => error.message().to_owned(),
    };
    format!("line {}: {cause}", line_at(text, span.start))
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

/// What serde expected, which it says in Rust's words.
fn wanted(message: &str) -> Option<String> {
    let (found, expected) = message.strip_prefix("invalid ")?.rsplit_once(", expected ")?;
    let largest = match expected {
        "u8" => u8::MAX.into(),
        "u16" => u16::MAX.into(),
        "u32" => u32::MAX.into(),
        "u64" | "usize" => u64::MAX,
        "f32" | "f64" => return Some("a number".into()),
        "a boolean" => return Some("true or false".into()),
        "a string" => return Some("text in quotes".into()),
        "a sequence" => return Some("a list in [brackets]".into()),
        _ => return None,
    };
    Some(match found.split_once(": integer `") {
        Some((_, number)) if number.starts_with('-') => "a whole number from 0 up".into(),
        Some(_) => format!("a whole number up to {largest}"),
        None => "a whole number".into(),
    })
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
