//! One player over many games: where the seeds are given away.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use kalaha_core::{Game, History, Player};

use super::move_review::MoveReview;
use crate::system::threads::run_together;
use crate::{Budget, Control, Progress, SolveError, Solver};

/// The budget of each game's [review](Solver::review), which spends a few times this.
const NODES: u64 = 500_000;
const MEMORY_MIB: usize = 256;
const MOST_THREADS: usize = 8;

/// So many games in a row share a solver. A thread takes such a batch whole, and so no estimate
/// depends on the number of threads.
const BATCH: usize = 10;

/// A part of a game, by the seeds that are still in the houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// More than two thirds of them.
    Opening,
    /// More than a third.
    Middle,
    /// A third or fewer.
    End,
}

impl Phase {
    /// The phases in the order of a game.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::End];

    fn of(game: &Game) -> Self {
        let stored: u16 = Player::ALL.map(|player| game.board().store(player)).iter().sum();
        match 3 * stored / game.num_seeds().max(1) {
            0 => Self::Opening,
            1 => Self::Middle,
            _ => Self::End,
        }
    }
}

/// What some moves gave away together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// The moves.
    pub moves: u64,
    /// Those of them whose loss is an estimate.
    pub estimated: u64,
    /// The seeds of margin that they gave away.
    pub seeds: u64,
}

impl Losses {
    /// The mean loss of a move, if there was any move.
    pub fn mean(self) -> Option<f64> {
        (self.moves > 0).then(|| self.seeds as f64 / self.moves as f64)
    }
}

/// A move of the player, and where it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The place of its game in the list, from 0.
    pub game: usize,
    /// The place of the move in that game, from 1.
    pub number: usize,
    /// The game just before it.
    pub before: Game,
    /// The move beside the best one.
    pub review: MoveReview,
}

/// How one player did in many games.
///
/// ```
/// use std::num::NonZeroUsize;
/// use kalaha_core::{Game, History, Player, Rules};
/// use kalaha_solver::{Control, Performance};
///
/// let game = History::replay(Game::new(4, 3, Rules::default())?, [1, 2])?;
/// let south = Performance::of(&[(game, Player::South)], NonZeroUsize::MIN, Control::default())?;
/// assert_eq!(south.losses(None).mean(), Some(12.0));
/// assert_eq!(south.worst(10)[0].review.best(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    games: usize,
    /// In the order of the games.
    moves: Vec<ReviewedMove>,
}

impl Performance {
    /// Reviews games, each given with the side on which the player began. Each gets about a second
    /// of work, so its early moves are usually estimated. The result is the same on any number of
    /// threads. After the stop signal it covers the games that were finished by then.
    ///
    /// # Errors
    ///
    /// As for [`Solver::review`].
    pub fn of(
        games: &[(History, Player)],
        threads: NonZeroUsize,
        control: Control<'_>,
    ) -> Result<Self, SolveError> {
        let (next_batch, done, total) = (AtomicUsize::new(0), AtomicUsize::new(0), games.len());
        let work = || {
            let mut moves = Vec::new();
            while let first = next_batch.fetch_add(BATCH, Relaxed)
                && first < total
            {
                let budget = Budget::default().with_nodes(NODES).with_memory_mib(MEMORY_MIB);
                let mut solver = Solver::new(budget);
                for (index, (history, side)) in games.iter().enumerate().skip(first).take(BATCH) {
                    let houses = Vec::from_iter(history.houses());
                    let quiet = control.with_progress(&|_| ());
                    let reviews = solver.review(history.start(), &houses, quiet)?;
                    if control.is_stopped() {
                        return Ok(moves);
                    }
                    let all = (1..).zip(history.games()).zip(reviews);
                    let own = all.filter(|(_, review)| review.starting_side() == *side);
                    moves.extend(own.map(|((number, before), review)| ReviewedMove {
                        game: index,
                        number,
                        before,
                        review,
                    }));
                    control.report(Progress::Games { done: done.fetch_add(1, Relaxed) + 1, total });
                }
            }
            Ok::<_, SolveError>(moves)
        };
        let parts = run_together(threads.get().min(MOST_THREADS), work);
        let mut moves = parts.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        moves.sort_by_key(|played| played.game);
        Ok(Self { games: done.into_inner(), moves })
    }

    /// The games that were reviewed.
    pub fn games(&self) -> usize {
        self.games
    }

    /// What the player gave away in one phase, or else in all.
    pub fn losses(&self, phase: Option<Phase>) -> Losses {
        let counts = |it: &&ReviewedMove| phase.is_none_or(|phase| phase == Phase::of(&it.before));
        self.moves.iter().filter(counts).fold(Losses::default(), |sum, it| Losses {
            moves: sum.moves + 1,
            estimated: sum.estimated + u64::from(!it.review.is_exact()),
            seeds: sum.seeds + u64::from(it.review.loss().unsigned_abs()),
        })
    }

    /// The `most` moves that gave away the most, the worst first. A mistake that was made again,
    /// on either side, is listed once.
    pub fn worst(&self, most: usize) -> Vec<&ReviewedMove> {
        let mut worst = Vec::from_iter(self.moves.iter().filter(|it| it.review.loss() > 0));
        worst.sort_by_key(|it| Reverse((it.review.loss(), it.review.is_exact())));
        let mut seen = HashSet::new();
        let is_new = |it: &&ReviewedMove| {
            let position = it.before.position();
            let as_south =
                if it.review.player() == Player::South { position } else { position.turned() };
            seen.insert((as_south, it.review.house()))
        };
        worst.into_iter().filter(is_new).take(most).collect()
    }
}
