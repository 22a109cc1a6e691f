//! The [`Solver`], through which every search is made.
//!
//! It hands a [`Query`] to the engine for the game's board and rules. There one `Search` turns the
//! query into yes-or-no questions for the prover, and fills in estimates for whatever the budget
//! leaves unproved.

mod closing_in;
mod effort;
mod engine;
mod limits;
mod query;
mod root;
mod search;
mod solution;

use kalaha_core::Game;

pub(crate) use limits::Limits;
pub(crate) use query::Query;
pub use solution::{HouseValue, Loss, Solution};

use crate::system::memory;
use crate::{Budget, Checkpoint, Control, MemoryError, SolveError, Tables};
use engine::AnyEngine;

/// The memory that a search needs besides its endgame tables.
const LEAST_BYTES: u64 = 1 << 20;

/// Finds the value of positions, and keeps what it learns for later ones with the same houses and
/// rules, whether or not they belong to the same game.
///
/// ```
/// use kalaha_core::{Game, Rules};
/// use kalaha_solver::{Budget, Control, Solver};
///
/// let game = Game::new(4, 3, Rules::default())?;
/// let solution = Solver::new(Budget::default()).solve_all(&game, Control::default())?;
/// assert!(solution.is_exact());
/// assert_eq!((solution.value(), solution.best()), (6, Some(2)));
/// assert_eq!(solution.houses().len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    budget: Budget,
    given: Option<Tables>,
    resumed: Option<Checkpoint>,
    engine: Option<Box<dyn AnyEngine>>,
}

impl Solver {
    /// A solver that spends at most `budget` on each position.
    pub fn new(budget: Budget) -> Self {
        Self { budget, given: None, resumed: None, engine: None }
    }

    /// Starts from tables that were built before. They count towards the budget's memory.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { given: Some(tables), engine: None, ..self }
    }

    /// Goes on from what an earlier search has proved.
    #[must_use]
    pub fn with_checkpoint(self, checkpoint: Checkpoint) -> Self {
        Self { resumed: Some(checkpoint), engine: None, ..self }
    }

    /// What it has proved, unless it has not searched yet. During a search, see
    /// [`Control::with_checkpoints`].
    pub fn checkpoint(&mut self) -> Option<Checkpoint> {
        self.engine.as_mut().map(|engine| engine.checkpoint())
    }

    /// What it spends on each position.
    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Changes what it spends on each position. It keeps what it has learnt, unless the new budget
    /// has less memory than that takes.
    ///
    /// ```
    /// use kalaha_core::{Game, Rules};
    /// use kalaha_solver::{Budget, Control, Solver};
    ///
    /// let game = Game::new(6, 3, Rules::default())?;
    /// let mut solver = Solver::new(Budget::default());
    /// solver.solve(&game, Control::default())?;
    /// solver.set_budget(Budget::default().with_nodes(1000));
    /// assert!(solver.solve(&game, Control::default())?.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
        self.engine.take_if(|engine| MemoryError::check(engine.bytes(), budget).is_err());
    }

    /// The value of the game, the best move and the line of best play.
    ///
    /// If the work runs out or the stop signal comes first, the solution is an estimate.
    ///
    /// # Errors
    ///
    /// If the budget has too little memory to start with, or more than the default and than the
    /// system will grant, or if the given tables or checkpoint do not fit the game.
    pub fn solve(&mut self, game: &Game, control: Control<'_>) -> Result<Solution, SolveError> {
        let solution = self.search(game, &Query::new(game, self.budget), control)?;
        Ok(Solution { houses: Vec::new(), ..solution })
    }

    /// As [`solve`](Self::solve), and also the value of every legal house.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn solve_all(&mut self, game: &Game, control: Control<'_>) -> Result<Solution, SolveError> {
        let also = game.valid_moves().collect();
        self.search(game, &Query { also, ..Query::new(game, self.budget) }, control)
    }

    pub(crate) fn search(
        &mut self,
        game: &Game,
        query: &Query,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        let engine = self.engine_for(game)?;
        let Some(outcome) = game.outcome() else { return engine.search(game, query, control) };
        let value = outcome.margin(game.active_player());
        Ok(Solution {
            value,
            bounds: value..=value,
            exact: true,
            line: Vec::new(),
            houses: Vec::new(),
            nodes: 0,
            work: 0,
        })
    }

    /// The engine for this game: the last one, if it will do.
    pub(crate) fn engine_for(&mut self, game: &Game) -> Result<&mut dyn AnyEngine, SolveError> {
        let engine = match self.engine.take().filter(|engine| engine.suits(game)) {
            Some(engine) => engine,
            None => {
                let tables = self.tables_for(game)?;
                MemoryError::check(tables.bytes() + LEAST_BYTES, self.budget)?;
                // Whoever raises the memory means to use it, and would rather hear now than in
                // an hour that it is not there.
                if self.budget.memory_mib() > Budget::DEFAULT_MEMORY_MIB {
                    memory::check_available(self.budget.usable_bytes() - tables.bytes())?;
                }
                engine::new(game, tables, self.checkpoint_for(game)?, self.budget)?
            }
        };
        Ok(self.engine.insert(engine).as_mut())
    }

    fn checkpoint_for(&self, game: &Game) -> Result<Option<&Checkpoint>, SolveError> {
        let game = (game.num_houses(), game.rules());
        match &self.resumed {
            Some(resumed) if (resumed.houses, resumed.rules) != game => {
                Err(SolveError::OtherCheckpoint {
                    checkpoint: (resumed.houses, resumed.rules),
                    game,
                })
            }
            resumed => Ok(resumed.as_ref()),
        }
    }

    fn tables_for(&self, game: &Game) -> Result<Tables, SolveError> {
        let (houses, rules) = (game.num_houses(), game.rules());
        match &self.given {
            None => Ok(Tables::empty(houses, rules)),
            Some(tables) if tables.houses() != houses => {
                Err(SolveError::OtherHouses { tables: tables.houses(), game: houses })
            }
            Some(tables) if tables.rules() != rules => {
                Err(SolveError::OtherRules { tables: tables.rules(), game: rules })
            }
            Some(tables) => Ok(tables.clone()),
        }
    }
}
