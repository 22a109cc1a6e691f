//! Small helpers for wording, and for text that cannot be trusted.

use std::fmt::Display;

use textwrap::WordSplitter::NoHyphenation;
use textwrap::core::display_width;

/// A count with its noun: `1 guess`, `5 guesses`, `0 seeds`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match (count.as_str(), noun.ends_with('s')) {
        ("1", _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Items as in a sentence: `1, 2 or 5`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// An error message as a sentence: with a capital and a full stop.
pub fn sentence(message: impl Display) -> String {
    let mut sentence = format!("{message}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// The text broken between words, to fit a terminal of 80 columns.
pub fn wrapped(text: &str) -> String {
    fitted(text, 79)
}

/// The text broken between words to so many columns. A line that is broken keeps its indent.
pub(crate) fn fitted(text: &str, columns: usize) -> String {
    let fit = |line: &str| {
        if display_width(line) <= columns {
            return line.to_owned();
        }
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        let options = textwrap::Options::new(columns).subsequent_indent(indent);
        textwrap::fill(line, options.break_words(false).word_splitter(NoHyphenation))
    };
    text.split('\n').map(fit).collect::<Vec<_>>().join("\n")
}

/// Whether a terminal would act on this character, or reorder the text around it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with its control characters spelled out, so that it is safe to show on a terminal.
pub fn printable(text: &str) -> String {
    spell_out(text, is_control)
}

pub(crate) fn ascii_only(text: &str) -> String {
    spell_out(text, |c| !c.is_ascii())
}

fn spell_out(text: &str, unwanted: fn(char) -> bool) -> String {
    let mut spelled = String::with_capacity(text.len());
    for c in text.chars() {
        if unwanted(c) {
            spelled.extend(c.escape_default());
        } else {
            spelled.push(c);
        }
    }
    spelled
}
