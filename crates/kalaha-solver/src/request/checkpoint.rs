//! Checkpoints: the part of a solver's knowledge that took most work to prove.

use std::fmt;

use kalaha_core::Rules;

use super::Bounds;

/// A [`Fact`] in bytes: eight for the position's number, and one each for its bounds and its work.
pub(crate) type Record = [u8; 11];

/// What is proved of one position, which is named by its number in the ranking of all positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fact {
    pub number: u64,
    pub bounds: Bounds,
    /// The binary digits in the count of nodes that it took to prove.
    pub work: u8,
}

impl Fact {
    pub const MOST_WORK: u8 = 63;

    fn to_record(self) -> Record {
        let [a, b, c, d, e, f, g, h] = self.number.to_le_bytes();
        [a, b, c, d, e, f, g, h, self.bounds.lower as u8, self.bounds.upper as u8, self.work]
    }

    fn from_record(&[number @ .., lower, upper, work]: &Record) -> Self {
        let bounds = Bounds { lower: lower.into(), upper: upper.into() };
        Self { number: u64::from_le_bytes(number), bounds, work }
    }
}

/// What a long search has proved, so that a later search can continue from there.
///
/// It holds the bounds of the half million positions that took most work, in 6 MB at most. What
/// it leaves out is quickly proved again. It serves any position with the same houses and rules.
///
/// ```
/// use kalaha_core::{Game, Rules};
/// use kalaha_solver::{Budget, Checkpoint, Control, Solver};
///
/// let game = Game::new(6, 3, Rules::default())?;
/// let mut solver = Solver::new(Budget::default().with_nodes(50_000));
/// assert!(!solver.solve(&game, Control::default())?.is_exact());
/// let mut file = Vec::new();
/// solver.checkpoint().expect("it has searched").write_to(&mut file)?;
///
/// let checkpoint = Checkpoint::read_from(file.as_slice())?;
/// let mut solver = Solver::new(Budget::default()).with_checkpoint(checkpoint);
/// assert_eq!(solver.solve(&game, Control::default())?.value(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Checkpoint {
    pub(crate) houses: usize,
    pub(crate) rules: Rules,
    pub(crate) revision: u16,
    pub(crate) records: Vec<Record>,
}

impl Checkpoint {
    /// The revision of this release's proof. It goes up with each correction of a fault that could
    /// have put a false bound into a checkpoint.
    pub const REVISION: u16 = 1;

    pub(crate) const MOST_FACTS: usize = 1 << 19;

    /// `facts` are no more than `most`. Their memory is taken at once, since a list that grows
    /// would need more meanwhile. They may rest on a checkpoint of an `earlier` revision, and are no
    /// surer than that.
    pub(crate) fn new(
        (houses, rules): (usize, Rules),
        facts: impl Iterator<Item = Fact>,
        most: usize,
        earlier: Option<u16>,
    ) -> Self {
        let mut records = Vec::with_capacity(most);
        records.extend(facts.map(Fact::to_record));
        let revision = earlier.map_or(Self::REVISION, |earlier| earlier.min(Self::REVISION));
        Self { houses, rules, revision, records }
    }

    /// The oldest [revision](Self::REVISION) of the proof that any of its bounds rests on.
    pub fn revision(&self) -> u16 {
        self.revision
    }

    /// The houses on each side, and the rules.
    pub(crate) fn board(&self) -> (usize, Rules) {
        (self.houses, self.rules)
    }

    pub(crate) fn facts(&self) -> impl ExactSizeIterator<Item = Fact> {
        self.records.iter().map(Fact::from_record)
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint")
            .field("houses", &self.houses)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
