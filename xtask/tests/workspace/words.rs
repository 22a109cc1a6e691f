//! Walks every prompt of both games through their chat examples. At each, the help, "Also:", Tab
//! and the signposts must agree with the words that work, and storing the sitting must change
//! nothing.

use std::collections::BTreeSet;

use game_dialogue::{MemoryHost, Part, Prompt, Reply};
use kalaha_core::{Game, Rules};

use crate::{host, kalaha, mastermind};

/// For each kind of sitting, lines that lead from prompt to prompt.
const MASTERMIND: &[(&str, &[&str])] = &[
    ("play", &["RRWW", "clue", "tutor", "RRWW", "n", "save g", "give up", "y", "save g", "n"]),
    ("play", &["easy", "give up", "0 0", "0 0", "0 0", "0 0", "puzzle", "back", "undo"]),
    ("play", &["RRWW", "puzzle", "clue", "clue", "RRRR", "solution", "n", "new", "continue"]),
    ("two", &["RRRR", "RRRR", "RRWW", "RRRR", "WWWW", "WWWW"]),
    ("assist", &["1 0", "fix 1 2 0", "RRWW 0 0", "undo", "undo", "undo", "RRWG 4 0"]),
    ("RRWW", &["RRWW"]),
    ("puzzle", &["hard", "give up", "solution all"]),
    ("play", &["view words", "daily", "give up", "new assist super", "new puzzle", "new play"]),
];
const KALAHA: &[(&str, &[&str])] = &[
    ("play", &["tutor", "1", "y", "undo", "redo", "goto 0", "goto 1", "retry", "clue", "2", "y"]),
    ("play", &["easy", "2 4", "save g", "resign", "new", "save g", "y", "learn", "back"]),
    ("assist", &["ok", "set", "1 0 0 0", "0 0 0 1", "set north", "4", "undo"]),
    ("puzzle", &["clue", "try 1 1 1 1 1 1", "solution", "capture"]),
    ("learn", &["solution", "y", "next"]),
    ("play", &["view words", "new assist 3 2", "new avalanche 3 2", "new puzzle 4 3", "daily"]),
];

trait Chat: Sized {
    type Typed;

    fn open(kind: &str, host: &MemoryHost) -> (Self, Reply);
    fn hear(&mut self, message: &str, host: &MemoryHost) -> Reply;
    fn prompt(&self) -> Prompt<Self::Typed>;
    fn store(&self) -> String;
    fn restore(text: &str) -> Self;
}

macro_rules! chat {
    ($play:ident, $example:ident, $($start:expr)?) => {
        impl Chat for $play::Sitting {
            type Typed = $play::Typed;

            fn open(kind: &str, host: &MemoryHost) -> (Self, Reply) {
                $example::open(kind, $($start,)? host).unwrap()
            }

            fn hear(&mut self, message: &str, host: &MemoryHost) -> Reply {
                $example::hear(self, message, host).unwrap()
            }

            fn prompt(&self) -> Prompt<Self::Typed> {
                self.prompt()
            }

            fn store(&self) -> String {
                self.store().unwrap()
            }

            fn restore(text: &str) -> Self {
                Self::restore(text).unwrap()
            }
        }
    };
}

chat!(mastermind_play, mastermind,);
chat!(kalaha_play, kalaha, Game::new(4, 3, Rules::default()).unwrap());

/// Whether `text` has `phrase` as whole words.
fn mentions(text: &str, phrase: &str) -> bool {
    let spaced = text.replace(|c: char| !c.is_alphanumeric() && c != '-', " ");
    format!(" {spaced} ").contains(&format!(" {phrase} "))
}

fn works<T>(prompt: &Prompt<T>, usage: &str) -> bool {
    prompt.names().flatten().any(|name| format!("{usage} ").starts_with(&format!("{name} ")))
}

/// Whatever a reply says to type must work at the prompt that follows it.
fn check_reply<T>(reply: &Reply, prompt: &Prompt<T>, faults: &mut BTreeSet<String>) {
    let text = reply.to_string().replace('\n', " ");
    let sentences = text.split(['.', ';']).filter(|it| !it.contains(" in a game"));
    let orders = sentences.filter_map(|it| it.split_once("ype "));
    let lists = orders.map(|(_, list)| list.replace(" or ", ", "));
    let items =
        Vec::from_iter(lists.flat_map(|it| Vec::from_iter(it.split(", ").map(String::from))));
    let told = prompt.known().filter(|word| {
        items.iter().any(|item| format!("{item} ").starts_with(&format!("{word} ")))
    });
    let also = text.split_once("Also: ").and_then(|(_, rest)| rest.split_once('.'));
    let also = also.into_iter().flat_map(|(words, _)| words.split(", "));
    let mut named = Vec::from_iter(also);
    told.for_each(|word| named.push(word));
    for word in named.into_iter().filter(|word| !works(prompt, word)) {
        faults.insert(format!("{}: {word} does not work, after: {text}", prompt.text()));
    }
}

fn check_prompt<C: Chat>(sitting: &C, host: &MemoryHost, faults: &mut BTreeSet<String>) {
    let (prompt, stored) = (sitting.prompt(), sitting.store());
    let mut fault = |what: String| faults.insert(format!("{}: {what}", prompt.text()));
    let help = C::restore(&stored).hear("help all", host).to_string();
    for line in help.lines().filter_map(|line| line.strip_prefix("  ")) {
        if line.starts_with(char::is_lowercase) && !works(&prompt, line) {
            fault(format!("the help has {line}"));
        }
    }
    let shown = format!("{help} {} {}", prompt.text(), prompt.also());
    for names in prompt.names().filter(|names| !names.contains(&"help all")) {
        if !names.iter().any(|name| mentions(&shown, name)) {
            fault(format!("the help lacks {names:?}"));
        }
    }
    let names = Vec::from_iter(prompt.names().flatten().copied());
    if BTreeSet::from_iter(&names).len() < names.len() {
        fault(format!("two words share a name: {names:?}"));
    }
    for word in prompt.completions().iter().filter(|word| !works(&prompt, word)) {
        fault(format!("Tab offers {word}"));
    }

    for word in BTreeSet::from_iter(prompt.known()) {
        let (mut copy, host) = (C::restore(&stored), host.clone());
        let reply = copy.hear(word, &host);
        let is_refused = reply.parts().last() == Some(&Part::EndOfLine);
        if !names.contains(&word) && (!is_refused || reply.to_string().contains("Did you mean")) {
            faults.insert(format!("{}: {word} has no signpost: {reply}", prompt.text()));
        }
        if !reply.parts().contains(&Part::Leave) {
            check_reply(&reply, &copy.prompt(), faults);
        }
    }
}

/// Gives the texts of the prompts that were met, without their codes and numbers.
fn walk<C: Chat>(walks: &[(&str, &[&str])]) -> String {
    let (mut met, mut faults) = (BTreeSet::new(), BTreeSet::new());
    for (kind, lines) in walks {
        let (host, other_host) = (host(), host());
        let ((mut sitting, screen), (mut stored, _)) =
            (C::open(kind, &host), C::open(kind, &other_host));
        if !sitting.prompt().is_unseen() {
            check_reply(&screen, &sitting.prompt(), &mut faults);
        }
        for line in [""].iter().chain(*lines) {
            stored = C::restore(&stored.store());
            let reply = sitting.hear(line, &host);
            assert_eq!(stored.hear(line, &other_host), reply, "{kind}: {lines:?}: {line}");
            check_reply(&reply, &sitting.prompt(), &mut faults);
            let prompt = sitting.prompt();
            let words = prompt.text().split(' ').filter(|it| it.contains(char::is_lowercase));
            let names = Vec::from_iter(prompt.names().flatten().copied());
            if met.insert((Vec::from_iter(words).join(" "), names)) {
                check_prompt(&sitting, &host, &mut faults);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    Vec::from_iter(BTreeSet::from_iter(met.into_iter().map(|it| it.0))).join(" | ")
}

#[test]
fn the_words_of_mastermind_agree_at_every_prompt() {
    let prompts = "Cracked> | Fix or undo> | Game over> | Guess of | \
        Left, guess of | Left, your code (unseen)> | Play again? (y/n) | \
        Play it anyway? (y, n, why, or another guess) | Press Enter for more> | \
        Press Enter to go on> | Response to | Right, guess of | \
        Right, your code (unseen)> | The code> | The same again> | Your code> | Your response> | \
        g holds another game. Replace it? (y/n)";
    assert_eq!(walk::<mastermind_play::Sitting>(MASTERMIND), prompts);
}

#[test]
fn the_words_of_kalaha_agree_at_every_prompt() {
    let prompts = "Game over> | Left column (yours)> | \
        North (them)> | North> | Play it anyway? (y, n, why, or another house) | \
        Press Enter to go on> | \
        Right column (theirs)> | South (you)> | South, at the start> | South> | \
        g holds another game. Replace it? (y/n)";
    assert_eq!(walk::<kalaha_play::Sitting>(KALAHA), prompts);
}

#[test]
fn a_word_that_ends_the_tutors_question_drops_the_moves_that_wait() {
    for (word, is_dropped) in [("undo", true), ("puzzle", true), ("n", true), ("why", false)] {
        let host = host();
        let (mut sitting, _) = <kalaha_play::Sitting as Chat>::open("play", &host);
        for line in ["tutor", "2", "1"] {
            let _ = sitting.hear(line, &host);
        }
        assert!(sitting.prompt().is_unforeseen());
        assert_eq!(sitting.hear(word, &host).parts().contains(&Part::EndOfLine), is_dropped);
    }
}
