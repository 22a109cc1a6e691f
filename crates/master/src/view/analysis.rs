//! A whole strategy: its figures, and its tree.

use std::io::{self, Write};

use game_console::counted;
use mastermind_solver::{Analysis, Strategy, Tree};

use crate::notation::Notation;

const LONGEST_BAR: u64 = 50;

pub fn analysis(analysis: &Analysis, strategy: Strategy, notation: Notation) -> String {
    let (games, total) = (analysis.games(), analysis.total());
    let mut lines = vec![
        format!("Strategy: {strategy}, against all {games} secrets"),
        format!("Opening:  {}", notation.write(analysis.tree().guess())),
        format!("Total:    {}", counted(total, "guess")),
        format!("Mean:     {:.4}", total as f64 / games as f64),
        format!("Worst:    {}", counted(analysis.worst(), "guess")),
        "\nGuesses  Secrets".into(),
    ];
    let most = analysis.histogram().iter().copied().fold(1, u64::max);
    for (guesses, secrets) in (1..).zip(analysis.histogram()) {
        let bar = "#".repeat((secrets * LONGEST_BAR).div_ceil(most) as usize);
        lines.push(format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end().into());
    }
    lines.join("\n")
}

/// Writes as it goes, since a tree has a line for nearly every secret.
pub fn tree(tree: &Tree, notation: Notation, file: &mut dyn Write) -> io::Result<()> {
    writeln!(file, "Play the first guess. Among the lines one step further in, find the response")?;
    writeln!(
        file,
        "that you got (b black, w white), play the guess there, and go on from that line."
    )?;
    writeln!(file, "Each line starts with the number of its guess.\n")?;
    writeln!(file, "1. play {}", node(tree, notation))?;
    branches(tree, 2, notation, file)
}

fn branches(
    tree: &Tree,
    number: usize,
    notation: Notation,
    file: &mut dyn Write,
) -> io::Result<()> {
    let indent = "|  ".repeat(number - 1);
    for (response, next) in tree.branches() {
        let (black, white) = (response.black(), response.white());
        writeln!(file, "{indent}{number}. after {black}b {white}w play {}", node(next, notation))?;
        branches(next, number + 1, notation, file)?;
    }
    Ok(())
}

fn node(tree: &Tree, notation: Notation) -> String {
    let guess = notation.write(tree.guess());
    match tree.codes() {
        1 if tree.can_win() => format!("{guess} and win"),
        codes => format!("{guess} ({})", counted(codes, "code")),
    }
}
