//! From a line as people type it to the entries on it.

use super::Prompt;
use super::word::Argument;

/// What people say before a move, as in `play house 3`.
const LEAD_INS: [&str; 8] = ["guess", "house", "move", "play", "played", "sow", "then", "they"];

impl<T> Prompt<T> {
    /// The entries on one line, without its comment. A blank line has none. Each is to be taken
    /// as if it stood on a line of its own.
    pub fn entries(&self, line: &str) -> Vec<String> {
        let line = line.replace('\u{feff}', "").replace('\t', " ");
        let mut rest = self.without_lead_ins(self.without_comment(line.trim()).trim_end());
        let mut entries = Vec::new();
        if let Some(split) = &self.split
            && split(first_piece(rest).0).is_some()
        {
            // A word such as `save` keeps the rest of the line.
            while !rest.is_empty() && self.find_word(rest).is_none() {
                let (piece, after) = first_piece(rest);
                let moves = self.find_word(piece).is_none().then(|| split(piece)).flatten();
                entries.extend(moves.unwrap_or_else(|| vec![piece.into()]));
                rest = self.without_lead_ins(after);
            }
        }
        entries.push(rest.into());
        entries.retain(|entry| !entry.is_empty());
        entries
    }

    /// Only a prompt that can tell its moves drops them, since they too give way to a move.
    fn without_lead_ins<'l>(&self, mut text: &'l str) -> &'l str {
        while let Some(is_move) = &self.is_move
            && let Some((first, rest)) = text.split_once(' ')
            && LEAD_INS.contains(&first.to_lowercase().as_str())
            && !is_move(text)
        {
            text = rest.trim_start();
        }
        text
    }

    fn without_comment<'l>(&self, line: &'l str) -> &'l str {
        let comment = match self.find_word(line) {
            // A file's name may have a `#` inside a word, or anywhere between quotes.
            Some((word, path)) if word.argument == Argument::File => {
                let free = split_quoted(path).map_or(line, |(_, rest)| rest);
                free.find(" #").map(|start| line.len() - free.len() + start)
            }
            _ => line.find('#'),
        };
        &line[..comment.unwrap_or(line.len())]
    }
}

/// The text up to the first space or comma, and the text after those.
fn first_piece(text: &str) -> (&str, &str) {
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    let (piece, after) = text.split_once(is_separator).unwrap_or((text, ""));
    (piece, after.trim_start_matches(is_separator))
}

/// The text between the quotes that `text` starts with, and the text after them.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote))
}

pub(super) fn unquoted(text: &str) -> &str {
    match split_quoted(text) {
        Some((quoted, "")) => quoted,
        _ => text,
    }
}
