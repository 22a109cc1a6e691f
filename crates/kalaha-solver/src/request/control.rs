//! Watching and stopping work from outside.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Checkpoint;

/// A stop signal and callbacks, all optional.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use kalaha_core::{Game, Rules};
/// use kalaha_solver::{Budget, Control, Solver};
///
/// let stop = AtomicBool::new(true); // Usually set later, by a timer.
/// let game = Game::new(6, 6, Rules::default())?;
/// let control = Control::default().with_stop(&stop);
/// let solution = Solver::new(Budget::default()).solve(&game, control)?;
/// assert!(!solution.is_exact());
/// assert!(solution.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    stop: Option<&'a AtomicBool>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    keeper: Option<&'a (dyn Fn(Checkpoint) + Sync)>,
}

impl<'a> Control<'a> {
    /// Ends the work soon after `stop` becomes true. A search then returns an estimate.
    #[must_use]
    pub fn with_stop(mut self, stop: &'a AtomicBool) -> Self {
        self.stop = Some(stop);
        self
    }

    /// Calls `progress` some tens of times a second at most, from any of the working threads.
    #[must_use]
    pub fn with_progress(mut self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Hands `keeper` a [`Checkpoint`] each time that a few minutes' worth of work has gone into
    /// proofs. When the search has ended, ask [`Solver::checkpoint`](crate::Solver::checkpoint) for
    /// the last one.
    #[must_use]
    pub fn with_checkpoints(mut self, keeper: &'a (dyn Fn(Checkpoint) + Sync)) -> Self {
        self.keeper = Some(keeper);
        self
    }

    pub(crate) fn keep(self, checkpoint: impl FnOnce() -> Checkpoint) {
        if let Some(keeper) = self.keeper {
            keeper(checkpoint());
        }
    }

    pub(crate) fn is_stopped(self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    pub(crate) fn check(self) -> Result<(), Stopped> {
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    pub(crate) fn report(self, progress: Progress) {
        if let Some(callback) = self.progress {
            callback(progress);
        }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("stop", &self.stop).finish_non_exhaustive()
    }
}

/// The work was cut short, by the stop signal or by a limit, and is left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// How far the work has come. A search alternates between building tables and searching, so it
/// reports both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Endgame tables are being built.
    #[non_exhaustive]
    Tables {
        /// The positions that have their value.
        done: u64,
        /// The positions that the tables will hold.
        total: u64,
    },
    /// The game is being searched.
    #[non_exhaustive]
    Search {
        /// The positions searched so far.
        nodes: u64,
        /// The final margin of the player to move is proved to be at least this.
        lower: i32,
        /// The final margin of the player to move is proved to be at most this.
        upper: i32,
    },
    /// A review, which works back from the end, has come to another move.
    #[non_exhaustive]
    Review {
        /// The place of the move in the game, from 1.
        number: usize,
        /// The moves of the game.
        total: usize,
    },
    /// A review of many games has finished another.
    #[non_exhaustive]
    Games {
        /// The games that are reviewed.
        done: usize,
        /// All the games.
        total: usize,
    },
}
