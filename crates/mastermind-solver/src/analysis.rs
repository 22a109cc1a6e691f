//! Playing a strategy against every secret.

use mastermind_core::{Genie, Move, Row, Rules};

use crate::code::{Clue, Code};
use crate::heuristic::Heuristic;
use crate::optimal::Search;
use crate::progress::{Meter, Share};
use crate::score::Scorer;
use crate::tree::{Choose, Grower};
use crate::{Control, SolveError, Strategy, Tree};

/// The most codes that a game may have to be analyzed: 6 pegs in 10 colors, or 10 pegs in 4.
/// The time grows with the square of the number of codes, and at this limit it is many minutes.
pub const MAX_ANALYZE_CODES: u64 = 1 << 20;

/// Progress is reported in so many steps.
const PROGRESS_STEPS: u64 = 10_000;

/// What an analysis must keep to. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Constraints {
    opening: Option<Move>,
    guesses: Option<usize>,
}

impl Constraints {
    /// The first guess is `opening`, whatever the strategy would play.
    #[must_use]
    pub const fn with_opening(self, opening: Move) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// No game takes more than so many guesses. [`Strategy::Optimal`] finds the best tree that
    /// keeps to this. Any other strategy plays as ever, and fails if it needs more.
    #[must_use]
    pub const fn with_guesses(self, guesses: usize) -> Self {
        Self { guesses: Some(guesses), ..self }
    }
}

/// How a strategy fares against every secret.
#[derive(Clone, Debug)]
pub struct Analysis {
    tree: Tree,
    histogram: Vec<u64>,
    nodes: u64,
}

impl Analysis {
    /// The games played: one for each secret.
    pub const fn games(&self) -> u64 {
        self.tree.codes()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, games)| guesses * games).sum()
    }

    /// The guesses of the longest game.
    pub const fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// How many games are won with one guess, with two, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// A measure of the work: how often a set of secrets was held against all guesses. Only for
    /// [`Strategy::Optimal`] on several threads does it vary from run to run.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The strategy itself.
    pub const fn tree(&self) -> &Tree {
        &self.tree
    }
}

/// An analysis that has been found to be within the limits.
pub struct Job<'a> {
    rules: Rules,
    constraints: Constraints,
    control: Control<'a>,
}

impl<'a> Job<'a> {
    pub fn new(
        rules: Rules,
        constraints: Constraints,
        control: Control<'a>,
    ) -> Result<Self, SolveError> {
        if rules.code_count() > MAX_ANALYZE_CODES {
            return Err(SolveError::TooLargeToAnalyze(rules.code_count()));
        }
        constraints.opening.map_or(Ok(()), |opening| rules.check_move(opening))?;
        Ok(Self { rules, constraints, control })
    }

    pub fn built_in(&self, strategy: Strategy) -> Result<Analysis, SolveError> {
        if strategy == Strategy::Optimal {
            return self.optimal();
        }
        let Some(scorer) = Scorer::new(strategy, self.rules.code_count() as usize) else {
            return self.play(&|_, secrets| Ok(secrets[0]));
        };
        let heuristic = Heuristic::new(self.rules, scorer);
        let analysis = self.play(&|clues, secrets| Ok(heuristic.choose(clues, secrets)))?;
        Ok(Analysis { nodes: heuristic.nodes(), ..analysis })
    }

    pub fn custom(
        &self,
        strategy: impl Fn(&[Row], &[Move]) -> Move + Sync,
    ) -> Result<Analysis, SolveError> {
        self.play(&|clues, secrets| {
            let row = |clue: &Clue| Row::new(clue.guess.to_move(), clue.response());
            let rows: Vec<_> = clues.iter().map(row).collect();
            let moves: Vec<_> = secrets.iter().map(|secret| secret.to_move()).collect();
            let guess = strategy(&rows, &moves);
            self.rules.check_move(guess)?;
            Ok(guess.into())
        })
    }

    fn optimal(&self) -> Result<Analysis, SolveError> {
        let Constraints { opening, guesses } = self.constraints;
        let search = Search::new(self.rules, guesses, self.control);
        let secrets = Code::all(self.rules, 0..self.rules.pegs());
        let meter = Meter::new(self.control, PROGRESS_STEPS);
        let (opening, total) = match opening.map(Code::from) {
            Some(guess) => (guess, search.cost_of_opening(guess, &secrets, meter.whole())?),
            None => search.best(&[], &secrets, meter.whole())?,
        };
        // The search has reported its progress, and what is left is quick.
        let quiet = Self { control: Control::default(), ..*self };
        let analysis = quiet.play(&|clues, secrets| match clues {
            [] => Ok(opening),
            _ => Ok(search.best(&Clue::guesses(clues), secrets, Share::default())?.0),
        })?;

        let mut played = 0;
        for secret in self.rules.codes() {
            let guesses = analysis.tree.play(Genie::new(self.rules, secret)?);
            played += guesses.ok_or(SolveError::Unverified)?;
        }
        if played != total || played != analysis.total() {
            return Err(SolveError::Unverified);
        }
        Ok(Analysis { nodes: search.nodes(), ..analysis })
    }

    fn play(&self, strategy: Choose) -> Result<Analysis, SolveError> {
        let Self { rules, constraints, control } = *self;
        let choose = |clues: &[Clue], secrets: &[Code]| match constraints.opening {
            Some(opening) if clues.is_empty() => Ok(opening.into()),
            _ => strategy(clues, secrets),
        };
        let meter = Meter::new(control, PROGRESS_STEPS);
        let secrets = Code::all(rules, 0..rules.pegs());
        let tree = Grower { rules, choose: &choose, control }.grow(&[], &secrets, meter.whole())?;

        let mut histogram = Vec::new();
        tree.count_wins(0, &mut histogram);
        match constraints.guesses {
            Some(limit) if histogram.len() > limit => {
                Err(SolveError::NeedsMoreGuesses { needed: histogram.len(), limit })
            }
            _ => Ok(Analysis { tree, histogram, nodes: 0 }),
        }
    }
}
