//! Why a guess is good or bad: `why`, and the tutor's warning.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game_console::{counted, wrapped};
use mastermind_core::{Move, Notation, Response, Row};
use mastermind_solver::{Explanation, Grade, Rating};

use super::draw::Draw;
use super::table::{Align, table};
use super::words::spoken;

/// The classic game has this many responses. A larger one shows only those that leave most codes.
const MAX_RESPONSES: usize = 14;

pub const ESTIMATED: &str = "These figures are estimates from a sample; a better guess may exist.";

/// `RRWK would have got 0 black and 0 white, not 1 and 2`
pub fn would_have_got(code: Move, row: Row, notation: &Notation) -> String {
    let guess = notation.write(row.guess());
    let would = spoken(row.response_if(code), notation);
    let (black, white) = (row.response().black(), row.response().white());
    format!("{guess} would have got {would}, not {black} and {white}")
}

pub fn ruled_out(code: Move, index: usize, rows: &[Row], notation: &Notation) -> String {
    let (written, reason) = (notation.write(code), would_have_got(code, rows[index], notation));
    format!("Row {} rules out {written}. If that were the secret,\n{reason}.", index + 1)
}

/// `leaves at worst 14 codes, on average 11.3`
pub fn leaves(rating: Rating) -> String {
    format!(
        "leaves at worst {}, on average {:.1}",
        counted(rating.worst(), "code"),
        rating.expected()
    )
}

pub fn why(explanation: &Explanation, rows: &[Row], notation: &Notation) -> String {
    let code = explanation.played().guess();
    let written = notation.write(code);
    let (standing, may_be_played) = match explanation.contradicts() {
        Some((index, _)) => {
            (ruled_out(code, index, rows, notation), !notation.rules().requires_consistency())
        }
        None if explanation.codes() == 1 => (format!("Only {written} fits every row."), false),
        None => (format!("{written} can still be the secret."), true),
    };
    if !may_be_played || explanation.codes() == 1 {
        return standing;
    }
    let best = notation.write(explanation.best().guess());
    let verdict = match explanation.grade() {
        Grade::Best => format!("{written} is among the best: no guess leaves fewer at worst."),
        Grade::Fair => format!("{written} is a fair guess, and {best} is the best."),
        Grade::Poor => format!("{written} is far worse than {best}, the best."),
    };
    let mut lines =
        vec![standing, format!("As a guess, it splits the {} codes so:", explanation.codes())];
    lines.extend(splits(explanation, notation));
    lines.push(if explanation.is_exact() { verdict } else { ESTIMATED.into() });
    lines.join("\n")
}

/// The codes that each response would leave, for the guess and beside it for the best one.
fn splits(explanation: &Explanation, notation: &Notation) -> Vec<String> {
    let mut guesses = vec![(explanation.played(), explanation.played_parts())];
    if explanation.best().guess() != explanation.played().guess() {
        guesses.push((explanation.best(), explanation.best_parts()));
    }
    let mut parts = BTreeMap::<Response, Vec<u64>>::new();
    for (column, (_, split)) in guesses.iter().enumerate() {
        for &(response, codes) in *split {
            parts.entry(response).or_insert(vec![0; guesses.len()])[column] = codes;
        }
    }
    let mut parts = Vec::from_iter(parts);
    parts.sort_by_key(|(_, codes)| Reverse(codes.iter().copied().max()));
    let is_cut = parts.len() > MAX_RESPONSES;
    parts.truncate(MAX_RESPONSES);
    parts.sort();

    let line = |label: &str, cell: &dyn Fn(Rating) -> String| -> Vec<String> {
        [label.into()].into_iter().chain(guesses.iter().map(|&(rating, _)| cell(rating))).collect()
    };
    let mut lines = vec![line("Response", &|rating| notation.write(rating.guess()))];
    for (response, codes) in parts {
        let sizes =
            codes.into_iter().map(|size| if size == 0 { "-".into() } else { size.to_string() });
        lines.push([response.draw(notation)].into_iter().chain(sizes).collect());
    }
    lines.extend(is_cut.then(|| vec!["and smaller parts".into()]));
    lines.push(line("At worst", &|rating| rating.worst().to_string()));
    lines.push(line("On average", &|rating| format!("{:.1}", rating.expected())));
    let lines = table(&lines, &[Align::Left, Align::Right, Align::Right]);
    lines.iter().map(|line| format!("  {line}")).collect()
}

/// The best guess is not named: that is left to `hint`.
pub fn warning(
    explanation: &Explanation,
    guesses_left: usize,
    rows: &[Row],
    notation: &Notation,
) -> String {
    let (played, best) = (explanation.played(), explanation.best());
    let cost = if guesses_left == 1 {
        "This is your last guess, and it cannot win.".into()
    } else if explanation.codes() == 1 {
        "Only one code fits every row, and playing it wins.".into()
    } else {
        let (codes, guess) = (explanation.codes(), notation.write(played.guess()));
        let estimate = if explanation.is_exact() { "" } else { ", by an estimate" };
        let (played, best) = (leaves(played), leaves(best));
        format!("Of the {codes} possible, {guess} {played}. The best guess {best}{estimate}.")
    };
    let broken =
        explanation.contradicts().map(|(row, _)| ruled_out(played.guess(), row, rows, notation));
    broken.into_iter().chain([wrapped(&cost)]).collect::<Vec<_>>().join("\n")
}
