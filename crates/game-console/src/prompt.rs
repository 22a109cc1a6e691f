//! One question: its words, and what a typed line means at it.

use std::path::PathBuf;

use crate::input::Echo;
use crate::signposts::Signpost;
use crate::text::is_control;

pub(crate) const NOT_TEXT: &str = "That is not UTF-8 text. Type plain letters and digits.";
const ALWAYS: [&str; 9] = ["help", "?", "quit", "q", "exit", "y", "yes", "n", "no"];
/// What people say before an answer, as in `play house 3`.
const LEAD_INS: [&str; 8] = ["guess", "house", "move", "play", "played", "sow", "then", "they"];
const FLAG: &str = "That is a flag. To use it, type quit and start the program again with it.";

/// A question, with the words that it understands besides its ordinary answers.
///
/// Every prompt knows `help` and `?`, and `q`, `quit` and `exit`.
#[must_use]
pub struct Prompt<'a, T> {
    pub(crate) text: String,
    words: Vec<(&'static str, Meaning<'a, T>)>,
    /// All words but these give way to an entry that passes the test.
    giving_way: Option<(&'a [&'a str], Test<'a>)>,
    /// Words that do nothing here, each with the line that says what to do instead.
    signposts: Vec<(&'static str, &'static str)>,
    split: Option<Splitter<'a>>,
    pub(crate) on_enter: Option<T>,
    pub(crate) always_drops_rest: bool,
}

type Splitter<'a> = Box<dyn Fn(&str) -> Option<Vec<String>> + 'a>;
type Test<'a> = Box<dyn Fn(&str) -> bool + 'a>;
type Parser<'a, T> = Box<dyn Fn(&str) -> Result<T, String> + 'a>;

enum Meaning<'a, T> {
    Alone(Reply<T>),
    WithText(Parser<'a, T>),
    WithFile(fn(PathBuf) -> T),
}

#[derive(Clone)]
pub(crate) enum Reply<T> {
    Answer(T),
    Say(String),
    Quit,
}

impl<'a, T: Clone> Prompt<'a, T> {
    /// A prompt that shows `text`, and `help` when asked for it.
    pub fn new(text: impl Into<String>, help: &str) -> Self {
        let mut words = vec![];
        words.extend(["help", "?"].map(|word| (word, Meaning::Alone(Reply::Say(help.into())))));
        words.extend(["quit", "q", "exit"].map(|word| (word, Meaning::Alone(Reply::Quit))));
        Self {
            text: text.into(),
            words,
            giving_way: None,
            signposts: Vec::new(),
            split: None,
            on_enter: None,
            always_drops_rest: false,
        }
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

    /// Adds `y` and `yes`, and `n` and `no`. They never give way.
    pub fn yes_or_no(self, yes: T, no: T) -> Self {
        self.word("y", yes.clone()).word("yes", yes).word("n", no.clone()).word("no", no)
    }

    /// Adds a word that shows `text`, and then the prompt again.
    pub fn word_that_shows(self, word: &'static str, text: impl Into<String>) -> Self {
        self.with(word, Meaning::Alone(Reply::Say(text.into())))
    }

    /// Lets each added word give way to an ordinary answer of the same spelling, unless it is one
    /// of the `firm` ones. So a new word cannot break a script that gives such an answer.
    /// The prompt then also skips words such as `play` before an answer.
    pub fn giving_way(self, firm: &'a [&'a str], is_answer: impl Fn(&str) -> bool + 'a) -> Self {
        Self { giving_way: Some((firm, Box::new(is_answer))), ..self }
    }

    /// Adds words that people try and that do nothing here. An entry that starts with one of them,
    /// and has no other meaning, is refused with the line of its signpost.
    pub fn signposts(mut self, groups: &[Signpost]) -> Self {
        for &(words, direction) in groups {
            self.signposts.extend(words.iter().map(|&word| (word, direction)));
        }
        self
    }

    /// Takes a word away, as `q` where that is an ordinary answer.
    pub fn without_word(mut self, word: &str) -> Self {
        self.words.retain(|&(known, _)| known != word);
        self
    }

    /// Lets a line that starts with a number hold several answers, apart by spaces or commas.
    /// See [`Self::several`].
    #[deprecated(note = "use `several`")]
    pub fn several_numbers(self) -> Self {
        let is_number = |piece: &str| piece.trim_start_matches('-').starts_with(char::is_numeric);
        self.several(move |piece| is_number(piece).then(|| vec![piece.into()]))
    }

    /// Lets a line hold several answers. `split` gets each piece between spaces or commas, and
    /// gives the answers in it, or `None` if it is of another kind. A line that starts with such
    /// a piece, or with one of the prompt's words, is one answer.
    ///
    /// Each answer is taken as if typed on a line of its own, except that at a keyboard a refused
    /// one drops the rest of its line.
    pub fn several(self, split: impl Fn(&str) -> Option<Vec<String>> + 'a) -> Self {
        Self { split: Some(Box::new(split)), ..self }
    }

    /// Lets a refused answer drop the rest of its line in piped input too.
    #[deprecated(note = "read the line as one answer instead")]
    pub fn dropping_rest_on_refusal(self) -> Self {
        Self { always_drops_rest: true, ..self }
    }

    /// Makes Enter on an empty line an answer, at a keyboard. A file's blank lines mean nothing.
    pub fn on_enter(self, answer: T) -> Self {
        Self { on_enter: Some(answer), ..self }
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
        let mut rest = self.without_lead_ins(self.without_comment(line.trim()).trim_end());
        let mut entries = Vec::new();
        if let Some(split) = &self.split
            && split(first_piece(rest).0).is_some()
        {
            // A word such as `save` keeps the rest of the line.
            while !rest.is_empty() && self.find_word(rest).is_none() {
                let (piece, after) = first_piece(rest);
                let answers = self.find_word(piece).is_none().then(|| split(piece)).flatten();
                entries.extend(answers.unwrap_or_else(|| vec![piece.into()]));
                rest = self.without_lead_ins(after);
            }
        }
        entries.push(rest.into());
        entries.retain(|entry| !entry.is_empty());
        entries
    }

    /// Only a prompt that can tell its answers drops them, since they too give way to an answer.
    fn without_lead_ins<'l>(&self, mut text: &'l str) -> &'l str {
        while let Some((_, is_answer)) = &self.giving_way
            && let Some((first, rest)) = text.split_once(' ')
            && LEAD_INS.contains(&first.to_lowercase().as_str())
            && !is_answer(text)
        {
            text = rest.trim_start();
        }
        text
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
        echo: Echo,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Reply<T>, String> {
        if entry.contains(char::REPLACEMENT_CHARACTER) {
            return Err(NOT_TEXT.into());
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
            None if echo == Echo::Masked => parse(entry).map(Reply::Answer),
            None => {
                parse(entry).map(Reply::Answer).map_err(|why| self.direction(entry).unwrap_or(why))
            }
        }
    }

    /// What to say of a refused entry that was meant as a word or a flag, and not as an answer.
    fn direction(&self, entry: &str) -> Option<String> {
        let typed = format!("{} ", without_dashes(entry).to_lowercase());
        let starts_it = |word: &str| typed.strip_prefix(word).is_some_and(|it| it.starts_with(' '));
        let is_near = self.nearest_word(entry).filter(|&word| starts_it(word));
        match self.signposts.iter().find(|(word, _)| starts_it(word)) {
            Some((_, direction)) if is_near.is_none() => Some((*direction).into()),
            _ if without_dashes(entry) != entry => Some(FLAG.into()),
            _ => Some(format!(
                "\"{entry}\" is not known here. Did you mean \"{}\"?",
                self.nearest_word(entry)?
            )),
        }
    }

    /// The word that the entry is or starts with, its meaning, and the text after it.
    fn find_word<'e>(&self, entry: &'e str) -> Option<(&str, &Meaning<'a, T>, &'e str)> {
        let firm = self.giving_way.as_ref().filter(|(_, is_answer)| is_answer(entry));
        let is_heard =
            |word| firm.is_none_or(|(firm, _)| firm.contains(word) || ALWAYS.contains(word));
        let entry = without_dashes(entry);
        let (first, rest) = entry.split_once(char::is_whitespace).unwrap_or((entry, ""));
        let whole = entry.split_whitespace().collect::<Vec<_>>().join(" ");
        let (word, meaning) =
            self.words.iter().filter(|(word, _)| is_heard(word)).find(|(word, meaning)| {
                match meaning {
                    Meaning::Alone(_) => word.eq_ignore_ascii_case(&whole),
                    _ => word.eq_ignore_ascii_case(first),
                }
            })?;
        Some((word, meaning, rest.trim_start()))
    }

    /// The word that was probably meant, if the entry or its first word looks like a typo of one.
    fn nearest_word(&self, entry: &str) -> Option<&str> {
        let entry = entry.to_lowercase();
        let first = entry.split_whitespace().next()?;
        let slips = |word: &str| {
            let abbreviates = first.len() > 2 && word.starts_with(first);
            let edits = strsim::osa_distance(word, first).min(strsim::osa_distance(word, &entry));
            if abbreviates { edits.min(1) } else { edits }
        };
        // The words that leave are never suggested: whoever typed `edit` did not mean `exit`.
        let stays = |(_, meaning): &&(_, _)| !matches!(meaning, Meaning::Alone(Reply::Quit));
        let words = self.words.iter().filter(stays).map(|&(word, _)| (slips(word), word));
        words.filter(|&(slips, word)| slips <= word.len() / 3).min().map(|(_, word)| word)
    }
}

/// Whoever has read of the flag `--tutor` may type just that for the word `tutor`.
fn without_dashes(entry: &str) -> &str {
    let is_word = |rest: &&str| rest.starts_with(char::is_alphabetic);
    entry.strip_prefix("--").filter(is_word).unwrap_or(entry)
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
