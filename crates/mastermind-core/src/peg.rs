//! The ten colors and their names.

use core::fmt;

/// The name, letter and digit of each color, in order.
const COLORS: [(&str, char, char); 10] = [
    ("red", 'R', '1'),
    ("white", 'W', '2'),
    ("green", 'G', '3'),
    ("blue", 'B', '4'),
    ("yellow", 'Y', '5'),
    ("black", 'K', '6'),
    ("orange", 'O', '7'),
    ("purple", 'P', '8'),
    ("cyan", 'C', '9'),
    ("magenta", 'M', '0'),
];

/// One colored peg. A game with `n` colors uses the first `n`.
///
/// ```
/// use mastermind_core::Peg;
///
/// assert_eq!("k".parse(), Ok(Peg::Black));
/// assert_eq!((Peg::Black.letter(), Peg::Black.digit(), Peg::Black.name()), ('K', '6', "black"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Peg {
    /// `R` or `1`.
    Red,
    /// `W` or `2`.
    White,
    /// `G` or `3`.
    Green,
    /// `B` or `4`.
    Blue,
    /// `Y` or `5`.
    Yellow,
    /// `K` or `6`.
    Black,
    /// `O` or `7`.
    Orange,
    /// `P` or `8`.
    Purple,
    /// `C` or `9`.
    Cyan,
    /// `M` or `0`.
    Magenta,
}

impl Peg {
    /// Every color, in order.
    pub const ALL: [Self; 10] = [
        Self::Red,
        Self::White,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Black,
        Self::Orange,
        Self::Purple,
        Self::Cyan,
        Self::Magenta,
    ];

    /// The color at this place of [`Self::ALL`].
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// This color's place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The capital letter that stands for this color.
    pub const fn letter(self) -> char {
        COLORS[self.index()].1
    }

    /// The digit that stands for this color.
    pub const fn digit(self) -> char {
        COLORS[self.index()].2
    }

    /// The color's name in lower case.
    pub const fn name(self) -> &'static str {
        COLORS[self.index()].0
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
