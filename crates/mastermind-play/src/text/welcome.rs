//! The opening screens and the rules, true to the game at hand.

use game_dialogue::{Prompt, counted, listed, sentence, wrapped};
use mastermind_core::{Genie, Move, Notation, Peg, Row};

use super::draw::Draw;
use super::terms::{Terms, example, instruction, secret_limits, terms};
use crate::sitting::Place;

const SCORING: &str = "In a match, whoever sets the code gets a point for each guess, and one more if\nthe code is not cracked.";

/// The first screen, which ends with words of the `prompt`.
pub fn welcome<T>(place: Place, notation: &Notation, prompt: &Prompt<T>) -> String {
    let introduction = match place {
        Place::Assist => assist_introduction(notation),
        Place::Friends => {
            introduction("Mastermind for two: take turns to set a code", true, notation)
        }
        Place::Puzzle => introduction("Puzzle: the rows leave just one code", false, notation),
        _ => introduction("Mastermind: crack a secret code", true, notation),
    };
    format!("{introduction}\n{}{}", prompt.also(), clashes(prompt, notation))
}

fn introduction(task: &str, has_guesses: bool, notation: &Notation) -> String {
    let responses = if notation.is_digits() {
        "A guess earns a bull (X, black) for each digit in its right place, and a cow\n\
         (o, white) for each that belongs elsewhere. They do not say which is which."
    } else {
        "A guess earns an exact chit (X, black) for each peg in its right place, and a\n\
         misplaced one (o, white) for each that belongs elsewhere, in no special order."
    };
    let (size, palette, instruction) = (size(notation), palette(notation), instruction(notation));
    let (limits, consistency) = (limits(notation, has_guesses), consistency(notation));
    format!("{task} of {size}.\n{palette}{limits}\n{responses}\n{instruction}.{consistency}")
}

fn assist_introduction(notation: &Notation) -> String {
    let Terms { black, white, .. } = terms(notation);
    format!(
        "Cracking a code of {}.\n{}{}\n\
         Play the suggested guess and type its response, {black} then {white}: 1 0\n\
         If you played another guess, type that first: {} 1 0",
        size(notation),
        palette(notation),
        limits(notation, true),
        example(notation),
    )
}

/// What a prompt asks for, and how that may be written.
pub fn task(place: Place, notation: &Notation) -> String {
    let Terms { black, white, .. } = terms(notation);
    let labelled = if notation.is_digits() { "1 bull 2 cows" } else { "1b 2w, 1 red 2 white" };
    let responses = format!("The response 1 2 is also {labelled}, 1A2B, +1 -2, +-- or X o o .");
    match place {
        Place::Respond => {
            format!("Type what my guess earns, {black} and then {white}.\n{responses}")
        }
        Place::Assist => format!(
            "Type the response to the suggested guess, {black} and then {white}. If you\n\
             played another guess, type that first, as in {} 1 2.\n{responses}\n\
             If your game has other pegs, start with --pegs, --colors or --palette.",
            example(notation)
        ),
        Place::Play | Place::Friends | Place::Puzzle => {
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

pub fn sheet_heading(notation: &Notation) -> String {
    let (size, palette, meanings) = (size(notation), palette(notation), chit_meanings(notation));
    let limits = limits(notation, false);
    format!(
        "In each puzzle, find the one code that fits all rows.\nIt has {size}:\n{palette}{limits}\n{meanings}"
    )
}

pub fn setter_help(notation: &Notation) -> String {
    let (palette, instruction) = (palette(notation), instruction(notation));
    let limits = limits(notation, false);
    format!(
        "Set a secret code. What you type is not shown.\n{palette}{limits}\n{instruction}.\n{SCORING}"
    )
}

pub fn rules(place: Place, notation: &Notation) -> String {
    let peg = terms(notation).peg;
    let scoring = match place {
        Place::Play | Place::Friends | Place::Respond => format!("\n{SCORING}"),
        Place::Puzzle | Place::Assist => String::new(),
    };
    format!(
        "The secret is a code of {}:\n{}{}\n\
         Each guess gets a response, with these marks:\n{}\n\
         No {peg} counts twice, and the order of the marks tells nothing.\n\n{}\n\
         Find the secret in as few guesses as you can.{}{scoring}",
        size(notation),
        palette(notation),
        limits(notation, true),
        chit_meanings(notation),
        illustration(notation).unwrap_or_default(),
        consistency(notation),
    )
}

/// Three guesses at a code: the lowest one, the code turned round, and the code itself.
fn illustration(notation: &Notation) -> Option<String> {
    let (rules, secret) = (notation.rules(), notation.read_code(&example(notation)).ok()?);
    let mut turned = secret.pegs().to_vec();
    turned[rules.pegs() / 2..].reverse();
    let lowest =
        if rules.requires_consistency() { rules.secrets().next() } else { rules.codes().next() };
    let mut guesses = vec![lowest?, Move::new(&turned).ok()?, secret];
    guesses.dedup();
    let genie = Genie::new(rules, secret).ok()?;
    let rows = guesses.into_iter().map(|guess| Some(Row::new(guess, genie.evaluate(guess).ok()?)));
    let rows = rows.collect::<Option<Vec<_>>>()?;
    Some(format!(
        "If the secret is {}, these guesses get these responses:{}",
        notation.write(secret),
        rows.draw(notation)
    ))
}

fn clashes<T>(prompt: &Prompt<T>, notation: &Notation) -> String {
    match listed(prompt.names().flatten().filter(|name| notation.read_code(name).is_ok()), "and")
        .as_str()
    {
        "" => String::new(),
        words => wrapped(&format!(
            "\nWith these colors, a code can spell a word of the prompt: {words}. To be sure \
             that such a code is read as a code, put spaces between its letters."
        )),
    }
}

pub(super) fn chit_meanings(notation: &Notation) -> &'static str {
    if notation.is_digits() {
        return "  X  bull (black): a digit is in the right place\n  \
                o  cow (white): a digit belongs in another place";
    }
    "  X  exact (black): a peg has the right color in the right place\n  \
     o  misplaced (white): a peg has a color that belongs in another place"
}

fn consistency(notation: &Notation) -> &'static str {
    if notation.rules().requires_consistency() {
        "\nEvery guess must fit the rows so far."
    } else {
        ""
    }
}

/// A line on what the secret alone keeps to, if there is anything.
fn limits(notation: &Notation, mentions_guesses: bool) -> String {
    let is_free = mentions_guesses && !notation.rules().requires_consistency();
    let guesses = if is_free { ", but a guess may" } else { "" };
    secret_limits(notation).map_or(String::new(), |it| format!("\n{}", sentence(it + guesses)))
}

fn size(notation: &Notation) -> String {
    let rules = notation.rules();
    let repeats =
        if rules.allows_repeats_in_secret() { "repeats allowed" } else { "without repeats" };
    format!("{}, {repeats}", counted(rules.pegs(), terms(notation).peg))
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
