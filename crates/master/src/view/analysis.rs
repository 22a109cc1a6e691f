//! A whole strategy: its figures, and its tree.

use std::cmp::Ordering;
use std::io::{self, Write};
use std::time::Duration;

use game_console::{counted, listed};
use mastermind_core::Notation;
use mastermind_solver::{Analysis, Progress, Tree};

use super::words::{Words, words};

const LONGEST_BAR: u64 = 50;
/// So many of the worst secrets fit on a line, at any size.
pub const MOST_SECRETS_NAMED: usize = 4;

/// How a file with a tree starts, by which it is known.
pub const TREE_OPENING: &str = "Play the first guess.";

/// The task on the progress line, with the time left if all goes on at this pace.
pub fn analyzing(progress: Progress, elapsed: Duration) -> String {
    let to_do = progress.total().saturating_sub(progress.done());
    let millis = (elapsed.as_millis() * u128::from(to_do)).checked_div(progress.done().into());
    let left = match millis.map(|millis| millis.div_ceil(1000)) {
        None => return "Analyzing".into(),
        Some(seconds @ ..100) => format!("{seconds} s"),
        Some(seconds @ ..6000) => format!("{} min", seconds.div_ceil(60)),
        Some(seconds) => format!("{} h", seconds.div_ceil(3600)),
    };
    format!("Analyzing, about {left} left")
}

/// `proved` is for a search for the least total, and `par` is the analysis to compare with.
pub fn analysis(
    analysis: &Analysis,
    strategy: &str,
    proved: Option<bool>,
    par: Option<&Analysis>,
    notation: &Notation,
) -> String {
    let (games, total) = (analysis.games(), analysis.total());
    let mut lines = vec![
        format!("Strategy: {strategy}, against all {games} secrets"),
        format!("Opening:  {}", notation.write(analysis.tree().guess())),
        format!("Total:    {}", counted(total, "guess")),
        format!("Mean:     {:.4}", total as f64 / games as f64),
        format!("Worst:    {}", counted(analysis.worst(), "guess")),
    ];
    lines.extend(proved.map(|is_proved| {
        if is_proved { "Proved:   yes, the least total" } else { "Proved:   no, the best found" }
            .into()
    }));
    lines.push(format!("Hardest:  {}", worst_secrets(analysis, notation)));
    lines.extend(par.map(|par| format!("Par:      {}", comparison(total, par))));
    if !analysis.is_steady() {
        lines.push("The bot's guesses vary, so another run may give other figures.".into());
    }
    lines.push("\nGuesses  Secrets".into());
    let most = analysis.histogram().iter().copied().fold(1, u64::max);
    for (guesses, secrets) in (1..).zip(analysis.histogram()) {
        let bar = "#".repeat((secrets * LONGEST_BAR).div_ceil(most) as usize);
        lines.push(format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end().into());
    }
    lines.join("\n")
}

fn worst_secrets(analysis: &Analysis, notation: &Notation) -> String {
    let secrets = analysis.worst_secrets();
    let named = secrets.iter().take(MOST_SECRETS_NAMED).map(|&secret| notation.write(secret));
    let others = secrets.len().saturating_sub(MOST_SECRETS_NAMED);
    listed(named.chain((others > 0).then(|| format!("{others} more"))), "and")
}

fn comparison(total: u64, par: &Analysis) -> String {
    let source = if par.is_proved() { "the least possible" } else { "by entropy, not proved best" };
    let gap = match (total.cmp(&par.total()), total.abs_diff(par.total())) {
        (Ordering::Greater, gap) => format!("{gap} more"),
        (Ordering::Less, gap) => format!("{gap} fewer"),
        (Ordering::Equal, _) => "as many".into(),
    };
    format!("{}, {source}; this takes {gap}", counted(par.total(), "guess"))
}

/// Writes as it goes, since a tree has a line for nearly every secret.
pub fn tree(tree: &Tree, notation: &Notation, file: &mut dyn Write) -> io::Result<()> {
    let Words { black, white, .. } = words(notation);
    let label = &white[..1];
    writeln!(file, "{TREE_OPENING} Among the lines one step further in, find the response")?;
    writeln!(
        file,
        "that you got (b {black}, {label} {white}), play the guess there, and go on from that line."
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
    let label = &words(notation).white[..1];
    for (response, next) in tree.branches() {
        let (black, white) = (response.black(), response.white());
        let play = node(next, notation);
        writeln!(file, "{indent}{number}. after {black}b {white}{label} play {play}")?;
        branches(next, number + 1, notation, file)?;
    }
    Ok(())
}

fn node(tree: &Tree, notation: &Notation) -> String {
    let guess = notation.write(tree.guess());
    match tree.codes() {
        1 if tree.can_win() => format!("{guess} and win"),
        codes => format!("{guess} ({})", counted(codes, "code")),
    }
}
