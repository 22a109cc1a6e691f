//! A whole strategy as a tree, for a person to follow or for a program.

use std::io::{self, Write};

use game_dialogue::counted;
use mastermind_core::Notation;
use mastermind_solver::Tree;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::text::terms::{Terms, terms};

/// How a tree starts as text and as JSON, by which its file is known.
pub const TREE_OPENINGS: [&str; 2] = ["Play the first guess.", r#"{"guess":"#];

/// Writes the tree for a person, as it goes, since it has a line for nearly every secret.
///
/// # Errors
/// If `file` fails.
pub fn write_tree(tree: &Tree, notation: &Notation, file: &mut dyn Write) -> io::Result<()> {
    let Terms { black, white, .. } = terms(notation);
    let label = white_label(notation);
    writeln!(file, "{} Among the lines one step further in, find the response", TREE_OPENINGS[0])?;
    writeln!(
        file,
        "that you got (b {black}, {label} {white}), play its guess, and go on from that line."
    )?;
    writeln!(file, "Each line starts with the number of its guess.\n")?;
    writeln!(file, "1. play {}", node(tree, notation))?;
    branches(tree, 2, notation, file)
}

fn branches(
    tree: &Tree,
    number: usize,
    notation: &Notation,
    file: &mut dyn Write,
) -> io::Result<()> {
    let indent = "|  ".repeat(number - 1);
    let label = white_label(notation);
    for (response, next) in tree.branches() {
        let (black, white) = (response.black(), response.white());
        let play = node(next, notation);
        writeln!(file, "{indent}{number}. after {black}b {white}{label} play {play}")?;
        branches(next, number + 1, notation, file)?;
    }
    Ok(())
}

/// As in `1b 2w`, or in `1b 2c` for bulls and cows.
fn white_label(notation: &Notation) -> char {
    if notation.is_digits() { 'c' } else { 'w' }
}

fn node(tree: &Tree, notation: &Notation) -> String {
    let guess = notation.write(tree.guess());
    match tree.codes() {
        1 if tree.can_win() => format!("{guess} and win"),
        codes => format!("{guess} ({})", counted(codes, "code")),
    }
}

/// `{"guess": "RRWW", "next": {"1 2": …}}`. It is written as it goes, since a tree can be large.
pub fn tree_json<'a>(tree: &'a Tree, notation: &'a Notation) -> impl Serialize {
    Guess(tree, notation)
}

struct Guess<'a>(&'a Tree, &'a Notation);

struct Next<'a>(&'a Tree, &'a Notation);

impl Serialize for Guess<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(tree, notation) = self;
        let mut keys = serializer.serialize_struct("Guess", 2)?;
        keys.serialize_field("guess", &notation.write(tree.guess()))?;
        keys.serialize_field("next", &Next(tree, notation))?;
        keys.end()
    }
}

impl Serialize for Next<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(tree, notation) = self;
        serializer.collect_map(tree.branches().map(|(response, next)| {
            (format!("{} {}", response.black(), response.white()), Guess(next, notation))
        }))
    }
}
