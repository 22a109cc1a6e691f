//! One question: its words, and what a typed line means at it.

use std::path::PathBuf;

use crate::text::is_control;

/// A question, with the words that it understands besides its ordinary answers.
///
/// Every prompt knows `help` and `?`, and `q`, `quit` and `exit`.
#[must_use]
pub struct Prompt<'a, T> {
    pub(crate) text: String,
    pub(crate) help: &'a str,
    words: Vec<(&'static str, Meaning<'a, T>)>,
    several_numbers: bool,
}

type Parser<'a, T> = Box<dyn Fn(&str) -> Result<T, String> + 'a>;

enum Meaning<'a, T> {
    Alone(Reply<T>),
    WithText(Parser<'a, T>),
    WithFile(fn(PathBuf) -> T),
}

#[derive(Clone)]
pub(crate) enum Reply<T> {
    Answer(T),
    Help,
    Quit,
}

impl<'a, T: Clone> Prompt<'a, T> {
    /// A prompt that shows `text`, and `help` when asked for it.
    pub fn new(text: impl Into<String>, help: &'a str) -> Self {
        let mut words = vec![];
        words.extend(["help", "?"].map(|word| (word, Meaning::Alone(Reply::Help))));
        words.extend(["quit", "q", "exit"].map(|word| (word, Meaning::Alone(Reply::Quit))));
        Self { text: text.into(), help, words, several_numbers: false }
    }

    /// Adds a lower-case word or phrase that stands alone on its line.
    pub fn word(self, word: &'static str, answer: T) -> Self {
        self.with(word, Meaning::Alone(Reply::Answer(answer)))
    }

    /// Adds a word that is followed by text for `parse`.
    pub fn word_with_text(
        self,
        word: &'static str,
        parse: impl Fn(&str) -> Result<T, String> + 'a,
    ) -> Self {
        self.with(word, Meaning::WithText(Box::new(parse)))
    }

    /// Adds a word that is followed by a path, which may hold spaces or be in quotes.
    pub fn word_with_file(self, word: &'static str, answer: fn(PathBuf) -> T) -> Self {
        self.with(word, Meaning::WithFile(answer))
    }

    /// Lets a line that starts with a number hold several answers, apart by spaces or commas.
    /// Each is taken as if typed on a line of its own.
    pub fn several_numbers(self) -> Self {
        Self { several_numbers: true, ..self }
    }

    fn with(mut self, word: &'static str, meaning: Meaning<'a, T>) -> Self {
        self.words.push((word, meaning));
        self
    }

    /// What Tab can complete: the words, without their one-letter forms.
    pub(crate) fn completions(&self) -> Vec<String> {
        let completion = |(word, meaning): &(&str, Meaning<T>)| match meaning {
            Meaning::Alone(_) => word.to_string(),
            _ => format!("{word} "),
        };
        self.words.iter().filter(|(word, _)| word.len() > 1).map(completion).collect()
    }

    /// The answers on one line, without its comment. A blank line has none.
    pub(crate) fn entries(&self, line: &str) -> Vec<String> {
        let line = line.replace('\u{feff}', "").replace('\t', " ");
        let mut rest = self.without_comment(line.trim()).trim_end();
        let mut entries = Vec::new();
        if self.several_numbers && rest.trim_start_matches('-').starts_with(char::is_numeric) {
            // A word such as `save` keeps the rest of the line.
            while let (None, Some((entry, after))) =
                (self.find_word(rest), rest.split_once(is_separator))
            {
                entries.push(entry);
                rest = after.trim_start_matches(is_separator);
            }
        }
        entries.push(rest);
        entries.into_iter().filter(|entry| !entry.is_empty()).map(String::from).collect()
    }

    fn without_comment<'l>(&self, line: &'l str) -> &'l str {
        let comment = match self.find_word(line) {
            // A file's name may have a `#` inside a word, or anywhere between quotes.
            Some((_, Meaning::WithFile(_), path)) => {
                let free = split_quoted(path).map_or(line, |(_, rest)| rest);
                free.find(" #").map(|start| line.len() - free.len() + start)
            }
            _ => line.find('#'),
        };
        &line[..comment.unwrap_or(line.len())]
    }

    /// What an entry means, or the line that says why it is refused.
    pub(crate) fn interpret(
        &self,
        entry: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Reply<T>, String> {
        if entry.contains(char::REPLACEMENT_CHARACTER) {
            return Err("That is not UTF-8 text. Type plain letters and digits.".into());
        }
        if entry.contains(is_control) {
            return Err("That has a control character. Type plain letters and digits.".into());
        }
        match self.find_word(entry) {
            Some((_, Meaning::Alone(reply), _)) => Ok(reply.clone()),
            Some((_, Meaning::WithText(parse), text)) => parse(text).map(Reply::Answer),
            Some((word, Meaning::WithFile(answer), path)) => match unquoted(path) {
                "" => Err(format!("Which file? Type, for example: {word} game.toml")),
                path => Ok(Reply::Answer(answer(path.into()))),
            },
            None => parse(entry).map(Reply::Answer).map_err(|why| match self.nearest_word(entry) {
                Some(word) => format!("\"{entry}\" is not known here. Did you mean \"{word}\"?"),
                None => why,
            }),
        }
    }

    /// The word that the entry is or starts with, its meaning, and the text after it.
    fn find_word<'e>(&self, entry: &'e str) -> Option<(&str, &Meaning<'a, T>, &'e str)> {
        let (first, rest) = entry.split_once(char::is_whitespace).unwrap_or((entry, ""));
        let whole = entry.split_whitespace().collect::<Vec<_>>().join(" ");
        let (word, meaning) = self.words.iter().find(|(word, meaning)| match meaning {
            Meaning::Alone(_) => word.eq_ignore_ascii_case(&whole),
            _ => word.eq_ignore_ascii_case(first),
        })?;
        Some((word, meaning, rest.trim_start()))
    }

    /// A word that the entry, or its first word, is a slip of the fingers away from.
    fn nearest_word(&self, entry: &str) -> Option<&str> {
        let entry = entry.to_lowercase();
        let first = entry.split_whitespace().next()?;
        let slips = |word: &str| {
            let abbreviates = first.len() > 2 && word.starts_with(first);
            let edits = strsim::osa_distance(word, first).min(strsim::osa_distance(word, &entry));
            if abbreviates { edits.min(1) } else { edits }
        };
        let words = self.words.iter().map(|&(word, _)| (slips(word), word));
        words.filter(|&(slips, word)| slips <= word.len() / 3).min().map(|(_, word)| word)
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// The text between the quotes that `text` starts with, and the text after them.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.split_once(quote))
}

fn unquoted(text: &str) -> &str {
    match split_quoted(text) {
        Some((quoted, "")) => quoted,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_offers_whole_words_and_a_space_where_more_must_follow() {
        let prompt = Prompt::new("> ", "").word("go", ()).word_with_file("save", drop);
        assert_eq!(prompt.completions(), ["help", "quit", "exit", "go", "save "]);
    }
}
