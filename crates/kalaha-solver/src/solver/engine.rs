//! What a solver keeps from one position to the next.

use std::fmt::Debug;

use kalaha_core::{Game, Rules};

use super::query::Query;
use super::search::Search;
use crate::estimate::Estimator;
use crate::packed::{Row, seeds_in_play, with_row_type};
use crate::proof::Prover;
use crate::{Budget, Checkpoint, Control, MemoryError, Solution, SolveError, Tables};

/// The searches for one size of board and one set of rules.
#[derive(Debug)]
struct Engine<R> {
    prover: Prover<R>,
    estimator: Estimator,
}

/// An engine for this game, with the fastest type of [`Row`] that holds its houses and seeds.
pub(super) fn new(
    game: &Game,
    tables: Tables,
    checkpoint: Option<&Checkpoint>,
    keeps_checkpoints: bool,
    earlier: Option<u16>,
    budget: Budget,
) -> Result<Box<dyn AnyEngine>, MemoryError> {
    with_row_type!(game.num_houses(), seeds_in_play(game), R => {
        let mut prover = Prover::<R>::new(tables)?;
        (prover.keeps_checkpoints, prover.earlier) = (keeps_checkpoints, earlier);
        if let Some(checkpoint) = checkpoint {
            prover.resume(checkpoint, budget)?;
        }
        Ok(Box::new(Engine { estimator: Estimator::new(prover.sower()), prover }))
    })
}

/// An [`Engine`], whatever its type of row.
pub(crate) trait AnyEngine: Debug + Send + Sync {
    /// The houses on each side, and the rules.
    fn board(&self) -> (usize, Rules);

    /// Whether it can search this game.
    fn suits(&self, game: &Game) -> bool;

    /// The memory that it holds.
    fn bytes(&self) -> u64;

    /// What it has proved, unless its bounds have contradicted each other.
    fn checkpoint(&mut self) -> Option<Checkpoint>;

    /// Searches a game that is not over.
    fn search(
        &mut self,
        game: &Game,
        query: &Query,
        control: Control<'_>,
    ) -> Result<Solution, SolveError>;
}

impl<R: Row> AnyEngine for Engine<R> {
    fn board(&self) -> (usize, Rules) {
        (self.prover.sower().houses(), self.prover.sower().rules())
    }

    fn suits(&self, game: &Game) -> bool {
        self.board() == (game.num_houses(), game.rules()) && seeds_in_play(game) <= R::MAX_SEEDS
    }

    fn bytes(&self) -> u64 {
        self.prover.bytes()
    }

    fn checkpoint(&mut self) -> Option<Checkpoint> {
        self.prover.contradiction().is_none().then(|| self.prover.checkpoint())
    }

    fn search(
        &mut self,
        game: &Game,
        query: &Query,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        Search::new(&mut self.prover, &mut self.estimator, game, query, control).run()
    }
}
