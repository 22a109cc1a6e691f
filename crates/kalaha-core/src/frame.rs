//! The shape of the board, without any seeds.

use crate::{BoardError, Player};

/// The ring of pits for a number of houses a side.
///
/// ```
/// use kalaha_core::{BoardFrame, Player};
///
/// let frame = BoardFrame::new(6)?;
/// let last = frame.house(Player::South, 6).unwrap();
/// assert_eq!(last.next(), frame.store(Player::South));
/// assert_eq!(last.opposite(), frame.house(Player::North, 1));
/// # Ok::<(), kalaha_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardFrame {
    houses: u8,
}

impl BoardFrame {
    /// The most houses that a side can have.
    pub const MAX_HOUSES: usize = 16;

    /// The frame with so many houses a side.
    ///
    /// # Errors
    /// If `houses` is 0 or more than [`Self::MAX_HOUSES`].
    pub const fn new(houses: usize) -> Result<Self, BoardError> {
        match houses {
            1..=Self::MAX_HOUSES => Ok(Self { houses: houses as u8 }),
            _ => Err(BoardError::Houses(houses)),
        }
    }

    /// The number of houses a side.
    pub const fn num_houses(self) -> usize {
        self.houses as usize
    }

    /// A player's house, numbered from 1 in the order of sowing.
    pub fn house(self, owner: Player, number: usize) -> Option<PitFrame> {
        let exists = (1..=self.num_houses()).contains(&number);
        exists.then(|| self.pit(owner, number as u8 - 1))
    }

    /// A player's houses in the order of sowing.
    pub fn houses(self, owner: Player) -> impl DoubleEndedIterator<Item = PitFrame> {
        (0..self.houses).map(move |place| self.pit(owner, place))
    }

    /// A player's store.
    pub const fn store(self, owner: Player) -> PitFrame {
        self.pit(owner, PitFrame::STORE)
    }

    const fn pit(self, owner: Player, place: u8) -> PitFrame {
        PitFrame { ring: self, owner, place }
    }
}

/// Where a house or store is in its [`BoardFrame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PitFrame {
    ring: BoardFrame,
    owner: Player,
    /// Counted from 0 along the owner's side, or [`Self::STORE`].
    place: u8,
}

impl PitFrame {
    /// A store's place on every board: past the longest row of houses.
    const STORE: u8 = BoardFrame::MAX_HOUSES as u8;

    /// Whose pit this is.
    pub const fn owner(self) -> Player {
        self.owner
    }

    /// Whether this is a store, and not a house.
    pub const fn is_store(self) -> bool {
        self.place == Self::STORE
    }

    /// The number of this house, or `None` for a store.
    pub fn house_number(self) -> Option<usize> {
        (!self.is_store()).then_some(self.place() + 1)
    }

    /// The following pit, counter-clockwise.
    #[must_use]
    pub const fn next(self) -> Self {
        if self.is_store() {
            self.ring.pit(self.owner.opponent(), 0)
        } else if self.place + 1 == self.ring.houses {
            self.ring.store(self.owner)
        } else {
            self.ring.pit(self.owner, self.place + 1)
        }
    }

    /// The house across the board, or `None` for a store.
    pub fn opposite(self) -> Option<Self> {
        let number = self.house_number()?;
        Some(self.ring.pit(self.owner.opponent(), self.ring.houses - number as u8))
    }

    pub(crate) const fn ring(self) -> BoardFrame {
        self.ring
    }

    pub(crate) const fn place(self) -> usize {
        self.place as usize
    }
}
