//! The signs that people and programs put in and around a list of numbers.

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

pub fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// If `text` starts with a bracket, the index just after the one that closes it.
pub fn after_brackets(text: &str) -> Option<usize> {
    let (open, close) = BRACKETS.into_iter().find(|&(open, _)| text.starts_with(open))?;
    let mut depth = 0_usize;
    text.match_indices([open, close]).find_map(|(index, bracket)| {
        depth = if bracket.starts_with(open) { depth + 1 } else { depth - 1 };
        (depth == 0).then_some(index + 1)
    })
}

/// The text without a pair of brackets that stands round all of it.
pub fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    if after_brackets(text) == Some(text.len()) { text[1..text.len() - 1].trim() } else { text }
}
