//! How a step was found, so that it can be tried again from other notes.

use mastermind_core::Row;

use super::notes::{Fact, Notes};
use super::one_row::{self, Reading};
use super::step::Step;
use super::{no_row, supposition, two_rows};

/// A rule with the indices of its rows, or a supposition.
#[derive(Clone)]
pub enum Tactic {
    NoRow(no_row::Rule),
    OneRow(one_row::Rule, usize),
    TwoRows(two_rows::Rule, usize, usize),
    Suppose { supposed: Fact, links: Vec<Tactic> },
    TryCodes { supposed: Fact, is_short: bool },
    Declare(Fact),
}

impl Tactic {
    /// The first step by a named rule: from no row, from one, or if allowed from two.
    pub fn simplest(notes: &Notes, rows: &[Row], may_compare: bool) -> Option<(Self, Step)> {
        let (all, compared) = (0..rows.len(), 0..if may_compare { rows.len() } else { 0 });
        let each_row = |rule| all.clone().map(move |row| Self::OneRow(rule, row));
        let each_pair = |first| {
            let others = compared.clone().filter(move |&second| second != first);
            others.flat_map(move |it| two_rows::RULES.map(|rule| Self::TwoRows(rule, first, it)))
        };
        let mut tactics = (no_row::RULES.into_iter().map(Self::NoRow))
            .chain(one_row::RULES.into_iter().flat_map(each_row))
            .chain(compared.clone().flat_map(each_pair));
        tactics.find_map(|tactic| tactic.apply(notes, rows).map(|step| (tactic, step)))
    }

    pub fn apply(&self, notes: &Notes, rows: &[Row]) -> Option<Step> {
        let read = |index: usize| Reading { notes, row: rows[index] };
        match *self {
            Self::NoRow(rule) => rule(notes),
            Self::OneRow(rule, row) => Some(rule(read(row))?.citing(vec![row])),
            Self::TwoRows(rule, first, second) => {
                Some(rule(read(first), read(second))?.citing(vec![first, second]))
            }
            Self::Suppose { supposed, ref links } => {
                supposition::suppose(notes, rows, supposed, links)
            }
            Self::TryCodes { supposed, is_short } => {
                supposition::try_codes(notes, rows, supposed, is_short)
            }
            Self::Declare(fact) => supposition::declare(notes, rows, fact),
        }
    }

    /// The steps of these tactics, one after the other. One that shows nothing is left out.
    pub fn follow(tactics: &[Self], mut notes: Notes, rows: &[Row]) -> Vec<Step> {
        let apply = |tactic: &Self| tactic.apply(&notes, rows).inspect(|it| notes = *it.notes());
        tactics.iter().filter_map(apply).collect()
    }
}

/// Drops each tactic without which the others still reach the goal, and cite no more rows.
pub fn needed(
    mut tactics: Vec<Tactic>,
    start: Notes,
    rows: &[Row],
    is_goal: impl Fn(&Notes) -> bool,
) -> Vec<Tactic> {
    let most_rows = |steps: &[Step]| steps.iter().map(|step| step.rows().len()).max();
    let steps = Tactic::follow(&tactics, start, rows);
    for index in (0..steps.len()).rev() {
        let before = steps[..index].last().map_or(&start, Step::notes);
        let later = Tactic::follow(&tactics[index + 1..], *before, rows);
        if is_goal(later.last().map_or(before, Step::notes))
            && most_rows(&later) <= most_rows(&steps)
        {
            tactics.remove(index);
        }
    }
    tactics
}
