//! Positions in which one move wins.

mod casual_play;
mod composer;
mod difficulty;
mod lesson;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, Move, choose};

pub use self::difficulty::{Difficulty, ParseDifficultyError};
pub use self::lesson::Lesson;
use super::{Explanation, Theme};
use crate::packed::Ranking;
use crate::{Control, SolveError, Solver};

/// With more seeds in the houses, a person could only guess.
const MOST_SEEDS: usize = 16;

/// A proof could take long if the board has more positions than this with the puzzle's number of
/// seeds or fewer.
const MOST_POSITIONS: u64 = 1 << 28;

/// The work after which the size and rules are taken to have no puzzle, in nodes or sowings.
const MOST_WORK: u64 = 4_000_000;

/// A position that has at least three moves, of which exactly one wins. That is proved.
///
/// ```
/// use kalaha_core::{Game, Rules, rand::SeedableRng};
/// use kalaha_solver::Puzzle;
///
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let puzzle = Puzzle::find(&Game::new(6, 4, Rules::default())?, &mut rng)?.unwrap();
/// assert!(puzzle.game().is_valid_move(puzzle.best()));
/// assert!(puzzle.value() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    solution: Explanation,
    /// How many one must foresee.
    sowings: usize,
}

impl Puzzle {
    /// The fewest moves that a puzzle has to choose from.
    pub const MIN_MOVES: usize = 3;

    /// Plays games from `start` until the player who began them has a puzzle to solve. Another move
    /// would put more seeds in the store at once, so the winning one is not obvious.
    ///
    /// It depends on nothing but `start` and the generator's output. Some sizes and rules have no
    /// puzzles, or hardly any: after a second or two of work it gives up and returns `None`.
    ///
    /// # Errors
    ///
    /// If memory is not to be had.
    pub fn find(start: &Game, rng: &mut (impl Rng + ?Sized)) -> Result<Option<Self>, SolveError> {
        if start.num_houses() < Self::MIN_MOVES || is_decided(start) {
            return Ok(None);
        }
        casual_play::find(start, rng)
    }

    /// Composes a puzzle with the houses, seeds and rules of `start`, of this difficulty and theme,
    /// or else of any. Its solution has an [idea](Explanation::idea), and it takes more than one
    /// sowing to see. It gives up as [`find`](Self::find) does.
    ///
    /// # Errors
    ///
    /// If memory is not to be had.
    pub fn compose(
        start: &Game,
        difficulty: Option<Difficulty>,
        theme: Option<Theme>,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Option<Self>, SolveError> {
        if theme.is_some_and(|theme| !theme.fits(start.rules())) {
            return Ok(None);
        }
        // Left to chance, most would be about defence.
        let fitting = Vec::from_iter(Theme::ALL.into_iter().filter(|it| it.fits(start.rules())));
        let first_choice = theme.or_else(|| choose(rng, &fitting).copied());
        let mut compose = |theme: Option<Theme>| {
            composer::compose(start, MOST_SEEDS, rng, |puzzle| {
                !puzzle.is_too_plain()
                    && difficulty.is_none_or(|wanted| wanted == puzzle.difficulty())
                    && puzzle
                        .own_theme()
                        .is_some_and(|own| theme.is_none_or(|wanted| wanted == own))
            })
        };
        match compose(first_choice)? {
            None if theme.is_none() => compose(None),
            composed => Ok(composed),
        }
    }

    /// Of a position in which one house is known to win.
    fn new(game: &Game, solver: &mut Solver, work: &mut u64) -> Result<Self, SolveError> {
        let solution = solver.explain(game, None, Control::default())?;
        Ok(Self { sowings: difficulty::sowings(&solution, work), solution })
    }

    /// The position, with the solver of the puzzle to move.
    pub fn game(&self) -> &Game {
        self.solution.line().start()
    }

    /// The one house that wins.
    pub fn best(&self) -> usize {
        self.solution.review().best()
    }

    /// The margin that it wins by.
    pub fn value(&self) -> i32 {
        self.solution.review().value()
    }

    /// The winning line beside that of the next best house.
    pub fn solution(&self) -> &Explanation {
        &self.solution
    }

    /// How far one has to look ahead.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of(self.sowings)
    }

    /// The theme of its solution, if that has a simple idea.
    pub fn theme(&self) -> Option<Theme> {
        self.solution.idea().map(|idea| idea.theme)
    }

    /// Whether one sowing shows the answer, or it is called hard although a beginner's habit finds
    /// it: the extra turn nearest to the store. A long chain may begin so.
    fn is_too_plain(&self) -> bool {
        let game = self.game();
        let goes_again = |&house: &usize| game.clone().do_move(house).is_ok_and(Move::extra_turn);
        let by_habit = game.valid_moves().filter(goes_again).last();
        let is_habit = by_habit == Some(self.best()) && self.theme() != Some(Theme::ExtraTurns);
        self.sowings == 1 || (self.difficulty() == Difficulty::Hard && is_habit)
    }

    /// The theme, unless it is only the other player's chain or hoard that the solution prevents.
    fn own_theme(&self) -> Option<Theme> {
        let idea = self.solution.idea()?;
        let is_own = idea.reason.player == self.game().active_player();
        (is_own || idea.theme == Theme::Defence).then_some(idea.theme)
    }
}

fn is_decided(game: &Game) -> bool {
    game.is_over() || game.settled_winner().is_some()
}

fn is_small(houses: usize, seeds: usize) -> bool {
    seeds <= MOST_SEEDS && Ranking::positions_up_to(houses, seeds) <= MOST_POSITIONS
}
