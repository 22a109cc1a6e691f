//! How a step was found, so that it can be tried again from other notes.

use std::cmp::Reverse;

use mastermind_core::{Peg, Row};

use super::counting::{self, Count};
use super::fact::Fact;
use super::notes::Notes;
use super::one_row::{self, Reading};
use super::step::Step;
use super::{no_row, supposition, two_rows};

/// A rule with the indices of its rows, or a supposition.
#[derive(Clone)]
pub enum Tactic {
    NoRow(no_row::Rule),
    OneRow(one_row::Rule, usize),
    TwoRows(two_rows::Rule, usize, usize),
    FewPlaces(Peg),
    Count(Count),
    Overlap(Vec<usize>),
    Suppose { supposed: Fact, links: Vec<Tactic> },
    TryCodes { supposed: Fact, is_short: bool },
    Declare(Fact),
}

impl Tactic {
    /// The first step by a plain rule: from no row, from one, or if allowed from two.
    pub fn simplest(notes: &Notes, rows: &[Row], may_compare: bool) -> Option<(Self, Step)> {
        let (all, compared) = (0..rows.len(), 0..if may_compare { rows.len() } else { 0 });
        let each_row = |rule| all.clone().map(move |row| Self::OneRow(rule, row));
        let each_pair = |first| {
            let others = compared.clone().filter(move |&second| second != first);
            others.flat_map(move |it| two_rows::RULES.map(|rule| Self::TwoRows(rule, first, it)))
        };
        let tactics = (no_row::RULES.into_iter().map(Self::NoRow))
            .chain(one_row::RULES.into_iter().flat_map(each_row))
            .chain(notes.colors().map(Self::FewPlaces))
            .chain(compared.clone().flat_map(each_pair));
        Self::first_of(tactics, notes, rows)
    }

    /// The first step by a rule that takes more thought, from no more than `most_rows`.
    pub fn finer(notes: &Notes, rows: &[Row], most_rows: usize) -> Option<(Self, Step)> {
        let and_earlier =
            |cited: Vec<usize>| (0..cited[0]).map(move |row| [&[row], &cited[..]].concat());
        let pairs = (0..rows.len()).map(|row| vec![row]).flat_map(and_earlier);
        let several = pairs.clone().chain(pairs.flat_map(and_earlier));
        let overlaps = several.take_while(|cited| cited.len() <= most_rows).map(Self::Overlap);
        let each_row = (0..rows.len()).map(|row| Self::OneRow(one_row::nowhere_else, row));
        Self::first_of(overlaps, notes, rows)
            .or_else(|| Self::best_count(notes, rows, most_rows))
            .or_else(|| Self::first_of(each_row, notes, rows))
    }

    /// A count that settles something of a single color comes before one that only notes a group.
    /// With one row at a time there is no use for groups.
    fn best_count(notes: &Notes, rows: &[Row], most_rows: usize) -> Option<(Self, Step)> {
        let counts = (most_rows > 1).then(|| Count::all(notes, rows))?.into_iter();
        let found =
            counts.filter_map(|it| it.apply(notes, rows).map(|step| (Self::Count(it), step)));
        let allowed = found.filter(|(_, step)| step.rows().len() <= most_rows);
        allowed.min_by_key(|(_, step)| {
            let singles = step.facts().iter().filter(|fact| fact.colors().len() == 1).count();
            (singles == 0, step.rows().len(), Reverse(singles))
        })
    }

    pub fn first_of(
        mut tactics: impl Iterator<Item = Self>,
        notes: &Notes,
        rows: &[Row],
    ) -> Option<(Self, Step)> {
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
            Self::FewPlaces(color) => no_row::few_places(notes, color),
            Self::Count(ref count) => count.apply(notes, rows),
            Self::Overlap(ref cited) => counting::overlap(notes, rows, cited),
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
