//! One step of a deduction.

use std::ops::RangeInclusive;

use mastermind_core::{Move, Peg};

use super::counting::Whole;
use super::fact::{Fact, Group};
use super::notes::Notes;

/// The most links in a supposition, codes in a trial or groups in a count that a person can check
/// at a glance.
pub(super) const FEW: usize = 3;

/// Something that follows from the notes so far and from a few rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    rows: Vec<usize>,
    way: Way,
    facts: Vec<Fact>,
    leftovers: Vec<Fact>,
    notes: Notes,
}

/// A way of thinking, with what is needed to put it into words. Places count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// The color has as many places left as it has pegs at least.
    OnlyPlaces(Peg, Vec<usize>),
    /// The color has only these places left, and so no more pegs than that.
    FewPlaces(Peg, Vec<usize>),
    /// These pegs are known to be in the code, and they fill it.
    Full(Vec<Peg>),
    /// The other colors can fill only so many places.
    Filling(usize),
    /// The row has no chits.
    NoChits,
    /// Every peg of the row has a chit.
    AllChits,
    /// The row has only this color.
    OneColor(Peg),
    /// These pegs of the row are known to earn a chit, which leaves few or none for the others.
    ChitsTaken(Vec<Peg>),
    /// Only these pegs of the row can earn a chit, so few or none of them go without.
    ChitsNeeded(Vec<Peg>),
    /// These places are known to earn all black chits of the row. There may be none.
    BlacksTaken(Vec<usize>),
    /// Only these places can earn the black chits of the row.
    BlacksNeeded(Vec<usize>),
    /// These pegs are known to earn all white chits of the row. There may be none.
    WhitesTaken(Vec<Peg>),
    /// The same, and some colors cannot have all their pegs of the row in the right place. In any
    /// other place they would earn one more white chit.
    NowhereElse(Vec<Peg>),
    /// What is `known` of the other colors of a `whole` leaves so much of it for the `rest`.
    Count {
        /// What is shared out.
        whole: Whole,
        /// Its pegs or chits.
        total: RangeInclusive<usize>,
        /// The facts of the notes that are used. There may be none.
        known: Vec<Fact>,
        /// The colors that the step is about.
        rest: Group,
        /// Their share. A bound that the step does not use is 0 or `usize::MAX`.
        left: RangeInclusive<usize>,
    },
    /// Together with these known pegs of other colors, the chits of the rows are more than the code
    /// has pegs. Only one color is left that can earn a chit in several of the rows.
    Overlap(Vec<Peg>),
    /// The chits of one row, or of two with no color in common, account for the whole code,
    /// together with these known pegs of other colors.
    Crowded(Vec<Peg>),
    /// The two rows agree in all places but those that `differ`. The first row can be `right` in
    /// only some of those, and it has just so many more black chits than the second.
    BlacksDiffer {
        /// Where the guesses are not the same.
        differ: Vec<usize>,
        /// It is empty if both rows have the same number of black chits.
        right: Vec<usize>,
    },
    /// The first row has the pegs `gained` in place of the pegs `lost` of the second. Only some of
    /// them are `able` to earn a chit, and it has just so many more chits.
    ChitsDiffer {
        /// The pegs that only the first row has.
        gained: Vec<Peg>,
        /// The pegs that only the second row has.
        lost: Vec<Peg>,
        /// It is empty if both rows have the same number of chits.
        able: Vec<Peg>,
    },
    /// What is `supposed` leads by a few `links` to a `row` that cannot have got its response.
    Supposition {
        /// The opposite of what the step shows.
        supposed: Fact,
        /// What that leaves no choice about, as in [`Step::leftovers`].
        leftovers: Vec<Fact>,
        /// The steps that would follow. There may be none.
        links: Vec<Step>,
        /// The index of the row that fails.
        row: usize,
        /// How it fails.
        misfit: Misfit,
    },
    /// The rows rule out every code that fits the notes and what is `supposed`.
    Trial {
        /// The opposite of what the step shows.
        supposed: Fact,
        /// Those codes, if there are only a few.
        codes: Option<Vec<Move>>,
    },
    /// It holds in every way in which the row can have got its response.
    RowSearch,
}

/// How a row's response would differ from the one that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It would have at least so many black chits.
    MoreBlacks(usize),
    /// It would have at most so many black chits.
    FewerBlacks(usize),
    /// It would have at least so many chits.
    MoreChits(usize),
    /// It would have at most so many chits.
    FewerChits(usize),
    /// It would have at least so many white chits.
    MoreWhites(usize),
}

impl Step {
    /// There is no step unless one of the `facts` is news.
    pub(super) fn new(
        before: &Notes,
        facts: impl IntoIterator<Item = Fact>,
        way: impl FnOnce() -> Way,
    ) -> Option<Self> {
        let facts = Vec::from_iter(facts.into_iter().filter(|&fact| !before.knows(fact)));
        facts.first()?;
        let notes = Some(before.with(&facts)).filter(|notes| notes != before)?;
        let leftovers = leftovers(before, &facts, &notes);
        Some(Self { rows: Vec::new(), way: way(), facts, leftovers, notes })
    }

    pub(super) fn citing(self, rows: Vec<usize>) -> Self {
        Self { rows, ..self }
    }

    /// The same step from the notes `before` it, with some facts left `unsaid`.
    pub(super) fn without(self, before: &Notes, unsaid: &[Fact]) -> Option<Self> {
        let facts = self.facts.into_iter().filter(|fact| !unsaid.contains(fact));
        Some(Self::new(before, facts, || self.way)?.citing(self.rows))
    }

    pub(super) const fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    /// Whether it settles a place, or that a color is in the code or not.
    pub(super) fn is_fruitful(&self) -> bool {
        let mut found = self.facts.iter().chain(&self.leftovers);
        found.any(|fact| matches!(fact, Fact::Is(..) | Fact::AtLeast(..) | Fact::AtMost(_, 0)))
    }

    pub(super) const fn leftovers_mut(&mut self) -> &mut Vec<Fact> {
        &mut self.leftovers
    }

    /// The indices of the rows that it rests on. There are none if the notes alone suffice. A count
    /// rests on the rows of its groups too, since it sets those side by side.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// How it follows.
    pub const fn way(&self) -> &Way {
        &self.way
    }

    /// What follows. There is at least one fact, and none was in the notes before.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The places that are then left with one color, and the colors that are left with no place.
    pub fn leftovers(&self) -> &[Fact] {
        &self.leftovers
    }

    /// The notes after it.
    pub const fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether a person can check it without a long search of their own.
    pub const fn is_short(&self) -> bool {
        !matches!(self.way, Way::Trial { codes: None, .. } | Way::RowSearch)
    }
}

/// The places and the missing colors that are settled `after` some `facts`, besides those facts.
pub(super) fn leftovers(before: &Notes, facts: &[Fact], after: &Notes) -> Vec<Fact> {
    let settled = after.places().filter_map(|it| Some(Fact::Is(it, after.color_in(it)?)));
    settled
        .chain(after.colors().map(|color| Fact::AtMost(color, 0)))
        .filter(|&fact| after.knows(fact) && !before.knows(fact) && !facts.contains(&fact))
        .collect()
}
