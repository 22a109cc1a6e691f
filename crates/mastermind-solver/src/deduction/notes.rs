//! What has been worked out about the secret.

use std::iter;
use std::ops::{Range, RangeInclusive};

use mastermind_core::{Move, Peg, Row, Rules};

use super::fact::{Fact, Group, copies};

/// The notes have room for so many groups.
const MOST_GROUPS: usize = 16;

/// The least and the most pegs of a group. One without colors is a free line in the notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct GroupCount {
    group: Group,
    least: u8,
    most: u8,
    /// The index of the row that it was last counted from.
    row: u32,
}

/// The colors that each place can still have, and the least and the most pegs of each color
/// and of some groups of colors.
///
/// ```
/// use mastermind_core::{Peg, Row, Rules};
/// use mastermind_solver::{Budget, Solver};
///
/// let rows = [Row::new("RRRR".parse()?, "2 0".parse()?), Row::new("RRWG".parse()?, "1 1".parse()?)];
/// let notes = Solver::new(Rules::default(), Budget::default()).notes(&rows)?;
/// assert_eq!((notes.count(Peg::Red), notes.count(Peg::Green)), (2..=2, 0..=0));
/// assert!(!notes.can_be(0, Peg::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    rules: Rules,
    /// For each place, a bit for each color that it can have.
    places: [u16; Move::MAX_PEGS],
    least: [u8; Rules::MAX_COLORS],
    most: [u8; Rules::MAX_COLORS],
    /// The free lines come last.
    groups: [GroupCount; MOST_GROUPS],
}

impl Notes {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
        let most = if rules.allows_repeats_in_secret() { rules.pegs() as u8 } else { 1 };
        let groups = [GroupCount::default(); _];
        let mut notes = Self { rules, places: [0; _], least: [0; _], most: [0; _], groups };
        notes.places[..rules.pegs()].fill((1 << rules.colors()) - 1);
        notes.most[..rules.colors()].fill(most);
        rules.never_first().map_or(notes, |peg| notes.with(&[Fact::IsNot(0, peg)]))
    }

    /// Whether this place, counted from 0, can have this color.
    pub fn can_be(&self, place: usize, color: Peg) -> bool {
        self.places.get(place).is_some_and(|colors| colors & 1 << color.index() != 0)
    }

    /// The color of this place, if it can have only one.
    pub fn color_in(&self, place: usize) -> Option<Peg> {
        let colors = self.places.get(place).filter(|colors| colors.is_power_of_two())?;
        Peg::from_index(colors.trailing_zeros() as usize)
    }

    /// How many pegs can have this color.
    pub fn count(&self, color: Peg) -> RangeInclusive<usize> {
        self.least(color)..=self.most(color)
    }

    /// The groups of colors of which more is known than their single colors tell, and how many pegs
    /// can have one of their colors.
    pub fn groups(&self) -> impl Iterator<Item = (Group, RangeInclusive<usize>)> {
        let noted = self.groups.iter().take_while(|it| !it.group.is_empty());
        noted.map(|it| (it.group, it.least.into()..=it.most.into()))
    }

    /// The secret, once every place is known.
    pub fn code(&self) -> Option<Move> {
        let pegs: Option<Vec<_>> = self.places().map(|place| self.color_in(place)).collect();
        Move::new(&pegs?).ok()
    }

    /// Whether `code` goes against nothing in these notes.
    pub fn allows(&self, code: Move) -> bool {
        code.pegs().len() == self.rules.pegs()
            && code.pegs().iter().enumerate().all(|(place, &peg)| self.can_be(place, peg))
            && self.colors().all(|color| self.count(color).contains(&copies(code, color)))
            && self.groups().all(|(group, count)| count.contains(&group.pegs_in(code)))
    }

    pub(super) const fn allows_repeats(&self) -> bool {
        self.rules.allows_repeats_in_secret()
    }

    pub(super) const fn size(&self) -> usize {
        self.rules.pegs()
    }

    pub(crate) const fn places(&self) -> Range<usize> {
        0..self.rules.pegs()
    }

    pub(crate) fn colors(&self) -> impl Iterator<Item = Peg> + Clone + use<> {
        self.rules.palette().iter().copied()
    }

    pub(super) const fn least(&self, color: Peg) -> usize {
        self.least[color.index()] as usize
    }

    pub(super) const fn most(&self, color: Peg) -> usize {
        self.most[color.index()] as usize
    }

    /// The count of one color or of a group, just as it is written down.
    pub(super) fn noted(&self, group: Group) -> RangeInclusive<usize> {
        match group.colors().next() {
            Some(color) if group.len() == 1 => self.count(color),
            _ => self.groups().find(|it| it.0 == group).map_or(0..=self.size(), |it| it.1),
        }
    }

    /// What is written down of that count: its least, unless that is none, and its most if it is exact.
    pub(crate) fn facts_of(&self, group: Group) -> impl Iterator<Item = Fact> {
        let (least, most) = self.noted(group).into_inner();
        let at_least = (least > 0).then(|| group.at_least(least));
        at_least.into_iter().chain((least == most).then(|| group.at_most(most)))
    }

    /// How many pegs can have one of these colors: as it is noted, or as is plain from the single
    /// colors and from one smaller group.
    pub fn count_of(&self, group: Group) -> RangeInclusive<usize> {
        let noted = self.noted(group);
        let plain = if group.len() == 1 { noted.clone() } else { self.plain_count_of(group) };
        *noted.start().max(plain.start())..=*noted.end().min(plain.end())
    }

    fn plain_count_of(&self, group: Group) -> RangeInclusive<usize> {
        let sum = |group: Group| {
            let counts = group.colors().map(|color| self.count(color));
            counts.fold((0, 0), |sum, count| (sum.0 + count.start(), sum.1 + count.end()))
        };
        let (mut least, mut most) = sum(group);
        let outside = sum(Group::from_iter(self.colors()) - group);
        least = least.max(self.size().saturating_sub(outside.1));
        most = most.min(self.size().saturating_sub(outside.0));
        for (part, count) in self.groups().filter(|it| it.0 != group && it.0.is_within(group)) {
            let others = sum(group - part);
            (least, most) = (least.max(count.start() + others.0), most.min(count.end() + others.1));
        }
        least..=most
    }

    pub(super) fn places_for(&self, color: Peg) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.can_be(place, color))
    }

    /// So many pegs of each color as `count` says.
    pub(super) fn pegs(&self, count: impl Fn(Peg) -> usize) -> Vec<Peg> {
        self.colors().flat_map(|color| iter::repeat_n(color, count(color))).collect()
    }

    pub(crate) fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(place, color) => self.color_in(place) == Some(color),
            Fact::IsNot(place, color) => !self.can_be(place, color),
            Fact::AtLeast(color, count) => self.least(color) >= count,
            Fact::AtMost(color, count) => self.most(color) <= count,
            Fact::AtLeastOf(group, count) => *self.count_of(group).start() >= count,
            Fact::AtMostOf(group, count) => *self.count_of(group).end() <= count,
        }
    }

    /// Whether they say all that the `other` notes say.
    pub(crate) fn cover(&self, other: &Self) -> bool {
        let singles = other.colors().map(|color| (color.into(), other.count(color)));
        self.places().all(|place| self.places[place] & !other.places[place] == 0)
            && singles.chain(other.groups()).all(|(group, count)| {
                self.knows(group.at_least(*count.start()))
                    && self.knows(group.at_most(*count.end()))
            })
    }

    /// Every fact that can be stated of one color, those that say most first.
    pub(crate) fn all_facts(&self) -> Vec<Fact> {
        let (mut facts, pegs) = (Vec::new(), self.rules.pegs());
        let mut add = |numbers: Range<usize>, fact: fn(usize, Peg) -> Fact| {
            for number in numbers {
                facts.extend(self.colors().map(|color| fact(number, color)));
            }
        };
        add(0..1, |count, color| Fact::AtMost(color, count));
        add(0..pegs, Fact::Is);
        add(1..pegs + 1, |count, color| Fact::AtLeast(color, count));
        add(0..pegs, Fact::IsNot);
        add(1..pegs, |count, color| Fact::AtMost(color, count));
        facts
    }

    /// These notes with more `facts`, and with what then goes without saying.
    pub(super) fn with(mut self, facts: &[Fact]) -> Self {
        for &fact in facts {
            self.write(fact);
        }
        loop {
            let before = self;
            self.colors().for_each(|color| self.tidy(color));
            if self == before {
                break;
            }
        }
        let written = self;
        self.retain_groups(|group| written.count_of(group) != written.plain_count_of(group));
        self
    }

    /// With no more pegs of a color than there is room for: in its places, in its groups, and beside
    /// the known pegs of the others. Between steps this is left out, since a later step would then
    /// rest on something that was never said.
    pub(crate) fn counted_up(mut self) -> Self {
        let wholes = self.groups().map(|(group, count)| (group, *count.end()));
        for (group, most) in Vec::from_iter(wholes.chain([(self.colors().collect(), self.size())]))
        {
            let room = most.saturating_sub(group.colors().map(|color| self.least(color)).sum());
            for color in group.colors().filter(|_| room > 0) {
                let most = self.places_for(color).count().min(self.least(color) + room);
                self.write(Fact::AtMost(color, most));
            }
        }
        self
    }

    /// [Counted up](Self::counted_up), and with only the groups that are worth keeping in mind for
    /// their own sake: two colors whose count is exact, or all that may be right in one of the `rows`.
    pub(crate) fn summed_up(self, rows: &[Row]) -> Self {
        let left_in = |row: &Row| Group::of(row.guess()).only(|color| self.most(color) > 0);
        let is_a_row = |group| rows.iter().any(|row| left_in(row) == group);
        let mut notes = self.counted_up();
        notes.retain_groups(|group| match (group.len(), self.noted(group).count()) {
            (2, 1) => true,
            (2, _) | (3, 1) => is_a_row(group),
            _ => false,
        });
        notes
    }

    /// The index of the row that a noted group was counted from.
    pub(super) fn row_of(&self, group: Group) -> Option<usize> {
        self.groups.iter().find(|it| it.group == group).map(|it| it.row as usize)
    }

    pub(super) fn set_row_of(&mut self, group: Group, row: usize) {
        self.groups.iter_mut().filter(|it| it.group == group).for_each(|it| it.row = row as u32);
    }

    fn retain_groups(&mut self, keep: impl Fn(Group) -> bool) {
        let all = std::mem::take(&mut self.groups);
        let kept = all.into_iter().filter(|it| !it.group.is_empty() && keep(it.group));
        self.groups.iter_mut().zip(kept).for_each(|(line, count)| *line = count);
    }

    /// A measure of what is still open.
    pub(crate) fn doubts(&self) -> usize {
        let choices: u32 = self.places.iter().map(|colors| colors.count_ones()).sum();
        choices as usize + self.colors().map(|color| self.count(color).count()).sum::<usize>()
    }

    /// Whether they plainly contradict themselves.
    pub(super) fn is_broken(&self) -> bool {
        self.places().any(|place| self.places[place] == 0)
            || self
                .colors()
                .any(|it| self.least(it) > self.most(it).min(self.places_for(it).count()))
    }

    /// The codes that their places and single colors allow, unless there are over `limit` ways to fill the places.
    pub(super) fn codes(&self, limit: u64) -> Option<impl Iterator<Item = Move>> {
        let choices = |place: usize| u64::from(self.places[place].count_ones());
        let ways =
            Some(self.places().map(choices).product()).filter(|&ways: &u64| ways <= limit)?;
        let code = move |mut way: u64| {
            let mut pegs = [Peg::Red; Move::MAX_PEGS];
            for place in self.places().rev() {
                let mut colors = self.colors().filter(|&color| self.can_be(place, color));
                pegs[place] = colors.nth((way % choices(place)) as usize)?;
                way /= choices(place);
            }
            Move::new(&pegs[self.places()]).ok()
        };
        let singles = Self { groups: Default::default(), ..*self };
        Some((0..ways).filter_map(code).filter(move |&code| singles.allows(code)))
    }

    fn write(&mut self, fact: Fact) {
        match fact {
            Fact::Is(place, color) => self.places[place] &= 1 << color.index(),
            Fact::IsNot(place, color) => self.places[place] &= !(1 << color.index()),
            Fact::AtLeast(color, count) => {
                self.least[color.index()] = self.least(color).max(count) as u8;
            }
            Fact::AtMost(color, count) => {
                self.most[color.index()] = self.most(color).min(count) as u8;
            }
            Fact::AtLeastOf(group, count) => self.write_group(group, count..=self.size()),
            Fact::AtMostOf(group, count) => self.write_group(group, 0..=count),
        }
    }

    /// A new group is left out if there is no room for it.
    fn write_group(&mut self, group: Group, count: RangeInclusive<usize>) {
        let noted = self.noted(group);
        let (least, most) = (*noted.start().max(count.start()), *noted.end().min(count.end()));
        if let Some(line) =
            self.groups.iter_mut().find(|it| it.group == group || it.group.is_empty())
        {
            *line = GroupCount { group, least: least as u8, most: most as u8, ..*line };
        }
    }

    /// A color occurs as often as it is placed, and no more if no other place is left for it. Once
    /// all its pegs are placed, or if it has none, it is struck from the other places.
    fn tidy(&mut self, color: Peg) {
        let placed = self.places().filter(|&place| self.color_in(place) == Some(color)).count();
        self.write(Fact::AtLeast(color, placed));
        if placed == self.places_for(color).count() {
            self.write(Fact::AtMost(color, placed));
        }
        if placed == self.most(color) {
            for place in self.places() {
                if self.color_in(place) != Some(color) {
                    self.write(Fact::IsNot(place, color));
                }
            }
        }
    }
}
