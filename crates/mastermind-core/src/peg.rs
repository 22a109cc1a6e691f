//! The ten colors and their names.

use core::{fmt, str::FromStr};

use crate::ParseError;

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
        b"RWGBYKOPCM"[self.index()] as char
    }

    /// The digit that stands for this color.
    pub const fn digit(self) -> char {
        b"1234567890"[self.index()] as char
    }

    /// The color's name in lower case.
    pub const fn name(self) -> &'static str {
        ["red", "white", "green", "blue", "yellow", "black", "orange", "purple", "cyan", "magenta"]
            [self.index()]
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        Self::ALL.into_iter().find(|peg| [peg.letter(), peg.digit()].contains(&symbol))
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Reads a name, a letter or a digit, in any letter case.
impl FromStr for Peg {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let peg = match text.parse() {
            Ok(symbol) => Self::from_symbol(symbol),
            Err(_) => Self::ALL.into_iter().find(|peg| peg.name().eq_ignore_ascii_case(text)),
        };
        peg.ok_or_else(|| ParseError::NotAColor(text.into()))
    }
}
