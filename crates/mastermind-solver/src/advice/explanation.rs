//! Why one guess is good or bad, before it is played.

use mastermind_core::Response;

use super::census::Census;
use super::comparison::Comparison;
use super::position::Position;
use super::rating::{Grade, Rating};
use crate::packed::{Clue, Code};
use crate::request::{Meter, Request, SolveError};

/// The most work that goes into a warning. The classic game never needs so much.
const WARNING_WORK: u64 = 1 << 25;

/// What the rows say about a guess, and how it would split the codes that are left.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    contradicts: Option<(usize, Response)>,
    codes: u64,
    comparison: Comparison,
    played_parts: Vec<(Response, u64)>,
    best_parts: Vec<(Response, u64)>,
    is_exact: bool,
}

impl Explanation {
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
        self.comparison.played
    }

    /// The guess that [`Strategy::Knuth`](crate::Strategy::Knuth) would play.
    pub const fn best(&self) -> Rating {
        self.comparison.best
    }

    /// How the two compare.
    pub const fn grade(&self) -> Grade {
        self.comparison.grade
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

    /// False if the ratings and the parts are estimates. The rest is always exact.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

pub fn explain(request: Request, clues: &[Clue], guess: Code) -> Result<Explanation, SolveError> {
    let everything = Census::new(request.rules);
    let position = Position::new(request, clues, &everything.fitting(clues), &everything)?;
    let best = position.yardstick(Meter::new(request.control).steps())?;
    let comparison = Comparison::new(position.rate(guess), best, request.rules);
    Ok(Explanation {
        contradicts: Clue::first_against(clues, guess),
        codes: position.count(),
        comparison,
        played_parts: position.split(guess),
        best_parts: position.split(comparison.best.guess().into()),
        is_exact: position.is_exact(),
    })
}

pub fn warn(
    mut request: Request,
    clues: &[Clue],
    guess: Code,
    guesses_left: usize,
) -> Result<Option<Explanation>, SolveError> {
    // On the last row it no longer matters what a guess tells, only whether it can win.
    if guesses_left <= 1 {
        if Clue::all_allow(request.rules, clues, guess) {
            return Ok(None);
        }
        request.rules = request.rules.consistent_only();
    }
    request.budget.work = request.budget.work.min(WARNING_WORK);
    let explanation = explain(request, clues, guess)?;
    Ok((explanation.grade() == Grade::Poor).then_some(explanation))
}
