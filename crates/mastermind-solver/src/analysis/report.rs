//! What an analysis found.

use super::constraints::Constraints;
use crate::request::SolveError;
use crate::tree::Tree;

/// How a strategy fares against every secret.
#[derive(Clone, Debug)]
pub struct Analysis {
    tree: Tree,
    histogram: Vec<u64>,
    nodes: u64,
    is_proved: bool,
}

impl Analysis {
    /// Counts the games of `tree`, and refuses it if one is longer than `constraints` allow.
    pub(super) fn new(tree: Tree, constraints: &Constraints) -> Result<Self, SolveError> {
        let mut histogram = Vec::new();
        tree.count_wins(0, &mut histogram);
        match constraints.guesses {
            Some(limit) if histogram.len() > limit => {
                Err(SolveError::NeedsMoreGuesses { needed: histogram.len(), limit })
            }
            _ => Ok(Self { tree, histogram, nodes: 0, is_proved: false }),
        }
    }

    pub(super) fn searched(self, nodes: u64, is_proved: bool) -> Self {
        Self { nodes, is_proved, ..self }
    }

    /// The games played: one for each secret.
    pub const fn games(&self) -> u64 {
        self.tree.codes()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, games)| guesses * games).sum()
    }

    /// The guesses of the longest game.
    pub const fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// How many games are won with one guess, with two, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// A measure of the work: how often all guesses were scored against a set of secrets. It is the
    /// same on every run, except for [`Optimal`](crate::Strategy::Optimal) on several threads.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether it is proved that no strategy has a lower total under the same constraints.
    pub const fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The strategy itself.
    pub const fn tree(&self) -> &Tree {
        &self.tree
    }
}
