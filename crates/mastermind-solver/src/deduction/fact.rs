//! What can be said about the secret.

use std::ops::{BitAnd, BitOr, Sub};

use mastermind_core::{Move, Peg};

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
    /// At least so many pegs have one of these colors, of which there are two or more.
    AtLeastOf(Group, usize),
    /// At most so many pegs have one of these colors, of which there are two or more.
    AtMostOf(Group, usize),
}

impl Fact {
    /// Whether it would be true if `code` were the secret.
    pub fn holds_for(self, code: Move) -> bool {
        match self {
            Self::Is(place, color) => code.pegs().get(place) == Some(&color),
            Self::IsNot(place, color) => code.pegs().get(place) != Some(&color),
            Self::AtLeast(color, count) => copies(code, color) >= count,
            Self::AtMost(color, count) => copies(code, color) <= count,
            Self::AtLeastOf(group, count) => group.pegs_in(code) >= count,
            Self::AtMostOf(group, count) => group.pegs_in(code) <= count,
        }
    }

    /// The colors that it speaks of.
    pub fn colors(self) -> Group {
        match self {
            Self::Is(_, color) | Self::IsNot(_, color) => color.into(),
            Self::AtLeast(color, _) | Self::AtMost(color, _) => color.into(),
            Self::AtLeastOf(group, _) | Self::AtMostOf(group, _) => group,
        }
    }

    /// The place that it speaks of, unless it is a count.
    pub const fn place(self) -> Option<usize> {
        match self {
            Self::Is(place, _) | Self::IsNot(place, _) => Some(place),
            _ => None,
        }
    }

    pub(super) const fn opposite(self) -> Self {
        match self {
            Self::Is(place, color) => Self::IsNot(place, color),
            Self::IsNot(place, color) => Self::Is(place, color),
            Self::AtLeast(color, count) => Self::AtMost(color, count - 1),
            Self::AtMost(color, count) => Self::AtLeast(color, count + 1),
            Self::AtLeastOf(group, count) => Self::AtMostOf(group, count - 1),
            Self::AtMostOf(group, count) => Self::AtLeastOf(group, count + 1),
        }
    }
}

pub fn copies(code: Move, color: Peg) -> usize {
    code.pegs().iter().filter(|&&peg| peg == color).count()
}

/// Some colors whose pegs are counted together, as in "two pegs are red or white".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group(u16);

impl Group {
    /// Its colors, in order.
    pub fn colors(self) -> impl Iterator<Item = Peg> + Clone {
        Peg::ALL.into_iter().filter(move |&color| self.has(color))
    }

    /// Whether this is one of its colors.
    pub const fn has(self, color: Peg) -> bool {
        self.0 & 1 << color.index() != 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn of(code: Move) -> Self {
        code.pegs().iter().copied().collect()
    }

    pub(crate) fn only(self, keep: impl Fn(Peg) -> bool) -> Self {
        self.colors().filter(|&color| keep(color)).collect()
    }

    pub(crate) fn pegs_in(self, code: Move) -> usize {
        code.pegs().iter().filter(|&&peg| self.has(peg)).count()
    }

    pub(crate) fn at_least(self, count: usize) -> Fact {
        self.lone_color().map_or(Fact::AtLeastOf(self, count), |it| Fact::AtLeast(it, count))
    }

    pub(crate) fn at_most(self, count: usize) -> Fact {
        self.lone_color().map_or(Fact::AtMostOf(self, count), |it| Fact::AtMost(it, count))
    }

    fn lone_color(self) -> Option<Peg> {
        self.colors().next().filter(|_| self.len() == 1)
    }
}

impl From<Peg> for Group {
    fn from(color: Peg) -> Self {
        Self(1 << color.index())
    }
}

impl FromIterator<Peg> for Group {
    fn from_iter<I: IntoIterator<Item = Peg>>(colors: I) -> Self {
        colors.into_iter().fold(Self::default(), |group, color| group | color.into())
    }
}

impl BitOr for Group {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Group {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Group {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
