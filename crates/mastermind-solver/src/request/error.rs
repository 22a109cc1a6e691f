//! What can be refused, and why.

use mastermind_core::{MoveError, ResponseError};
use thiserror::Error;

use super::budget::MAX_ANALYZE_CODES;

/// Why the solver has no answer.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A guess does not fit the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A response cannot occur under the rules.
    #[error(transparent)]
    Response(#[from] ResponseError),
    /// No code gives all of the responses.
    #[error("the responses contradict each other")]
    Contradiction,
    /// The game has more codes than [`MAX_ANALYZE_CODES`].
    #[error("a game to analyze has at most {MAX_ANALYZE_CODES} codes, not {0}")]
    TooLargeToAnalyze(u64),
    /// The game has more colors than [`MAX_OPTIMAL_COLORS`](crate::MAX_OPTIMAL_COLORS) allows, or
    /// [`MAX_OPTIMAL_COLORS_NO_REPEATS`](crate::MAX_OPTIMAL_COLORS_NO_REPEATS) if it has no
    /// repeats. An analysis takes one color more.
    #[error("with {pegs} pegs the optimal strategy takes at most {limit} colors, not {colors}")]
    TooLargeForOptimal {
        /// The pegs in a row.
        pegs: usize,
        /// The colors in the game.
        colors: usize,
        /// The most colors that the search takes with so many pegs.
        limit: usize,
    },
    /// The game has no repeats, and more pegs than the optimal search takes in such a game.
    #[error("without repeats the optimal strategy takes at most {limit} pegs, not {pegs}")]
    TooManyPegsForOptimal {
        /// The pegs in a row.
        pegs: usize,
        /// The most pegs that the search takes.
        limit: usize,
    },
    /// It is proved that the constraints cannot be met.
    #[error("no strategy finds every secret by guess {0}")]
    NothingFits(usize),
    /// The strategy breaks the cap on guesses.
    #[error("this strategy needs {needed} guesses for some secrets, and the limit is {limit}")]
    NeedsMoreGuesses {
        /// The length of its longest game.
        needed: usize,
        /// The cap.
        limit: usize,
    },
    /// A caller's strategy has not won after as many guesses as the largest board has rows.
    #[error("this strategy has not found the secret after {0} guesses")]
    NeverFinishes(usize),
    /// The stop signal was raised.
    #[error("the search was stopped")]
    Stopped,
    /// Two bounds contradict each other, or a tree failed its check against the rules, and no
    /// checkpoint is to blame. This is a bug in the solver.
    #[error("the optimal search contradicts itself, which is a bug in the solver")]
    Unverified,
    /// No strategy within the budget's width keeps the cap on guesses. A wider one might.
    #[error("at a width of {width}, no strategy was found that wins every game by guess {guesses}")]
    NothingFitsWidth {
        /// The cap.
        guesses: usize,
        /// The guesses that were tried in each position.
        width: usize,
    },
    /// The memory given to [`Budget::within_mib`](crate::Budget::within_mib) is too little.
    #[error("this game needs at least {needed_mib} MiB of memory")]
    TooLittleMemory {
        /// The least that would do.
        needed_mib: usize,
    },
    /// The checkpoint given to [`Control::resuming`](crate::Control::resuming) has other rules.
    #[error("the checkpoint is for a game with other pegs, colors or rules")]
    OtherCheckpoint,
    /// The bounds of that checkpoint contradict each other, or what the search has proved.
    #[error("the checkpoint holds bounds that cannot be true; start again with a new file")]
    FalseCheckpoint,
}

impl SolveError {
    /// Whether the request was refused before any search, because it breaks the rules or a limit.
    /// Otherwise the request was valid, and either has no answer or was not searched to the end.
    ///
    /// ```
    /// # use mastermind_solver::SolveError;
    /// assert!(SolveError::TooLargeToAnalyze(1 << 30).is_bad_request());
    /// assert!(!SolveError::NothingFits(4).is_bad_request());
    /// ```
    pub const fn is_bad_request(&self) -> bool {
        match self {
            Self::Move(_)
            | Self::Response(_)
            | Self::TooLargeToAnalyze(_)
            | Self::TooLargeForOptimal { .. }
            | Self::TooManyPegsForOptimal { .. }
            | Self::TooLittleMemory { .. } => true,
            Self::Contradiction
            | Self::NothingFits(_)
            | Self::NothingFitsWidth { .. }
            | Self::NeedsMoreGuesses { .. }
            | Self::NeverFinishes(_)
            | Self::OtherCheckpoint
            | Self::FalseCheckpoint
            | Self::Stopped
            | Self::Unverified => false,
        }
    }
}
