//! The seeds in the frame, and the two ways in which they move.

use crate::{BoardError, BoardFrame, HouseSet, PitFrame, Player, Sowing};

/// A house or store with the seeds in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit {
    frame: PitFrame,
    seeds: u16,
}

impl Pit {
    /// Where the pit is.
    pub const fn frame(self) -> PitFrame {
        self.frame
    }

    /// How many seeds it holds.
    pub const fn seeds(self) -> u16 {
        self.seeds
    }
}

/// The seeds in every pit. A board knows nothing of turns: that is [`Game`](crate::Game)'s job.
///
/// ```
/// use kalaha_core::{Board, Player, Sowing};
///
/// let mut board = Board::new(3, 2)?;
/// let house = board.frame().house(Player::South, 2).unwrap();
/// let last = board.sow(house, Sowing::Single).unwrap();
/// assert!(last.frame().is_store());
/// assert_eq!(board.houses(Player::South), [2, 0, 3]);
/// # Ok::<(), kalaha_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    frame: BoardFrame,
    /// Each player's houses, then their store in the last place. The places between stay 0.
    sides: [[u16; BoardFrame::MAX_HOUSES + 1]; 2],
}

impl Board {
    /// The most seeds that a house can start with.
    pub const MAX_START_SEEDS: u16 = 99;
    /// The most seeds that a board can hold, stores included.
    pub const MAX_SEEDS: u16 = 9999;

    /// The board at the start of a game: `seeds` in each of `houses` houses a side.
    ///
    /// # Errors
    /// If either number is 0 or past its limit.
    pub fn new(houses: usize, seeds: u16) -> Result<Self, BoardError> {
        let frame = BoardFrame::new(houses)?;
        if !(1..=Self::MAX_START_SEEDS).contains(&seeds) {
            return Err(BoardError::StartSeeds(seeds));
        }
        let side = &[seeds; BoardFrame::MAX_HOUSES][..frame.num_houses()];
        Self::from_pits([0, 0], side, side)
    }

    /// A board with these stores (South's first) and houses (in the order of sowing).
    ///
    /// # Errors
    /// If the sides differ in length, or the houses or seeds are past their limits.
    pub fn from_pits(stores: [u16; 2], south: &[u16], north: &[u16]) -> Result<Self, BoardError> {
        let houses = south.len();
        if houses != north.len() {
            return Err(BoardError::UnequalSides { south: houses, north: north.len() });
        }
        let mut board = Self { frame: BoardFrame::new(houses)?, sides: Default::default() };
        for ((side, row), store) in board.sides.iter_mut().zip([south, north]).zip(stores) {
            side[..houses].copy_from_slice(row);
            side[BoardFrame::MAX_HOUSES] = store;
        }
        let seeds: u32 = board.pits().map(|pit| u32::from(pit.seeds)).sum();
        if seeds > Self::MAX_SEEDS.into() {
            return Err(BoardError::TooManySeeds);
        }
        Ok(board)
    }

    /// The shape of this board.
    pub const fn frame(&self) -> BoardFrame {
        self.frame
    }

    /// The number of houses a side.
    pub const fn num_houses(&self) -> usize {
        self.frame.num_houses()
    }

    /// The seeds in each of a player's houses, in the order of sowing.
    #[inline]
    pub fn houses(&self, owner: Player) -> &[u16] {
        &self.sides[owner as usize][..self.num_houses()]
    }

    /// The seeds in a player's store.
    pub fn store(&self, owner: Player) -> u16 {
        self.own_pit(self.frame.store(owner)).seeds
    }

    /// The board as it looks from the other side: South has North's seeds, and North South's.
    #[must_use]
    pub const fn turned(self) -> Self {
        let [south, north] = self.sides;
        Self { sides: [north, south], ..self }
    }

    /// The pit at `frame`, or `None` if that belongs to a board of another size.
    pub fn pit(&self, frame: PitFrame) -> Option<Pit> {
        (frame.ring() == self.frame).then(|| self.own_pit(frame))
    }

    /// Every pit in the order of sowing, from South's first house to North's store.
    pub fn pits(&self) -> impl Iterator<Item = Pit> {
        let side = |owner| self.frame.houses(owner).chain([self.frame.store(owner)]);
        Player::ALL.into_iter().flat_map(side).map(|frame| self.own_pit(frame))
    }

    /// Sows a house for its owner, and returns the pit in which the last seed fell.
    ///
    /// Does nothing and returns `None` unless `house` is a house of this board with seeds.
    pub fn sow(&mut self, house: PitFrame, sowing: Sowing) -> Option<Pit> {
        self.sow_counting_relays(house, sowing).map(|(last, _)| last)
    }

    pub(crate) fn sow_counting_relays(
        &mut self,
        house: PitFrame,
        sowing: Sowing,
    ) -> Option<(Pit, u32)> {
        if self.pit(house)?.seeds == 0 || house.is_store() {
            return None;
        }
        let mover = house.owner();
        let (mut last, mut relays) = (self.sow_once(house, mover), 0);
        // A relay must end, since every lap leaves a seed in the mover's store.
        while sowing.relays() && !last.frame.is_store() && last.seeds > 1 {
            last = self.sow_once(last.frame, mover);
            relays += 1;
        }
        Some((last, relays))
    }

    /// Moves the seeds of `house` and of the house opposite to the store of its owner, and
    /// returns how many they were.
    ///
    /// Does nothing and returns `None` unless `house` is a house of this board.
    pub fn capture(&mut self, house: PitFrame) -> Option<u16> {
        let opposite = self.pit(house)?.frame.opposite()?;
        let seeds = self.lift(house) + self.lift(opposite);
        *self.seeds_mut(self.frame.store(house.owner())) += seeds;
        Some(seeds)
    }

    /// Whether all of a player's houses are empty.
    pub(crate) fn is_bare(&self, owner: Player) -> bool {
        self.longest_row(owner) == [0; BoardFrame::MAX_HOUSES]
    }

    /// The houses of a player that hold seeds.
    pub(crate) fn filled_houses(&self, owner: Player) -> HouseSet {
        HouseSet::marked(self.longest_row(owner).iter().map(|&seeds| seeds > 0))
    }

    /// A player's houses and the empty places after them. A row of a fixed length is looked at
    /// all at once, where one of the board's own length takes a loop.
    fn longest_row(&self, owner: Player) -> &[u16] {
        &self.sides[owner as usize][..BoardFrame::MAX_HOUSES]
    }

    /// Moves the seeds of every house to the store of its side.
    pub(crate) fn sweep(&mut self) {
        for owner in Player::ALL {
            let seeds: u16 = self.frame.houses(owner).map(|house| self.lift(house)).sum();
            *self.seeds_mut(self.frame.store(owner)) += seeds;
        }
    }

    fn sow_once(&mut self, house: PitFrame, mover: Player) -> Pit {
        let skipped = self.frame.store(mover.opponent());
        let mut pit = house;
        for _ in 0..self.lift(house) {
            pit = pit.next();
            if pit == skipped {
                pit = pit.next();
            }
            *self.seeds_mut(pit) += 1;
        }
        self.own_pit(pit)
    }

    fn lift(&mut self, pit: PitFrame) -> u16 {
        core::mem::take(self.seeds_mut(pit))
    }

    fn own_pit(&self, frame: PitFrame) -> Pit {
        let seeds = self.sides[frame.owner() as usize][frame.place()];
        Pit { frame, seeds }
    }

    fn seeds_mut(&mut self, pit: PitFrame) -> &mut u16 {
        &mut self.sides[pit.owner() as usize][pit.place()]
    }
}
