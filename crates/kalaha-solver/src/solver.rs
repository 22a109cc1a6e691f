//! The front door of the search.

use kalaha_core::Game;

use crate::search::{self, Analyst, Request};
use crate::{Budget, Control, MemoryError, Solution, SolveError, Tables, memory};

/// Finds the value of positions, and keeps what it learns for the later ones of the same game.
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
    pub(crate) budget: Budget,
    given: Option<Tables>,
    analyst: Option<Box<dyn Analyst>>,
}

impl Solver {
    /// A solver that spends at most `budget` on each position.
    pub fn new(budget: Budget) -> Self {
        Self { budget, given: None, analyst: None }
    }

    /// Starts from tables that were built before. They count towards the budget's memory.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        Self { given: Some(tables), ..Self::new(self.budget) }
    }

    /// The value of the game, the best move and the line of best play.
    ///
    /// If the work runs out or the stop signal comes first, the solution is an estimate.
    ///
    /// # Errors
    ///
    /// If the memory is too little or not to be had, or if the given tables do not fit the game.
    pub fn solve(&mut self, game: &Game, control: Control<'_>) -> Result<Solution, SolveError> {
        let solution = self.answer(game, &Request::new(game, self.budget), control)?;
        Ok(Solution { houses: Vec::new(), ..solution })
    }

    /// As [`solve`](Self::solve), and also the value of every legal house.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn solve_all(&mut self, game: &Game, control: Control<'_>) -> Result<Solution, SolveError> {
        let also = game.valid_moves().collect();
        self.answer(game, &Request { also, ..Request::new(game, self.budget) }, control)
    }

    pub(crate) fn answer(
        &mut self,
        game: &Game,
        request: &Request,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        let analyst = self.prepare(game)?;
        match game.outcome() {
            None => analyst.answer(game, request, control),
            Some(outcome) => Ok(Solution {
                value: outcome.margin(game.active_player()),
                exact: true,
                line: Vec::new(),
                houses: Vec::new(),
                nodes: 0,
                work: 0,
            }),
        }
    }

    /// The analyst for this game and all that can follow from it: the last one, if it will do.
    pub(crate) fn prepare(&mut self, game: &Game) -> Result<&mut dyn Analyst, SolveError> {
        let analyst = match self.analyst.take().filter(|analyst| analyst.suits(game)) {
            Some(analyst) => analyst,
            None => {
                let tables = self.tables_for(game)?;
                MemoryError::check(tables.bytes() + search::LEAST_BYTES, self.budget)?;
                // Whoever raises the memory means to use it, and would rather hear now than in
                // an hour that it is not there.
                if self.budget.memory_mib() > Budget::DEFAULT_MEMORY_MIB {
                    memory::check_available(self.budget.usable_bytes() - tables.bytes())?;
                }
                search::analyst(game, tables, self.budget)?
            }
        };
        Ok(self.analyst.insert(analyst).as_mut())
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
