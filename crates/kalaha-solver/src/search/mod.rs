//! The search: proofs where the budget allows, and estimates where it does not.

mod analysis;
mod bounds;
mod cache;
mod crew;
mod facts;
mod findings;
mod guide;
mod knowledge;
mod lookahead;
mod meter;
mod proof;

use std::fmt::Debug;

use kalaha_core::Game;

use crate::packed::{Row, Sides, Sower, seeds_in_play, with_row_type};
use crate::{Budget, Control, MemoryError, Solution, SolveError, Tables};
use analysis::Analysis;
use knowledge::Knowledge;
use lookahead::Lookahead;
use meter::Meter;

/// The memory that a search needs besides its tables.
pub(crate) const LEAST_BYTES: u64 = 1 << 20;

/// The most work for a [`glance`]: some tens of milliseconds.
const GLANCE_NODES: u64 = 400_000;

/// What is wanted of a position. Houses are counted from 1.
#[derive(Debug)]
pub(crate) struct Request {
    /// The legal houses. Of those that are equally good, the earliest is named as the best.
    pub preference: Vec<usize>,
    /// The houses whose own values are wanted.
    pub also: Vec<usize>,
    /// Whether best play is wanted to the end of the game, and not only its first move.
    pub whole_line: bool,
    /// The most work to do.
    pub nodes: u64,
    /// See [`Budget::work_per_estimate`].
    pub work_per_estimate: u64,
}

impl Request {
    /// Asks for the value and the line.
    pub fn new(game: &Game, budget: Budget) -> Self {
        let mut preference: Vec<_> = game.valid_moves().collect();
        preference.reverse();
        Self {
            preference,
            also: Vec::new(),
            whole_line: true,
            nodes: budget.nodes(),
            work_per_estimate: budget.work_per_estimate(),
        }
    }
}

/// [`Knowledge`], whatever its type of row.
pub(crate) trait Analyst: Debug + Send + Sync {
    /// Whether it can answer for this game.
    fn suits(&self, game: &Game) -> bool;

    /// Analyses a game that is not over.
    fn answer(
        &mut self,
        game: &Game,
        request: &Request,
        control: Control<'_>,
    ) -> Result<Solution, SolveError>;
}

impl<R: Row> Analyst for Knowledge<R> {
    fn suits(&self, game: &Game) -> bool {
        let same_game =
            (self.sower.houses(), self.sower.rules()) == (game.num_houses(), game.rules());
        same_game && seeds_in_play(game) <= self.most_seeds
    }

    fn answer(
        &mut self,
        game: &Game,
        request: &Request,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        Analysis::new(self, game, request, control).run()
    }
}

/// An analyst for this game, with the fastest rows that hold it.
pub(crate) fn analyst(
    game: &Game,
    tables: Tables,
    budget: Budget,
) -> Result<Box<dyn Analyst>, MemoryError> {
    // With the stores counted, it also suits the earlier positions of the game, after an undo.
    let seeds = match (usize::from(game.num_seeds()), seeds_in_play(game)) {
        (all @ ..=255, _) => all,
        (_, in_play) => in_play,
    };
    with_row_type!(game.num_houses(), seeds, R => {
        Ok(Box::new(Knowledge::<R>::new(tables, seeds, budget)?))
    })
}

/// The house that seems best up to a horizon; of equals, the earliest in `preference`.
pub(crate) fn glance(game: &Game, preference: &[usize], horizon: u32) -> Option<usize> {
    with_row_type!(game.num_houses(), seeds_in_play(game), R => {
        let sower = Sower::<R>::new(game.num_houses(), game.rules());
        let meter = Meter::new(GLANCE_NODES, Control::default());
        let mut lookahead = Lookahead::new(&sower, Sides::of(game), preference);
        while lookahead.horizon() < horizon && lookahead.deepen(&sower, &meter) {}
        lookahead.best()
    })
}
