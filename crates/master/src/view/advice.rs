//! What the solver advises, in words.

use game_console::{counted, listed, wrapped};
use mastermind_solver::{Advice, Candidates, Rating};

use crate::notation::Notation;

const MAX_LISTED: u64 = 12;

pub fn codes_possible(candidates: &Candidates) -> String {
    format!("{} possible.", counted(candidates.count(), "code"))
}

/// The codes themselves, if there are several and yet few.
pub fn few_codes(candidates: &Candidates, notation: Notation) -> Option<String> {
    let codes = candidates.codes().iter().map(|&code| notation.write(code));
    let is_few = (2..=MAX_LISTED).contains(&candidates.count());
    is_few.then(|| wrapped(&format!("It is {}.", listed(codes, "or"))))
}

pub fn suggestion(rating: Rating, is_exact: bool, notation: Notation) -> String {
    let guess = notation.write(rating.guess());
    let estimate = if is_exact { "" } else { ", by an estimate from a sample" };
    let (worst, expected) = (counted(rating.worst(), "code"), rating.expected());
    wrapped(&format!(
        "Try {guess}. It leaves at worst {worst}, on average {expected:.1}{estimate}."
    ))
}

pub fn hint(advice: &Advice, notation: Notation) -> String {
    let width = notation.rules.pegs().max("Guess".len());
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
        lines.push("These figures are estimates from a sample; a better guess may exist.".into());
    }
    lines.join("\n")
}
