//! What has been worked out about the secret.

use std::iter;
use std::ops::{Range, RangeInclusive};

use mastermind_core::{Move, Peg, Rules};

/// One thing about the secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// This place has this color.
    Is(usize, Peg),
    /// This place has another color.
    IsNot(usize, Peg),
    /// The color occurs at least so many times.
    AtLeast(Peg, usize),
    /// The color occurs at most so many times.
    AtMost(Peg, usize),
}

impl Fact {
    /// Whether it would be true if `code` were the secret.
    pub fn holds_for(self, code: Move) -> bool {
        match self {
            Self::Is(place, color) => code.pegs().get(place) == Some(&color),
            Self::IsNot(place, color) => code.pegs().get(place) != Some(&color),
            Self::AtLeast(color, count) => copies(code, color) >= count,
            Self::AtMost(color, count) => copies(code, color) <= count,
        }
    }

    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Is(place, color) => Self::IsNot(place, color),
            Self::IsNot(place, color) => Self::Is(place, color),
            Self::AtLeast(color, count) => Self::AtMost(color, count - 1),
            Self::AtMost(color, count) => Self::AtLeast(color, count + 1),
        }
    }
}

pub(super) fn copies(code: Move, color: Peg) -> usize {
    code.pegs().iter().filter(|&&peg| peg == color).count()
}

/// The colors that each place can still have, and the least and the most pegs of each color.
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
}

impl Notes {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
        let most = if rules.allows_repeats_in_secret() { rules.pegs() as u8 } else { 1 };
        let mut notes = Self { rules, places: [0; _], least: [0; _], most: [0; _] };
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
        }
    }

    /// Every fact that can be stated, those that say most first.
    pub(crate) fn all_facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let (colors, pegs) = (self.colors(), self.rules.pegs());
        let each = |numbers: Range<usize>, fact: fn(usize, Peg) -> Fact| {
            let colors = colors.clone();
            numbers.flat_map(move |number| colors.clone().map(move |color| fact(number, color)))
        };
        each(0..1, |count, color| Fact::AtMost(color, count))
            .chain(each(0..pegs, Fact::Is))
            .chain(each(1..pegs + 1, |count, color| Fact::AtLeast(color, count)))
            .chain(each(0..pegs, Fact::IsNot))
            .chain(each(1..pegs, |count, color| Fact::AtMost(color, count)))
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
                return self;
            }
        }
    }

    /// With no more pegs of a color than the known pegs of the others leave room for. Between steps
    /// this is left out, since a later step would then rest on something that was never said.
    pub(crate) fn counted_up(mut self) -> Self {
        let known: usize = self.colors().map(|color| self.least(color)).sum();
        let room = self.places().len().saturating_sub(known);
        for color in self.colors().filter(|_| room > 0) {
            self.write(Fact::AtMost(color, self.least(color) + room));
        }
        self
    }

    /// A measure of what is still open.
    pub(crate) fn doubts(&self) -> usize {
        let choices: u32 = self.places.iter().map(|colors| colors.count_ones()).sum();
        choices as usize + self.colors().map(|color| self.count(color).count()).sum::<usize>()
    }

    /// Whether they plainly contradict themselves.
    pub(super) fn is_broken(&self) -> bool {
        self.places().any(|place| self.places[place] == 0)
            || self.colors().any(|color| self.count(color).is_empty())
    }

    /// The codes that they allow, unless there are over `limit` ways to fill the places.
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
        Some((0..ways).filter_map(code).filter(|&code| self.allows(code)))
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
        }
    }

    /// Makes the count of a color agree with its places. Once all its pegs are placed, or if it has
    /// none, it is struck from the other places.
    fn tidy(&mut self, color: Peg) {
        let placed = self.places().filter(|&place| self.color_in(place) == Some(color)).count();
        self.write(Fact::AtLeast(color, placed));
        self.write(Fact::AtMost(color, self.places_for(color).count()));
        if placed == self.most(color) {
            for place in self.places() {
                if self.color_in(place) != Some(color) {
                    self.write(Fact::IsNot(place, color));
                }
            }
        }
    }
}
