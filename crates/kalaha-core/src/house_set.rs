//! Some of one player's houses.

use core::{fmt, iter};

/// A set of house numbers. It is `Copy` and borrows nothing.
///
/// ```
/// use kalaha_core::{Game, Rules};
///
/// let mut game = Game::new(3, 3, Rules::default())?;
/// let before = game.valid_houses();
/// game.do_move(1)?;
/// assert!(before.contains(1));
/// assert!(game.valid_houses().iter().eq([2, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HouseSet {
    /// Bit 0 is house 1.
    bits: u16,
}

impl HouseSet {
    pub(crate) const EMPTY: Self = Self { bits: 0 };

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self { bits }
    }

    /// Whether the house is in the set.
    pub const fn contains(self, house: usize) -> bool {
        matches!(house, 1..=16) && self.bits >> (house - 1) & 1 == 1
    }

    /// How many houses there are.
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// The houses in rising order.
    #[inline]
    pub fn iter(self) -> Houses {
        Houses(self)
    }
}

impl fmt::Debug for HouseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for HouseSet {
    type Item = usize;
    type IntoIter = Houses;

    #[inline]
    fn into_iter(self) -> Houses {
        self.iter()
    }
}

/// The houses of a [`HouseSet`] in rising order.
#[derive(Clone, Debug)]
pub struct Houses(HouseSet);

impl Iterator for Houses {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0.bits;
        self.0.bits &= bits.checked_sub(1)?;
        Some(bits.trailing_zeros() as usize + 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Houses {}

impl iter::FusedIterator for Houses {}
