//! The opening screens and the answers to `help`, true to the game at hand.

use game_console::{Prompt, counted};
use mastermind_core::{Notation, Peg};

use super::draw::Draw;
use super::table::{Align, table};
use super::words::{Words, example, fix, instruction, words};

/// A prompt for a code. `q` does not leave if it is one.
pub fn code_prompt<'a, T: Clone>(text: &str, help: &'a str, notation: &Notation) -> Prompt<'a, T> {
    let prompt = Prompt::new(text, help);
    if notation.read_code("q").is_ok() { prompt.without_word("q") } else { prompt }
}

pub fn welcome(notation: &Notation) -> String {
    let also = "help, hint, undo, review, save FILE, give up, quit";
    opening("Mastermind: crack a secret code", also, notation)
}

pub fn match_welcome(notation: &Notation) -> String {
    opening(
        "Mastermind for two: take turns to set a code",
        "help, save FILE, give up, quit",
        notation,
    )
}

pub fn puzzle_welcome(notation: &Notation) -> String {
    opening("Puzzle: the rows leave just one code", "help, give up, quit", notation)
}

pub fn help(notation: &Notation, is_in_match: bool) -> String {
    let aids = if is_in_match {
        format!("{SCORING}\n")
    } else {
        "  hint       how many codes are left, and the best guesses\n  \
         why CODE   the row that rules a code out, and how good a guess it is\n  \
         undo       take back your last guess\n  \
         review     how good each guess so far was\n"
            .into()
    };
    format!(
        "Find the secret: {}.\n{}\n{aids}  \
         save FILE  save the game, for --resume and master review\n  \
         give up    end this game and see the secret\n  \
         quit       leave",
        size(notation),
        rules(notation),
    )
}

const SCORING: &str =
    "The setter gets a point for each guess, and one more if the code is not cracked.";

pub fn setter_help(notation: &Notation) -> String {
    let (palette, instruction) = (palette(notation), instruction(notation));
    format!("Set a secret code. What you type is not shown.\n{palette}\n{instruction}.\n{SCORING}")
}

pub fn puzzle_help(notation: &Notation) -> String {
    format!(
        "Find the one code that gives each row its response: {}.\n{}\n  \
         give up    see the code\n  \
         quit       leave",
        size(notation),
        rules(notation),
    )
}

pub fn assist_welcome(notation: &Notation) -> String {
    let Words { black, white, .. } = words(notation);
    format!(
        "Cracking a code of {}.\n{}\n\
         Play the suggested guess and type its response, {black} then {white}: 1 0\n\
         If you played another guess, type that first: {} 1 0\n\
         Also: help, list, undo, {}, quit.\n",
        size(notation),
        palette(notation),
        example(notation),
        fix(notation),
    )
}

pub fn assist_help(notation: &Notation) -> String {
    let example = example(notation);
    let entries = [
        ("1 0".into(), "the response to the suggested guess"),
        (format!("{example} 1 0"), "the guess that you really played, and its response"),
        ("fix 2 1 0".into(), "correct the response in row 2"),
        (format!("fix 2 {example} 1 0"), "correct both the guess and the response in row 2"),
        ("list".into(), "the codes that are left"),
        ("hint".into(), "the rows and the suggestion again"),
        ("undo".into(), "take back the last row or correction"),
        ("quit".into(), "leave"),
    ];
    let entries =
        entries.map(|(typed, effect): (String, _)| vec![format!("  {typed}"), effect.into()]);
    let labelled = if notation.is_digits() { "1 bull 2 cows" } else { "1b 2w, 1 red 2 white" };
    format!(
        "{}\n{}\n{}\nThe response 1 2 is also {labelled}, 1A2B, +1 -2, +-- or X o o .",
        chit_meanings(notation),
        palette(notation),
        table(&entries, &[Align::Left, Align::Left]).join("\n"),
    )
}

fn opening(task: &str, also: &str, notation: &Notation) -> String {
    let responses = if notation.is_digits() {
        "A guess earns a bull (X, black) for each digit in its right place, and a cow\n\
         (o, white) for each that belongs elsewhere. They do not say which is which."
    } else {
        "A guess earns a black chit (X) for each color in its right place, and a white\n\
         chit (o) for each that belongs elsewhere. The chits do not say which is which."
    };
    let (size, palette, instruction) = (size(notation), palette(notation), instruction(notation));
    let consistency = consistency(notation);
    format!("{task} of {size}.\n{palette}\n{responses}\n{instruction}.{consistency}\nAlso: {also}.")
}

fn rules(notation: &Notation) -> String {
    let forms = match (notation.is_digits(), notation.palette()) {
        (true, _) => "Spaces, commas or dashes may stand between them.",
        (false, None) => {
            "Letters, digits and color names all do, with or without spaces or commas."
        }
        (false, Some(_)) => "The names above do too, with spaces or commas between them.",
    };
    let peg = words(notation).peg;
    format!(
        "{}\nEach guess gets a response, which does not tell what {peg} a mark is for:\n{}\n\
         No {peg} of the guess or of the secret counts twice, and X goes first.\n\n{}.{}\n{forms}",
        palette(notation),
        chit_meanings(notation),
        instruction(notation),
        consistency(notation),
    )
}

fn chit_meanings(notation: &Notation) -> &'static str {
    if notation.is_digits() {
        return "  X  bull (black): a digit is in the right place\n  \
                o  cow (white): a digit belongs in another place";
    }
    "  X  black: a peg has the right color in the right place\n  \
     o  white: a peg has a color that belongs in another place"
}

fn consistency(notation: &Notation) -> &'static str {
    if notation.rules().requires_consistency() {
        "\nEvery guess must fit the rows so far."
    } else {
        ""
    }
}

fn size(notation: &Notation) -> String {
    let rules = notation.rules();
    let repeats = if rules.allows_repeats() { "repeats allowed" } else { "without repeats" };
    format!("{}, {repeats}", counted(rules.pegs(), words(notation).peg))
}

fn palette(notation: &Notation) -> String {
    let pegs = notation.rules().palette();
    // The classic colors mean nothing in a game of digits.
    let has_names = notation.palette().is_some() || !notation.is_digits();
    let name = |peg| notation.name(peg).filter(|_| has_names);
    if pegs.iter().all(|&peg| name(peg).is_none()) {
        return pegs.iter().map(|&peg| format!("  {}", notation.symbol(peg))).collect();
    }
    let entry = |&peg: &Peg| format!(" {} {}", peg.draw(notation), name(peg).unwrap_or(""));
    let line = |pegs: &[Peg]| pegs.iter().map(entry).collect::<String>().trim_end().to_owned();
    pegs.chunks(6).map(line).collect::<Vec<_>>().join("\n")
}
