//! What an exercise asks for, and which answers it accepts.

use kalaha_core::{Game, Player};

use crate::{Explanation, Grade};

/// What someone who is set a position has to do.
///
/// ```
/// use kalaha_core::{Game, Rules};
/// use kalaha_solver::{Budget, Control, Goal, Miss, Solver};
///
/// let (game, mut solver) = (Game::new(4, 3, Rules::default())?, Solver::new(Budget::quick()));
/// let mut explain = |house| solver.explain(&game, house, Control::default());
/// let solution = explain(None)?;
/// assert_eq!(Goal::Win.judge(&solution, &explain(Some(3))?), Ok(()));
/// assert_eq!(Goal::Win.judge(&solution, &explain(Some(1))?), Err(Miss::NoWin));
///
/// let mistake = explain(Some(1))?;
/// assert_eq!(Goal::Improve.judge(&mistake, &mistake), Err(Miss::SameMistake));
/// assert_eq!(Goal::Improve.judge(&mistake, &explain(Some(4))?), Err(Miss::StillPoor));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Win against best play.
    Win,
    /// Keep the win for one whole turn.
    Turn,
    /// Find the one sowing that ends where a lesson wants it.
    Sowing,
    /// Do better than the move that the solution is about.
    Improve,
}

/// Why an answer is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Miss {
    /// It does not win.
    NoWin,
    /// It is the move that was to be improved on.
    SameMistake,
    /// It is another poor move.
    StillPoor,
}

impl Goal {
    /// Judges the move that `answer` explains, in an exercise that has this `solution`.
    ///
    /// # Errors
    ///
    /// If the move will not do.
    pub fn judge(self, solution: &Explanation, answer: &Explanation) -> Result<(), Miss> {
        let played = answer.review();
        match self {
            Self::Improve if played.house() == solution.review().house() => Err(Miss::SameMistake),
            Self::Improve if played.grade() == Grade::Poor => Err(Miss::StillPoor),
            Self::Win | Self::Turn | Self::Sowing if played.value() <= 0 => Err(Miss::NoWin),
            _ => Ok(()),
        }
    }

    /// Whether `learner` is done, now that accepted moves have led to `game`.
    pub fn is_reached(self, game: &Game, learner: Player) -> bool {
        let is_won = game.is_over() || game.settled_winner().is_some();
        match self {
            Self::Win => is_won,
            Self::Turn => is_won || game.active_player() != learner,
            Self::Sowing | Self::Improve => true,
        }
    }
}
