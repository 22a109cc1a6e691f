//! The one measure of a guess: how many more guesses it costs on average, against best play.

use mastermind_core::Rules;

use super::census::Census;
use super::position::Position;
use crate::optimal::Search;
use crate::packed::{Clue, Code, Sizes};
use crate::request::{Control, Meter, Request, SolveError, Steps, Threads};
use crate::scoring::Scorer;

/// A search for best play mostly takes as long as comparing each guess with each secret this many
/// times.
const WORK_OF_A_SEARCH: u64 = 256;
/// Where it takes far longer, it is cut short. A node takes about as long as comparing each guess
/// with this many secrets.
const WORK_OF_A_NODE: u64 = 16;
/// With fewer guesses than this, a node is no quicker.
const FEW_GUESSES: u64 = 1 << 13;
/// In a game with more codes than this, merely setting up a search takes too long.
const MOST_CODES_SEARCHED: u64 = 1 << 17;
/// Among more secrets than this, the chance to win at once is too slight to choose a guess by.
const FEW_SECRETS: usize = 128;

/// A [loss](crate::Explanation::loss) as a word. Grades are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It loses nothing.
    Best,
    /// It loses less than a poor guess.
    Fair,
    /// It loses [`POOR_FROM`](Self::POOR_FROM) or more.
    Poor,
}

impl Grade {
    /// The least loss of a poor guess.
    pub const POOR_FROM: f64 = 0.3;

    pub(super) fn of(loss: f64) -> Self {
        match loss {
            0.0 => Self::Best,
            ..Self::POOR_FROM => Self::Fair,
            _ => Self::Poor,
        }
    }
}

/// Judges any guess in one position. How it does so depends on the position alone, so whoever asks
/// gets the same figure.
pub struct Judge<'a> {
    rules: Rules,
    clues: &'a [Clue],
    control: Control<'a>,
    position: Position<'a>,
    measure: Measure,
    best: Code,
    /// The cost of the best guess.
    least: f64,
}

enum Measure {
    Searched(Box<Search>),
    /// Every later guess is taken to tell as much as the most telling one does now. So a guess that
    /// tells half of that loses half a guess.
    Estimated {
        entropy: Scorer,
        most_told: u64,
    },
    /// Only a win counts: on the last row, and once the secret is known.
    WinOnly,
}

impl<'a> Judge<'a> {
    /// `census` has the codes that fit `clues`, and `everything` all the secrets of the game.
    pub fn new(
        request: Request<'a>,
        clues: &'a [Clue],
        most_rows: usize,
        census: &Census,
        everything: &Census,
    ) -> Result<Self, SolveError> {
        let Request { rules, control, .. } = request;
        let position = Position::new(request, clues, census, everything)?;
        let meter = Meter::new(control);
        let steps = meter.steps();
        let (measure, rivals) = if position.count() == 1 || clues.len() + 1 == most_rows {
            (Measure::WinOnly, vec![position.secrets()[0]])
        } else if let Some((search, best)) = search(request, clues, &position, steps.take(1, 2))? {
            (Measure::Searched(search), vec![best])
        } else {
            estimate(rules, &position, steps)?
        };

        let mut judge =
            Self { rules, clues, control, position, measure, best: rivals[0], least: f64::MAX };
        for rival in rivals {
            let cost = judge.cost(rival)?;
            if cost < judge.least {
                (judge.best, judge.least) = (rival, cost);
            }
        }
        Ok(judge)
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn clues(&self) -> &[Clue] {
        self.clues
    }

    pub const fn position(&self) -> &Position<'_> {
        &self.position
    }

    pub const fn best(&self) -> Code {
        self.best
    }

    /// Between two secrets the estimate is exact too.
    pub const fn is_exact(&self) -> bool {
        !matches!(self.measure, Measure::Estimated { .. }) || self.position.count() == 2
    }

    pub fn least_guesses(&self) -> Option<f64> {
        matches!(self.measure, Measure::Searched(_)).then(|| in_hundredths(self.least))
    }

    /// Whether a guess that cannot be the secret is of no use at all.
    pub const fn wants_a_winner(&self) -> bool {
        matches!(self.measure, Measure::WinOnly) || self.rules.requires_consistency()
    }

    /// No guess loses more than one, since it can be ignored. An estimate may have missed a guess
    /// that is better than its best, and that loses nothing.
    pub fn loss(&self, guess: Code) -> Result<f64, SolveError> {
        if self.wants_a_winner() && !self.position.can_win(guess) {
            return Ok(1.0);
        }
        Ok(in_hundredths((self.cost(guess)? - self.least).clamp(0.0, 1.0)))
    }

    /// The mean number of guesses from here, beginning with this one. For an estimate only the
    /// differences mean anything.
    fn cost(&self, guess: Code) -> Result<f64, SolveError> {
        self.control.check_stop()?;
        let (secrets, count) = (self.position.secrets(), self.position.count() as f64);
        Ok(match &self.measure {
            Measure::Searched(search) => {
                let (played, meter) =
                    (Clue::guesses(self.clues), Meter::new(self.control.silent()));
                search.cost_with(&played, secrets, guess, meter.steps())? as f64 / count
            }
            Measure::Estimated { entropy, most_told } => {
                let untold = entropy.score(&Sizes::of(self.rules, guess, secrets));
                untold as f64 / *most_told as f64 - f64::from(self.position.can_win(guess)) / count
            }
            Measure::WinOnly => 1.0,
        })
    }
}

/// A search for best play and its first guess, if the budget allows that. It runs on one thread and
/// with an empty table, so whether it ends in time is the same on every call.
fn search(
    request: Request,
    clues: &[Clue],
    position: &Position,
    steps: Steps,
) -> Result<Option<(Box<Search>, Code)>, SolveError> {
    let Request { rules, budget, control } = request;
    let guesses = if rules.requires_consistency() { position.count() } else { rules.code_count() };
    if rules.code_count() > MOST_CODES_SEARCHED
        || position.is_sampled()
        || position.count() * guesses > budget.work / WORK_OF_A_SEARCH
    {
        return Ok(None);
    }
    let mut search = Box::new(Search::new(request, None, Threads::Current));
    search.most_nodes = budget.work / (WORK_OF_A_NODE * guesses.max(FEW_GUESSES));
    let best = match search.best_guess(&Clue::guesses(clues), position.secrets(), None, steps) {
        Err(SolveError::Stopped) if search.nodes() > search.most_nodes => {
            return control.check_stop().map(|()| None);
        }
        best => best?,
    };
    // Any other guess leaves only parts of what has just been searched.
    search.most_nodes = u64::MAX;
    Ok(Some((search, best)))
}

/// An estimate, and the guesses that may be the best by it.
fn estimate(
    rules: Rules,
    position: &Position,
    steps: Steps,
) -> Result<(Measure, Vec<Code>), SolveError> {
    let secrets = position.secrets();
    let entropy = Scorer::entropy(secrets.len());
    let telling = position.best(&entropy, 1, steps)?[0];
    let mut unsplit = Sizes::empty(rules);
    unsplit.all_mut()[0] = secrets.len() as u32;
    let most_told = entropy.score(&unsplit) - entropy.score(&Sizes::of(rules, telling, secrets));
    let winners = if secrets.len() <= FEW_SECRETS { secrets } else { &[] };
    Ok((Measure::Estimated { entropy, most_told }, [&[telling], winners].concat()))
}

/// Figures are rounded once, here, so that a grade and a sum agree with what is shown.
pub fn in_hundredths(guesses: f64) -> f64 {
    (100.0 * guesses).round() / 100.0
}
