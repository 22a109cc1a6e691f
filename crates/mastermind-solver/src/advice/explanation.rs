//! Why one guess is good or bad, before it is played.

use mastermind_core::Response;

use super::flaw::Flaw;
use super::judge::{Grade, Judge};
use super::rating::Rating;
use crate::packed::{Clue, Code};
use crate::request::SolveError;

/// What the rows say about a guess, what it costs against best play, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    contradicts: Option<(usize, Response)>,
    codes: u64,
    played: Rating,
    best: Rating,
    loss: f64,
    least_guesses: Option<f64>,
    flaw: Option<Flaw>,
    played_parts: Vec<(Response, u64)>,
    best_parts: Vec<(Response, u64)>,
    is_exact: bool,
    is_sampled: bool,
}

impl Explanation {
    pub(crate) fn new(judge: &Judge, guess: Code) -> Result<Self, SolveError> {
        let (position, loss) = (judge.position(), judge.loss(guess)?);
        Ok(Self {
            contradicts: Clue::first_against(judge.clues(), guess),
            codes: position.count(),
            played: position.rate(guess),
            best: position.rate(judge.best()),
            loss,
            least_guesses: judge.least_guesses(),
            flaw: Flaw::of(judge, guess, loss)?,
            played_parts: position.split(guess),
            best_parts: position.split(judge.best()),
            is_exact: judge.is_exact(),
            is_sampled: position.is_sampled(),
        })
    }

    /// The index of the first row that rules the guess out as the secret, and the response that
    /// this row would have got if the guess were the secret. A guess that fits every row may still
    /// break a limit on the secret, so ask [`Rating::can_win`] whether it can be the secret.
    pub const fn contradicts(&self) -> Option<(usize, Response)> {
        self.contradicts
    }

    /// How many codes are possible before the guess.
    pub const fn codes(&self) -> u64 {
        self.codes
    }

    /// The guess that was asked about.
    pub const fn played(&self) -> Rating {
        self.played
    }

    /// The guess that [`Solver::hint`](crate::Solver::hint) gives.
    pub const fn best(&self) -> Rating {
        self.best
    }

    /// How many more guesses the game takes on average with this guess than with the best, if best
    /// play follows. It is rounded to hundredths, and lies between 0 and 1.
    ///
    /// On the last row, and where guesses must be consistent, one that cannot win loses 1. On the
    /// last row any other loses nothing.
    pub const fn loss(&self) -> f64 {
        self.loss
    }

    /// The loss as a word.
    pub fn grade(&self) -> Grade {
        Grade::of(self.loss)
    }

    /// The guesses that best play takes from here on average, the next one included, if a search
    /// has found that out.
    pub const fn least_guesses(&self) -> Option<f64> {
        self.least_guesses
    }

    /// What is wrong with the guess. A poor guess always has a flaw, and one that is nearly the best
    /// has none.
    pub const fn flaw(&self) -> Option<&Flaw> {
        self.flaw.as_ref()
    }

    /// Each response that the guess can get, with the number of codes that it leaves. The largest
    /// number comes first.
    pub fn played_parts(&self) -> &[(Response, u64)] {
        &self.played_parts
    }

    /// The same for the best guess.
    pub fn best_parts(&self) -> &[(Response, u64)] {
        &self.best_parts
    }

    /// False if the loss and the best guess are estimates.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether the ratings and the parts are estimates too, from a sample of the codes.
    pub const fn is_sampled(&self) -> bool {
        self.is_sampled
    }
}
