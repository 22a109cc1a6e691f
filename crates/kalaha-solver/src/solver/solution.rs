//! What a search has found.

use std::ops::RangeInclusive;

/// The value of a position and how to play it.
///
/// Every value is the final margin of the player to move, stores included, under best play by both.
/// Under the pie rule it is that person's on whichever side they finish, and a house may be
/// [`Game::SWAP`](kalaha_core::Game::SWAP).
///
/// ```
/// use kalaha_core::{Game, Rules};
/// use kalaha_solver::{Budget, Control, Solver};
///
/// // Far too little work to prove that the usual game is won by 8.
/// let mut solver = Solver::new(Budget::default().with_nodes(10_000));
/// let solution = solver.solve(&Game::new(6, 4, Rules::default())?, Control::default())?;
/// assert!(!solution.is_exact());
/// assert!(solution.bounds().contains(&8));
/// assert!(solution.bounds().contains(&solution.value()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) value: i32,
    pub(crate) bounds: RangeInclusive<i32>,
    pub(crate) exact: bool,
    pub(crate) line: Vec<usize>,
    pub(crate) houses: Vec<HouseValue>,
    pub(crate) nodes: u64,
    /// The work that it took, as a budget counts it.
    pub(crate) work: u64,
    pub(crate) checkpoint_revision: Option<u16>,
}

impl Solution {
    /// The final margin of the player to move.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// The margins that are still possible by what is proved. They include the value.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        self.bounds.clone()
    }

    /// Whether the value, the best move and the line are proved. If not, they are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The house to play, or `None` if the game is over.
    pub fn best(&self) -> Option<usize> {
        self.line.first().copied()
    }

    /// Best play by both to the end of the game if the solution is exact; else at least its first turn.
    pub fn line(&self) -> &[usize] {
        &self.line
    }

    /// The legal houses, the best first. Only [`solve_all`](crate::Solver::solve_all) fills it.
    pub fn houses(&self) -> &[HouseValue] {
        &self.houses
    }

    /// How one of the [`houses`](Self::houses) compares with the best one.
    ///
    /// ```
    /// use kalaha_core::{Game, Rules};
    /// use kalaha_solver::{Budget, Control, Loss, Solver};
    ///
    /// let game = Game::new(4, 3, Rules::default())?;
    /// let solution = Solver::new(Budget::default()).solve_all(&game, Control::default())?;
    /// let [best, .., worst] = solution.houses() else { panic!("the start has four moves") };
    /// assert_eq!(solution.loss(best), Loss::Best);
    /// assert_eq!(solution.loss(worst), Loss::Seeds(best.value() - worst.value()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn loss(&self, house: &HouseValue) -> Loss {
        let best = self.houses.first();
        let best_at_least = *best.map_or(&self.bounds, |best| &best.bounds).start();
        let at_most = *house.bounds.end();
        if !house.exact && at_most < best_at_least {
            Loss::AtLeast(self.value - at_most)
        } else if house.value != self.value {
            Loss::Seeds(self.value - house.value)
        } else if house.exact || best == Some(house) {
            Loss::Best
        } else {
            Loss::SeemsAsGood
        }
    }

    /// The positions that were searched for this solution.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// If it rests on a checkpoint, the [revision](crate::Checkpoint::revision) of that.
    pub fn checkpoint_revision(&self) -> Option<u16> {
        self.checkpoint_revision
    }
}

/// What playing one house is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseValue {
    pub(crate) house: usize,
    pub(crate) value: i32,
    pub(crate) bounds: RangeInclusive<i32>,
    pub(crate) exact: bool,
    pub(crate) chain: Vec<usize>,
}

impl HouseValue {
    /// The house, counted from 1 in the order of sowing.
    pub fn house(&self) -> usize {
        self.house
    }

    /// The final margin of the player who plays it.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// The margins that are still possible by what is proved. They include the value.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        self.bounds.clone()
    }

    /// Whether the value is proved. If not, it is an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// This house, and the best moves of the extra turns that follow it.
    pub fn chain(&self) -> &[usize] {
        &self.chain
    }
}

/// What a house gives away against the best one, from [`Solution::loss`].
///
/// Seeds are counted down from the [value](Solution::value) of the solution, so their number is
/// an estimate whenever that value is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It is the first of the houses, or its value is proved and equals that of the first.
    Best,
    /// Its value equals that of the first house, but is only an estimate.
    SeemsAsGood,
    /// Its value, proved or estimated, is lower by so many seeds.
    Seeds(i32),
    /// Its value is an estimate, but it is proved to be worse than the first house. Even the upper
    /// end of its [bounds](HouseValue::bounds) is lower by so many seeds.
    AtLeast(i32),
}
