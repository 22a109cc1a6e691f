//! The words of each prompt, and where the others belong.

use game_console::{Prompt, Signpost};
use mastermind_core::Notation;

use super::words::{Words, example, instruction, words};
use crate::player::Detail::{self, All, Brief};
use Place::{Assist, Friends, Play, Puzzle, Respond};

/// The kinds of prompt.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Play,
    /// A match between two people.
    Friends,
    /// The computer guesses, and the user responds.
    Respond,
    Puzzle,
    Assist,
}

const EVERYWHERE: &[Place] = &[Play, Friends, Respond, Puzzle, Assist];
const KEPT: &[Place] = &[Play, Friends, Respond, Assist];

/// Where each word works, which help lists it, how it is typed, and what it does.
#[rustfmt::skip]
const WORDS: &[(&[Place], Detail, &str, &str)] = &[
    (&[Assist], Brief, "fix 2 1 0", "correct the response in row 2; a guess may come before it"),
    (&[Play, Puzzle, Assist], Brief, "clue", "get a small push in your own thinking; again for more"),
    (&[Play, Assist], Brief, "notes", "see what is known about each color and place"),
    (&[Puzzle], Brief, "notes", "see what the clues have shown about each color and place"),
    (&[Play], Brief, "hint", "see what to play, and how many codes are left"),
    (&[Puzzle], All, "hint", "the same as clue"),
    (&[Assist], Brief, "hint", "see the rows and the suggestion again"),
    (&[Respond], Brief, "hint", "see how a response is counted"),
    (&[Play, Puzzle, Assist], Brief, "why CODE", "see whether it can be the secret, and how good a guess it is"),
    (&[Respond], Brief, "why CODE", "have the response counted for your code; I will not peek"),
    (&[Assist], Brief, "list", "see the codes that are left"),
    (&[Play], All, "list", "see the codes that are left"),
    (&[Play], Brief, "undo", "take back your last guess"),
    (&[Respond, Assist], Brief, "undo", "take back what you typed last"),
    (EVERYWHERE, Brief, "board", "show the board again"),
    (&[Play, Respond, Assist], Brief, "review", "see your poor guesses; review all shows every guess"),
    (&[Play], Brief, "tutor", "be asked before a bad guess; tutor off stops that"),
    (&[Play, Respond], Brief, "easy", "play a match against the computer; also medium and hard"),
    (&[Puzzle], Brief, "easy", "go on to easy puzzles; also medium and hard"),
    (&[Play, Respond], All, "alone", "stop playing against the computer"),
    (&[Play, Friends, Puzzle], Brief, "give up", "see the secret"),
    (&[Puzzle], Brief, "solution", "see the secret, and the steps that lead to it"),
    (&[Play, Friends, Respond], Brief, "new", "start another game"),
    (&[Puzzle, Assist], Brief, "new", "go on to another code"),
    (&[Puzzle], Brief, "back", "stop solving puzzles, and return to your game if there is one"),
    (&[Play], Brief, "daily", "play today's code, which is the same for everyone"),
    (&[Play], Brief, "puzzle", "find the one code that fits a few rows"),
    (KEPT, Brief, "games", "list your unfinished games, and see your record"),
    (KEPT, All, "continue NAME", "go on with one of those games"),
    (KEPT, All, "save FILE", "save the game, for --resume and master review"),
    (EVERYWHERE, Brief, "rules", "see how the game is played, with an example"),
    (KEPT, Brief, "help all", "list the words that are needed less often too"),
    (EVERYWHERE, Brief, "quit", "leave"),
];

/// A word that a prompt has is never looked up here.
pub const SIGNPOSTS: &[Signpost] = &[
    (
        &["fix"],
        "That is a word of master assist, which helps with a game that is played elsewhere.",
    ),
    (
        &[
            "against", "alone", "clue", "continue", "daily", "easy", "games", "give up", "hard",
            "list", "medium", "notes", "puzzle", "resign", "review", "save", "tutor", "undo",
        ],
        "That word works while you guess in a game, which plain master starts.",
    ),
    (
        &["analyze", "assist", "master", "solve"],
        "That is typed at the command line: type quit first. master -h lists the commands.",
    ),
    (
        &["ai", "best", "bot", "computer", "cpu", "difficulty", "level", "match", "opponent"],
        "In a game, type easy, medium or hard for a match against the computer.",
    ),
    (&["back", "redo", "take back", "takeback"], "To take back a guess, type undo."),
    (
        &["answer", "giveup", "reveal", "secret", "solution", "surrender"],
        "To see the secret, type give up.",
    ),
    (
        &["colors", "colours", "palette", "pegs", "size"],
        "Type rules to see the colors. For others, start with --pegs, --colors or --palette.",
    ),
    (&["left", "remaining", "what is left"], "To see the codes that are left, type list."),
    (&["h"], "For the words that work here, type help."),
    (&["guesses", "history", "moves"], "To see the guesses so far, type board."),
    (&["try"], "To test a code without playing it, type why and the code."),
];

pub fn signposts(place: Place) -> &'static [Signpost] {
    match place {
        Friends => &[(
            &["clue", "hint", "list", "notes", "review", "tutor", "undo", "why"],
            "A match between two people has no hints and no undo. Type a guess, or give up.",
        )],
        Respond => &[(
            &["clue", "list", "notes", "tutor"],
            "It is my turn to guess. Type the response, or hint to see how it is counted.",
        )],
        Puzzle => &[(
            &["games", "list", "review", "save", "tutor", "undo"],
            "That word works in a game, and not in a puzzle. To leave the puzzles, type back.",
        )],
        _ => &[],
    }
}

/// A prompt for a code. `q` does not leave if it is one.
pub fn code_prompt<'a, T: Clone>(text: &str, help: &str, notation: &Notation) -> Prompt<'a, T> {
    let prompt = Prompt::new(text, help);
    if notation.read_code("q").is_ok() { prompt.without_word("q") } else { prompt }
}

pub fn help(place: Place, notation: &Notation, detail: Detail) -> String {
    let listed =
        WORDS.iter().filter(|word| word.0.contains(&place) && (word.1 == Brief || detail == All));
    let width = listed.clone().map(|word| word.2.len()).max().unwrap_or(0);
    let lines: String =
        listed.map(|(_, _, typed, does)| format!("\n  {typed:<width$}  {does}")).collect();
    format!("{}\n{lines}", task(place, notation))
}

/// Whether the first word of this phrase is listed for the prompt.
pub fn has_word(place: Place, phrase: &str) -> bool {
    words_of(place).any(|word| Some(word) == phrase.split(' ').next())
}

pub(super) fn words_that_are_codes(place: Place, notation: &Notation) -> Vec<&'static str> {
    let all = words_of(place)
        .chain(["exit"])
        .chain(["medium", "hard"].into_iter().filter(|_| place == Play));
    all.filter(|word| notation.read_code(word).is_ok()).collect()
}

fn words_of(place: Place) -> impl Iterator<Item = &'static str> {
    WORDS
        .iter()
        .filter(move |word| word.0.contains(&place))
        .filter_map(|word| word.2.split(' ').next())
}

/// What the prompt asks for, and how that may be written.
fn task(place: Place, notation: &Notation) -> String {
    let Words { black, white, .. } = words(notation);
    let labelled = if notation.is_digits() { "1 bull 2 cows" } else { "1b 2w, 1 red 2 white" };
    let responses = format!("The response 1 2 is also {labelled}, 1A2B, +1 -2, +-- or X o o .");
    match place {
        Respond => {
            format!("Type the {black} and then the {white} that my guess earns.\n{responses}")
        }
        Assist => format!(
            "Type the response to the suggested guess, {black} and then {white}. If you played\n\
             another guess, type that first, as in {} 1 2.\n{responses}\n\
             If your game has other pegs, start with --pegs, --colors or --palette.",
            example(notation)
        ),
        Play | Friends | Puzzle => {
            let forms = match (notation.is_digits(), notation.palette()) {
                (true, _) => "Spaces, commas or dashes may stand between them.",
                (false, None) => {
                    "Letters, digits and color names all do, with or without spaces or commas."
                }
                (false, Some(_)) => "Their names do too, with spaces or commas between them.",
            };
            format!("{}.\n{forms}", instruction(notation))
        }
    }
}
