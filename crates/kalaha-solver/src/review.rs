//! Going over a game, move by move.

use kalaha_core::{Game, Player};

use crate::solver::Request;
use crate::{Budget, Control, Solution, SolveError, Solver};

/// A review has this many budgets to spread evenly over its moves, and as many again in reserve.
const BUDGETS: u64 = 3;

/// One move of a game, beside the best one. Values are final margins of the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveReview {
    player: Player,
    house: usize,
    best: usize,
    value: i32,
    best_value: i32,
    exact: bool,
}

impl MoveReview {
    fn new(game: &Game, house: usize, solution: &Solution) -> Self {
        let played = solution.houses.iter().find(|played| played.house == house);
        let value = played.map_or(solution.value, |played| played.value);
        Self {
            player: game.active_player(),
            house,
            best: solution.best().filter(|_| solution.value > value).unwrap_or(house),
            value,
            best_value: solution.value,
            exact: solution.exact && played.is_some_and(|played| played.exact),
        }
    }

    /// Who moved.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The house that was played.
    pub fn house(&self) -> usize {
        self.house
    }

    /// The best house: the one that was played, if no other was better.
    pub fn best(&self) -> usize {
        self.best
    }

    /// The margin after the move that was played.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// The margin after the best move. It is never below [`value`](Self::value).
    pub fn best_value(&self) -> i32 {
        self.best_value
    }

    /// Whether both margins are proved. If not, they are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

impl Solver {
    /// Compares each of `moves`, played from `start`, with the best move.
    ///
    /// It works back from the end, so that each proof helps the next. No move gets more work than
    /// the budget, and the whole game, however long, no more than about six times that.
    ///
    /// ```
    /// use kalaha_core::{Game, Rules};
    /// use kalaha_solver::{Budget, Control, Solver};
    ///
    /// let start = Game::new(4, 3, Rules::default())?;
    /// let review = Solver::new(Budget::quick()).review(&start, &[1, 2], Control::default())?;
    /// assert_eq!((review[0].best(), review[0].best_value()), (2, 6));
    /// assert!(review[0].value() < 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a move is not legal, and as for [`solve`](Self::solve).
    pub fn review(
        &mut self,
        start: &Game,
        moves: &[usize],
        control: Control<'_>,
    ) -> Result<Vec<MoveReview>, SolveError> {
        let games = games_before(start, moves)?;
        self.engine_for(start)?;

        let mut reserve = self.budget().nodes().saturating_mul(BUDGETS);
        let ration = reserve / moves.len().max(1) as u64;
        let mut reviews = Vec::with_capacity(moves.len());
        for (game, &house) in games.iter().zip(moves).rev() {
            let nodes = self.budget().nodes().min(ration.saturating_add(reserve));
            let request = request(game, house, self.budget().with_nodes(nodes));
            let solution = self.search(game, &request, control)?;
            reserve = reserve.saturating_sub(solution.work.saturating_sub(ration));
            let review = MoveReview::new(game, house, &solution);
            reviews.push(review);
        }
        reviews.reverse();
        Ok(reviews)
    }
}

/// Asks for the value of the position and of the house that was played, which wins ties.
fn request(game: &Game, house: usize, budget: Budget) -> Request {
    let mut request =
        Request { also: vec![house], whole_line: false, ..Request::new(game, budget) };
    request.preference.sort_by_key(|&other| other != house);
    request
}

/// The game as it stands before each move.
fn games_before(start: &Game, moves: &[usize]) -> Result<Vec<Game>, SolveError> {
    let mut game = start.clone();
    let play = |(number, &house)| {
        let before = game.clone();
        game.do_move(house).map_err(|_| SolveError::IllegalMove { number, house })?;
        Ok(before)
    };
    (1..).zip(moves).map(play).collect()
}
