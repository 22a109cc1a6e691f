//! Counting groups of colors: if so many pegs of a whole are known, the rest have the other colors.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use mastermind_core::{Peg, Row};

use super::fact::{Fact, Group, copies};
use super::notes::Notes;
use super::step::{FEW, Step, Way};

/// What is shared out among colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whole {
    /// The pegs of the code.
    Code,
    /// The pegs of a group that is in the notes.
    Group(Group),
    /// The chits of the row with this index.
    Row(usize),
}

/// One count: the `whole`, less what its other colors take, is left for the `rest`. Those others
/// are counted by the `groups`, and else one by one.
#[derive(Clone)]
pub struct Count {
    whole: Whole,
    groups: Vec<Group>,
    rest: Group,
}

impl Count {
    /// Every count that a person might try, those with the fewest groups first.
    pub fn all(notes: &Notes, rows: &[Row]) -> Vec<Self> {
        let wholes = ((0..rows.len()).map(Whole::Row))
            .chain(notes.groups().map(|(group, _)| Whole::Group(group)))
            .chain([Whole::Code]);
        let (choices, mut counts) = (disjoint_groups(notes), Vec::new());
        for tally in wholes.filter_map(|whole| Tally::new(whole, notes, rows)) {
            let open = tally.colors.only(|color| !is_exact(&tally.share_of_color(color)));
            let is_part = |&group: &Group| !(group & open).is_empty() && !open.is_within(group);
            for groups in choices.iter().filter(|groups| groups.iter().all(is_part)) {
                let others = groups.iter().fold(open, |others, &group| others - group);
                let unseen = others.only(|color| notes.least(color) == 0);
                let mut rests = vec![others, unseen];
                rests.extend(others.colors().map(Group::from));
                rests.retain(|rest| !rest.is_empty());
                rests.dedup();
                let count = |rest| Self { whole: tally.whole, groups: groups.clone(), rest };
                counts.extend(rests.into_iter().map(count));
            }
        }
        counts.sort_by_key(|count| (count.groups.len(), count.rest.len()));
        counts
    }

    pub fn apply(&self, notes: &Notes, rows: &[Row]) -> Option<Step> {
        let (tally, rest) = (Tally::new(self.whole, notes, rows)?, self.rest);
        let (least, most) = self.new_bounds(&tally)?;
        let at_least = least.map(|count| rest.at_least(count));
        let at_most = most.map(|count| rest.at_most(count));
        if !self.is_worth_a_note(notes, at_least, at_most) {
            return None;
        }

        let left = least.unwrap_or(0)..=most.unwrap_or(usize::MAX);
        let mut known = tally.premises(self.parts(&tally), rest, &left);
        let each_color =
            |fact: fn(Peg, usize) -> Fact| rest.colors().map(move |it| fact(it, notes.most(it)));
        let facts = if most == Some(0) {
            rest.colors().map(|color| Fact::AtMost(color, 0)).collect()
        } else if least == Some(rest.colors().map(|color| notes.most(color)).sum()) {
            known.extend(each_color(Fact::AtMost).filter(|_| notes.allows_repeats()));
            each_color(Fact::AtLeast).collect()
        } else {
            Vec::from_iter(at_least.into_iter().chain(at_most))
        };

        let cited = self.rows(notes, &left);
        let way = || Way::Count { whole: self.whole, total: tally.total, known, rest, left };
        let mut step = Step::new(notes, facts, way)?;
        step.notes_mut().set_row_of(rest, *cited.first()?);
        Some(step.citing(BTreeSet::from_iter(cited).into_iter().collect()))
    }

    /// The groups, and the single colors that are neither in those nor in the rest.
    fn parts(&self, tally: &Tally) -> impl Iterator<Item = Group> {
        let singles =
            self.groups.iter().fold(tally.colors - self.rest, |left, &group| left - group);
        self.groups.iter().copied().chain(singles.colors().map(Group::from))
    }

    /// The least and the most pegs of the rest, each if it is news.
    fn new_bounds(&self, tally: &Tally) -> Option<(Option<usize>, Option<usize>)> {
        let shares = self.parts(tally).map(|part| tally.share_of(part));
        let taken = shares.fold((0, 0), |sum, it| (sum.0 + it.start(), sum.1 + it.end()));
        let least = tally.total.start().saturating_sub(taken.1);
        let most = tally.total.end().checked_sub(taken.0)?;
        let known = tally.notes.count_of(self.rest);
        let limits_pegs = most < tally.first_surplus(self.rest);
        Some((
            (least > *known.start()).then_some(least),
            (most < *known.end() && limits_pegs).then_some(most),
        ))
    }

    /// The row of the whole, and then those of the groups. The rest is among those if it keeps an
    /// earlier bound beside what is `left` for it. The notes of single colors need no row.
    fn rows(&self, notes: &Notes, left: &RangeInclusive<usize>) -> Vec<usize> {
        let own = match self.whole {
            Whole::Row(index) => Some(index),
            Whole::Group(group) => notes.row_of(group),
            Whole::Code => None,
        };
        let (least, most) = notes.noted(self.rest).into_inner();
        let keeps_a_bound = least > *left.start() || most < notes.size().min(*left.end());
        let groups =
            keeps_a_bound.then_some(self.rest).into_iter().chain(self.groups.iter().copied());
        own.into_iter().chain(groups.filter_map(|group| notes.row_of(group))).collect()
    }

    /// Nearly any sum can be bounded somehow. A person notes only what one row or one group says by
    /// itself, that one or two colors are there, and what is exact, but for the many colors that a
    /// group merely leaves over.
    fn is_worth_a_note(
        &self,
        notes: &Notes,
        at_least: Option<Fact>,
        at_most: Option<Fact>,
    ) -> bool {
        let facts = Vec::from_iter(at_least.into_iter().chain(at_most));
        let is_plain = self.groups.is_empty() && self.whole != Whole::Code;
        let is_at_hand = self.whole != Whole::Code
            || self.rest.len() <= FEW
            || at_most == Some(self.rest.at_most(0))
            || notes.groups().any(|(group, _)| group == self.rest);
        !facts.is_empty()
            && (is_plain
                || (at_least.is_some() && self.rest.len() <= 2)
                || (is_at_hand && is_exact(&notes.with(&facts).count_of(self.rest))))
    }
}

/// A whole, in the light of the notes.
struct Tally<'a> {
    whole: Whole,
    notes: &'a Notes,
    /// If the whole is a row's chits.
    row: Option<Row>,
    colors: Group,
    total: RangeInclusive<usize>,
}

impl<'a> Tally<'a> {
    fn new(whole: Whole, notes: &'a Notes, rows: &[Row]) -> Option<Self> {
        let (row, colors, total) = match whole {
            Whole::Code => (None, notes.colors().collect(), notes.size()..=notes.size()),
            Whole::Group(group) => (None, group, notes.groups().find(|it| it.0 == group)?.1),
            Whole::Row(index) => {
                let (row, chits) = (rows[index], rows[index].response().chits().count());
                (Some(row), Group::of(row.guess()), chits..=chits)
            }
        };
        Some(Self { whole, notes, row, colors, total })
    }

    /// The most that these colors could take of the whole, were nothing known.
    fn capacity(&self, part: Group) -> usize {
        self.row.map_or(self.notes.size(), |row| part.pegs_in(row.guess()))
    }

    /// From this share on, the `part` may have more pegs in the code than it has chits in the row.
    fn first_surplus(&self, part: Group) -> usize {
        let Some(row) = self.row else { return usize::MAX };
        let in_row = part.colors().map(|color| (color, copies(row.guess(), color)));
        let outnumbered = in_row.filter(|&(color, copies)| self.notes.most(color) > copies);
        outnumbered.map(|(_, copies)| copies).min().unwrap_or(usize::MAX)
    }

    /// How much of the whole these colors take.
    fn share_of(&self, part: Group) -> RangeInclusive<usize> {
        let (least, most) = self.notes.noted(part).into_inner();
        let least = if part.is_within(self.colors) { least } else { 0 };
        least.min(self.first_surplus(part))..=most.min(self.capacity(part))
    }

    /// What has to be known of the other `parts`, and of the `rest`, for so much to be `left` for it.
    fn premises(
        &self,
        parts: impl Iterator<Item = Group>,
        rest: Group,
        left: &RangeInclusive<usize>,
    ) -> Vec<Fact> {
        let (notes, mut known) = (self.notes, Vec::new());
        let (has_least, has_most) = (*left.start() > 0, *left.end() < usize::MAX);
        for part in parts {
            let (share, count) = (self.share_of(part), notes.noted(part));
            let is_limited = has_least && *share.end() < self.capacity(part);
            let is_present = has_most && *share.start() > 0;
            if (is_limited || is_present) && is_exact(&count) {
                known.extend(notes.facts_of(part));
            } else {
                known.extend(is_present.then(|| part.at_least(*count.start())));
                known.extend(is_limited.then(|| part.at_most(*count.end())));
            }
            if is_present {
                known.extend(self.without_surplus(part, *share.start()));
            }
        }
        if has_most {
            known.extend(self.without_surplus(rest, left.end() + 1));
        }
        known
    }

    /// The facts by which the colors of `part` have no surplus below this `share`.
    fn without_surplus(&self, part: Group, share: usize) -> impl Iterator<Item = Fact> {
        let might_have_one = self.row.is_some() && self.notes.allows_repeats();
        let scarce = part.only(|color| might_have_one && self.capacity(color.into()) < share);
        scarce.colors().map(|color| Fact::AtMost(color, self.notes.most(color)))
    }

    fn share_of_color(&self, color: Peg) -> RangeInclusive<usize> {
        self.share_of(color.into())
    }
}

/// Every choice of a few noted groups that have no color in common.
fn disjoint_groups(notes: &Notes) -> Vec<Vec<Group>> {
    let mut choices = vec![Vec::new()];
    for (group, _) in notes.groups() {
        let has_room = |choice: &&Vec<Group>| {
            choice.len() < FEW && choice.iter().all(|&other| (other & group).is_empty())
        };
        let longer = choices.iter().filter(has_room).map(|choice| [choice, &[group][..]].concat());
        choices.extend(Vec::from_iter(longer));
    }
    choices
}

fn is_exact(count: &RangeInclusive<usize>) -> bool {
    count.start() == count.end()
}

/// If some rows have more chits than the code has pegs for, a peg earns a chit in several of them.
/// So it has a color that they share.
pub fn overlap(notes: &Notes, rows: &[Row], cited: &[usize]) -> Option<Step> {
    let rows = || cited.iter().map(|&index| rows[index]);
    let rows_with = |color| rows().filter(|row| row.guess().pegs().contains(&color)).count();
    let chits: usize = rows().map(|row| row.response().chits().count()).sum();
    let outside = |color| if rows_with(color) == 0 { notes.least(color) } else { 0 };
    let excess = (chits + notes.colors().map(outside).sum::<usize>()).checked_sub(notes.size())?;
    let shared =
        Group::from_iter(notes.colors().filter(|&it| notes.most(it) > 0 && rows_with(it) > 1));
    let further_rows = shared.colors().map(rows_with).max().filter(|_| shared.len() == 1)? - 1;
    let fact = shared.at_least(excess.div_ceil(further_rows));
    Some(Step::new(notes, [fact], || Way::Overlap(notes.pegs(outside)))?.citing(cited.to_vec()))
}
