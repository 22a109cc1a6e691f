//! The first half of a step that counts groups of colors.

use std::ops::RangeInclusive;

use game_dialogue::counted;
use mastermind_core::Peg;
use mastermind_solver::{Fact, Group, Step, Whole};

use super::amount::{Amount, in_words};
use super::facts::{facts, pegs_among};
use super::narrator::Narrator;
use super::terms::{numbered, terms};

impl Narrator<'_> {
    pub(super) fn count(
        self,
        whole: Whole,
        total: &RangeInclusive<usize>,
        known: &[Fact],
        rest: Group,
        left: &RangeInclusive<usize>,
    ) -> String {
        let pegs = self.notation.rules().pegs();
        let amount = |count: &RangeInclusive<usize>| {
            Amount::new(*count.start(), Some(*count.end()).filter(|&most| most < pegs))
        };
        let is_all_of =
            |index: usize| self.rows[index].guess().pegs().iter().all(|&it| rest.has(it));
        let (premises, rest) = (facts(known, None, self.notation), self.colors(rest, "and"));
        let and_known =
            if known.is_empty() { String::new() } else { format!(", and we know that {premises}") };
        match whole {
            Whole::Row(index) if is_all_of(index) => {
                let chits = self.chits(*total.end());
                let also = if known.is_empty() {
                    String::new()
                } else {
                    format!(" We know that {premises}.")
                };
                format!("Row {} has nothing but {rest}, and got {chits}.{also}", index + 1)
            }
            Whole::Row(index) => {
                let (row, chits) = (index + 1, self.chits(*total.end()));
                let left =
                    if *left.end() == 0 { "none".into() } else { amount(left).told(in_words) };
                let even = if known.is_empty() {
                    format!("Even if its other {}s all earn one, that", self.peg())
                } else {
                    "That".into()
                };
                format!("Row {row} has {chits}{and_known}. {even} leaves {left} for its {rest}.")
            }
            Whole::Group(group) => {
                let whole = pegs_among(group, amount(total), self.notation);
                let also =
                    if known.is_empty() { String::new() } else { format!(", and that {premises}") };
                format!("We know that {whole}{also}.")
            }
            Whole::Code => {
                format!("The code has {}{and_known}.", counted(pegs, self.peg()))
            }
        }
    }

    pub(super) fn overlap(self, step: &Step, known: &[Peg]) -> String {
        let words = terms(self.notation);
        let (rows, chits) =
            (numbered("row", step.rows(), "and"), self.chits(self.chits_in(step.rows())));
        let room = counted(self.notation.rules().pegs() - known.len(), words.peg);
        let beside = match known {
            [] => String::new(),
            _ => format!(" besides the {} that we know of", self.pegs(known)),
        };
        let shared = self.colors(step.facts()[0].colors(), "or");
        format!(
            "Together, {rows} have {chits}, but the code has only {room}{beside}. The only {} that \
             can count in more than one of these rows is {shared}.",
            words.color
        )
    }
}
