//! A course for a beginner: which small puzzles teach what.

use kalaha_core::rand::Rng;
use kalaha_core::{Game, Move, Player, Position, Rules};

use super::{Difficulty, Puzzle, composer};
use crate::{Goal, SolveError, Theme};

/// A beginner takes in no more seeds than this in the houses.
const MOST_SEEDS: usize = 11;

/// One step from the first sowing to the ideas of the game, under the standard rules.
///
/// ```
/// use kalaha_core::rand::SeedableRng;
/// use kalaha_solver::Lesson;
///
/// let puzzle = Lesson::ExtraTurn.puzzle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(1))?.unwrap();
/// assert!(puzzle.game().clone().do_move(puzzle.best())?.extra_turn());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lesson {
    /// Only the winning house reaches the store.
    Sowing,
    /// Only the winning house earns an extra turn.
    ExtraTurn,
    /// Several houses earn an extra turn, and their order matters.
    Chain,
    /// Only the winning house captures.
    Capture,
    /// Only the winning house stops a capture that is threatened.
    Defence,
    /// No house captures at once, but an extra turn prepares a capture.
    SetUp,
    /// The seeds that are kept at home decide the game.
    Hoard,
}

impl Lesson {
    /// The lessons in the order in which they build on each other.
    pub const ALL: [Self; 7] = [
        Self::Sowing,
        Self::ExtraTurn,
        Self::Chain,
        Self::Capture,
        Self::Defence,
        Self::SetUp,
        Self::Hoard,
    ];

    /// A small puzzle for South on six houses. It gives up as [`Puzzle::find`] does.
    ///
    /// # Errors
    ///
    /// If memory is not to be had.
    pub fn puzzle(self, rng: &mut (impl Rng + ?Sized)) -> Result<Option<Puzzle>, SolveError> {
        let Ok(start) = Game::new(6, 2, Rules::default()) else { return Ok(None) };
        composer::compose(&start, MOST_SEEDS, rng, |puzzle| self.is_taught_by(puzzle))
    }

    /// What a learner is to do in its puzzles.
    pub const fn goal(self) -> Goal {
        match self {
            Self::Sowing | Self::ExtraTurn | Self::Capture => Goal::Sowing,
            Self::Chain | Self::Defence | Self::SetUp => Goal::Turn,
            Self::Hoard => Goal::Win,
        }
    }

    fn is_taught_by(self, puzzle: &Puzzle) -> bool {
        let (game, line) = (puzzle.game(), puzzle.solution.line());
        let turn = line.turns().next().unwrap_or_default();
        let houses_that = |does: &dyn Fn(&Game, Move) -> bool| {
            let after = game.valid_moves().filter_map(|house| game.after(house).ok());
            let doing = after.filter_map(|it| it.last_move().filter(|&played| does(&it, played)));
            Vec::from_iter(doing.map(Move::house))
        };
        let stored = |game: &Game| game.board().store(Player::South);
        let extra_turns = houses_that(&|_, played| played.extra_turn());
        let captures = houses_that(&|_, played| played.captured() > 0);
        let is_about = |theme, turn| {
            let idea = puzzle.solution.idea();
            puzzle.own_theme() == Some(theme) && idea.is_some_and(|idea| idea.reason.turn == turn)
        };
        let (best, is_easy) = ([puzzle.best()], puzzle.difficulty() == Difficulty::Easy);
        let has_no_trick = extra_turns.is_empty() && captures.is_empty();
        match self {
            Self::Sowing => {
                has_no_trick && houses_that(&|after, _| stored(after) > stored(game)) == best
            }
            Self::ExtraTurn => {
                extra_turns == best && captures.is_empty() && is_about(Theme::ExtraTurns, Some(0))
            }
            Self::Chain => {
                let is_in_order =
                    turn.len() > 2 && extra_turns.ends_with(&[turn[1].house(), best[0]]);
                is_in_order && captures.is_empty() && is_about(Theme::ExtraTurns, Some(0))
            }
            Self::Capture => captures == best && is_easy && is_about(Theme::Capture, Some(0)),
            Self::Defence => {
                let passed =
                    Game::from_position(Position::new(*game.board(), Player::North), game.rules());
                let is_safe = |after: &Game, _| !after.is_over() && !can_capture(after);
                has_no_trick
                    && can_capture(&passed)
                    && houses_that(&is_safe) == best
                    && is_about(Theme::Defence, Some(1))
            }
            Self::SetUp => captures.is_empty() && is_easy && is_about(Theme::Capture, Some(0)),
            Self::Hoard => {
                let spills = puzzle.solution.idea().is_some_and(|idea| idea.passed_over > 0);
                has_no_trick && spills && line.turns().count() <= 6 && is_about(Theme::Hoard, None)
            }
        }
    }
}

fn can_capture(game: &Game) -> bool {
    game.valid_moves().any(|house| game.clone().do_move(house).is_ok_and(|it| it.captured() > 0))
}
