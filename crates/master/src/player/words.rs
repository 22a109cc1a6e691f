//! The words that leave the game as it is. Every prompt of a game knows them.

use std::path::PathBuf;

use game_console::{Prompt, SIGNPOSTS};
use mastermind_core::Notation;

use super::coach::{Detail, Question};
use crate::view::{self, Place};

#[derive(Clone)]
pub enum Query {
    Board,
    Games,
    Save(PathBuf),
    Coach(Question),
}

impl Query {
    pub fn prompt<'a, T: Clone + From<Self>>(
        text: &str,
        place: Place,
        notation: &'a Notation,
    ) -> Prompt<'a, T> {
        let help = view::help(place, notation, Detail::Brief);
        Self::add_to(view::code_prompt(text, &help, notation), place, notation)
    }

    /// A word that the prompt has already keeps its meaning.
    pub fn add_to<'a, T: Clone + From<Self>>(
        prompt: Prompt<'a, T>,
        place: Place,
        notation: &'a Notation,
    ) -> Prompt<'a, T> {
        let is_answer = move |typed: &str| {
            notation.read_code(typed).is_ok() || notation.read_row(typed, None).is_ok()
        };
        let prompt = prompt
            .word_that_shows("help all", view::help(place, notation, Detail::All))
            .word_that_shows("rules", view::rules(place, notation))
            .word("board", Self::Board.into())
            .giving_way(firm_words(place), is_answer)
            .signposts(view::signposts(place))
            .signposts(view::SIGNPOSTS)
            .signposts(SIGNPOSTS);
        let prompt = match place {
            Place::Puzzle => prompt,
            _ => prompt
                .word("games", Self::Games.into())
                .word_with_file("save", |path| Self::Save(path).into()),
        };
        if place == Place::Friends {
            return prompt;
        }
        let read_why = move |typed: &str| {
            let code =
                (!typed.is_empty()).then(|| view::read_code(typed, notation, false)).transpose()?;
            Ok(Self::Coach(Question::Why(code)).into())
        };
        let questions = [
            ("clue", Question::Clue),
            ("notes", Question::Notes),
            ("hint", Question::Hint),
            ("list", Question::List(Detail::Brief)),
            ("list all", Question::List(Detail::All)),
            ("review", Question::Review(Detail::Brief)),
            ("review all", Question::Review(Detail::All)),
        ];
        questions
            .into_iter()
            .filter(|(word, _)| view::has_word(place, word))
            .fold(prompt, |prompt, (word, question)| {
                prompt.word(word, Self::Coach(question).into())
            })
            .word_with_text("why", read_why)
    }
}

/// The words that scripts may rely on even where they could be read as a code.
fn firm_words(place: Place) -> &'static [&'static str] {
    match place {
        Place::Assist => &["undo", "list", "hint", "fix"],
        Place::Puzzle => &["give up"],
        Place::Play | Place::Friends | Place::Respond => {
            &["save", "why", "undo", "review", "hint", "give up"]
        }
    }
}
