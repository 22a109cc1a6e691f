//! The choice of the pie rule. Whoever may swap gets the better of the two sides.

use std::iter;

use kalaha_core::{Game, Pie};

use super::{HouseValue, Query, Solution, Solver};
use crate::{Control, SolveError};

impl Solver {
    /// Searches a game whose player to move may swap. The swap is ranked among the houses.
    pub(super) fn search_offer(
        &mut self,
        game: &Game,
        query: &Query,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        let mut solution = self.search(&game.with_pie(Pie::None), query, control)?;
        let (lower, upper) = solution.bounds().into_inner();
        let swap = HouseValue {
            house: Game::SWAP,
            value: -solution.value,
            bounds: -upper..=-lower,
            exact: solution.exact,
            chain: vec![Game::SWAP],
        };
        if swap.value > solution.value {
            solution.value = swap.value;
            solution.line = iter::once(Game::SWAP).chain(solution.line).collect();
        }
        solution.bounds = lower.max(-upper).max(0)..=upper.max(-lower);
        let place = solution.houses.iter().take_while(|house| house.value >= swap.value).count();
        solution.houses.insert(place, swap);
        Ok(solution)
    }
}
