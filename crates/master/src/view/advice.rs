//! What the solver advises, in words.

use game_console::{counted, listed, wrapped};
use mastermind_core::Notation;
use mastermind_solver::{Advice, Blame, Candidates, Rating};

use super::reasons::{ESTIMATED, leaves};
use super::words::fix;

/// When no more codes than this are left, they are named without being asked for.
const FEW_CODES: u64 = 12;
/// The size of the sample that is shown when too many codes are left for the solver to list.
const SAMPLE: usize = 42;

pub fn codes_possible(candidates: &Candidates) -> String {
    format!("{} possible.", counted(candidates.count(), "code"))
}

pub fn list(candidates: &Candidates, notation: &Notation) -> String {
    let codes = candidates.codes();
    let (heading, step) = match candidates.count() {
        0 => return "No code fits every row.".into(),
        count if count == codes.len() as u64 => (format!("{} left:", counted(count, "code")), 1),
        count => (format!("A sample of the {count} codes left:"), codes.len().div_ceil(SAMPLE)),
    };
    let codes: Vec<_> = codes.iter().step_by(step).map(|&code| notation.write(code)).collect();
    format!("{heading}\n{}", wrapped(&codes.join(" ")))
}

pub fn suggestion(advice: &Advice, notation: &Notation) -> String {
    let (candidates, best) = (advice.candidates(), advice.best());
    let codes = || listed(candidates.codes().iter().map(|&code| notation.write(code)), "or");
    let estimate = if advice.is_exact() { "" } else { ", by an estimate from a sample" };
    let guess =
        wrapped(&format!("Try {}. It {}{estimate}.", notation.write(best.guess()), leaves(best)));
    match candidates.count() {
        1 => format!("The secret is {}.", codes()),
        2..=FEW_CODES => format!("{}\n{guess}", wrapped(&format!("It is {}.", codes()))),
        _ => guess,
    }
}

/// There is no blame if the search for it was stopped.
pub fn contradiction(blame: Option<&Blame>, notation: &Notation) -> String {
    let suspects = blame.map_or("A row must be wrong".into(), |blame| {
        let numbers = listed(blame.suspects().iter().map(|index| index + 1), "or");
        let more = if blame.culprits().is_empty() { ", and at least one more" } else { "" };
        format!("Row {numbers} must be wrong{more}")
    });
    format!(
        "These responses contradict each other.\n{suspects}.\n\
         Type {} with its right response, or undo.",
        fix(notation)
    )
}

pub fn hint(advice: &Advice, notation: &Notation) -> String {
    let width = notation.rules().pegs().max("Guess".len());
    let row = |rating: &Rating| {
        let (guess, worst, expected) =
            (notation.write(rating.guess()), rating.worst(), rating.expected());
        let note = if rating.can_win() { "  may be the secret" } else { "" };
        format!("{guess:<width$}  {worst:>15}  {expected:>12.1}{note}")
    };
    let mut lines = vec![codes_possible(advice.candidates())];
    lines.push(format!("{:<width$}  Leaves at worst    On average", "Guess"));
    lines.extend(advice.ratings().iter().map(row));
    if !advice.is_exact() {
        lines.push(ESTIMATED.into());
    }
    lines.join("\n")
}
