//! Why a guess is good or bad: `why`, and the tutor's warning.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game_dialogue::{counted, wrapped};
use mastermind_core::{Move, Notation, Response, Row};
use mastermind_solver::{Explanation, Grade, Oversight, Rating};

use super::draw::Draw;
use super::narrator::Narrator;
use super::table::{Align, table};
use super::terms::spoken;

/// The classic game has this many responses. A larger one shows only those that leave most codes.
const MAX_RESPONSES: usize = 14;

/// With more rows than this behind a fact, it is simpler to check the one row that a code breaks.
const MOST_ROWS_CITED: usize = 3;

pub const ESTIMATED: &str = "These figures are estimates from a sample; a better guess may exist.";

/// `RRWK would have got 0 black and 0 white, not 1 and 2`
pub fn would_have_got(code: Move, row: Row, notation: &Notation) -> String {
    let guess = notation.write(row.guess());
    let would = spoken(row.response_if(code), notation);
    let (black, white) = (row.response().black(), row.response().white());
    format!("{guess} would have got {would}, not {black} and {white}")
}

/// Why `code` is not the secret: what it overlooks, or else how it breaks the row with this `index`.
pub fn objection(
    code: Move,
    index: usize,
    oversight: Option<&Oversight>,
    narrator: Narrator,
) -> String {
    let Narrator { rows, notation } = narrator;
    match oversight {
        Some(oversight) if oversight.rows.len() <= MOST_ROWS_CITED => narrator.oversight(oversight),
        _ => format!(
            "Row {} rules out {}. If that were the secret, {}.",
            index + 1,
            notation.write(code),
            would_have_got(code, rows[index], notation)
        ),
    }
}

pub fn cannot_win(objection: &str) -> String {
    wrapped(&format!("That was a fair test, but it could not win. {objection}"))
}

/// `leaves at worst 14 codes, on average 11.3`
pub fn leaves(rating: Rating) -> String {
    format!(
        "leaves at worst {}, on average {:.1}",
        counted(rating.worst(), "code"),
        rating.expected()
    )
}

pub fn why(explanation: &Explanation, objection: Option<String>, notation: &Notation) -> String {
    let (played, codes) = (explanation.played(), explanation.codes());
    let [written, best] = [played, explanation.best()].map(|it| notation.write(it.guess()));
    if codes == 1 || (objection.is_some() && notation.rules().requires_consistency()) {
        return wrapped(&match objection {
            Some(objection) => format!("{written} cannot be the secret. {objection}"),
            None => format!("Only {written} fits every row."),
        });
    }
    let verdict = match explanation.grade() {
        Grade::Best => {
            format!("{written} is among the best: no guess leaves fewer codes at worst.")
        }
        Grade::Fair => format!("{written} is a fair guess, and {best} is the best."),
        Grade::Poor => format!("{written} is far worse than {best}, the best."),
    };
    let standing = match (objection, explanation.grade()) {
        (None, _) => "It can also be the secret.".into(),
        (Some(_), Grade::Best) => {
            "It cannot win, but a guess need not: it is a test, and this one tells most.".into()
        }
        (Some(objection), _) => format!("It cannot win. {objection}"),
    };
    let mut lines = vec![wrapped(&format!("{verdict} {standing}"))];
    lines.push(format!("Of the {codes} codes, each response would leave:"));
    lines.extend(splits(explanation, notation));
    lines.extend((!explanation.is_exact()).then(|| ESTIMATED.into()));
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
    objection: Option<String>,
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
    wrapped(&Vec::from_iter(objection.into_iter().chain([cost])).join("\n"))
}
