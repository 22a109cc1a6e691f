//! The opening screens and the answers to `help`, true to the game at hand.

use game_console::counted;
use mastermind_core::Peg;

use super::Draw;
use crate::notation::Notation;

pub fn welcome(notation: Notation) -> String {
    let color = notation.color_noun();
    format!(
        "Mastermind: crack a secret code of {}.\n{}\n\
         A guess earns a black chit (X) for each {color} in its right place, and a white\n\
         chit (o) for each that belongs elsewhere. The chits do not say which is which.\n\
         {}\nAlso: help, hint, undo, review, save FILE, give up, quit.",
        size(notation),
        palette(notation),
        notation.instruction(),
    )
}

pub fn help(notation: Notation) -> String {
    format!(
        "Find the secret: {}.\n{}\n\
         Each guess is answered with chits, which do not tell what peg they are for:\n  \
         X  black: a peg has the right color in the right place\n  \
         o  white: a peg has a color that belongs in another place\n\
         No peg of the guess or of the secret counts twice, and black goes first.\n\n\
         {}\nLetters, digits and color names all do, with or without spaces or commas.\n  \
         hint       how many codes are left, and the best guesses\n  \
         undo       take back your last guess\n  \
         review     how good each guess so far was\n  \
         save FILE  save the game, for --resume and master review\n  \
         give up    end this game and see the secret\n  \
         quit       leave",
        size(notation),
        palette(notation),
        notation.instruction(),
    )
}

pub fn assist_welcome(notation: Notation) -> String {
    format!(
        "Cracking a code of {}.\n{}\n\
         Play the suggested guess and type its response, black then white: 1 0\n\
         If you played another guess, type that first: {} 1 0\n\
         Also: help, undo, fix ROW BLACK WHITE, quit.\n",
        size(notation),
        palette(notation),
        notation.example(),
    )
}

pub fn assist_help(notation: Notation) -> String {
    let example = notation.example();
    let entries = [
        ("1 0".into(), "the response to the suggested guess; also 1,0 or 1b 0w"),
        (format!("{example} 1 0"), "the guess that you really played, and its response"),
        ("fix 2 1 0".into(), "correct the response in row 2"),
        (format!("fix 2 {example} 1 0"), "correct both the guess and the response in row 2"),
        ("undo".into(), "take back the last row or correction"),
        ("quit".into(), "leave"),
    ];
    let width = example.len() + 11;
    let entries = entries.map(|(typed, effect): (String, _)| format!("  {typed:<width$} {effect}"));
    format!(
        "Black (X) counts the pegs with the right color in the right place. White (o)\n\
         counts the other pegs whose color belongs in another place.\n{}\n{}",
        palette(notation),
        entries.join("\n"),
    )
}

fn size(notation: Notation) -> String {
    let rules = notation.rules;
    let repeats = if rules.allows_repeats() { "repeats allowed" } else { "without repeats" };
    format!("{}, {repeats}", counted(rules.pegs(), notation.peg_noun()))
}

fn palette(notation: Notation) -> String {
    let pegs = notation.rules.palette();
    if notation.digits {
        return pegs.iter().map(|peg| format!("  {}", peg.digit())).collect();
    }
    let entry = |peg: &Peg| format!(" {} {}", peg.draw(notation), peg.name());
    let lines: Vec<String> = pegs.chunks(6).map(|line| line.iter().map(entry).collect()).collect();
    lines.join("\n")
}
