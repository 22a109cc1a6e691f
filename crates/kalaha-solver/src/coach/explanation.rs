//! A move with its reasons: for a learner who asks why, and for a tutor.

use kalaha_core::{Game, History};

use super::idea::Idea;
use super::move_review::{Grade, MoveReview, query_for};
use super::reason::{NEAR_TURNS, Reason, reasons};
use crate::solver::Query;
use crate::{Budget, Control, Solution, SolveError, Solver};

/// The most work for a warning: too little to be noticed.
const WARNING_NODES: u64 = 300_000;

/// Each search along a line gets one part in so many of the work on the move itself.
const LINE_PARTS: u64 = 16;

/// What follows a move, and how that differs from what follows another.
///
/// ```
/// use kalaha_core::{Game, Player, Rules};
/// use kalaha_solver::{Budget, Control, Gain, Solver};
///
/// let game = Game::from_position("<3,0,0,1,0,2,1,6,1>".parse()?, Rules::default());
/// let why = Solver::new(Budget::quick()).explain(&game, Some(3), Control::default())?;
/// assert_eq!(why.review().best(), 1);
/// let reason = why.reasons()[0];
/// assert_eq!((reason.house, reason.player), (1, Player::South));
/// assert_eq!((reason.gain, reason.count), (Gain::Capture, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    review: MoveReview,
    line: History,
    other_line: Option<History>,
    reasons: Vec<Reason>,
    idea: Option<Idea>,
    exact: bool,
}

impl Explanation {
    /// The turns that a line has at least, unless the game ends first: two of each player.
    pub const NEAR_TURNS: usize = NEAR_TURNS;

    /// The move beside the best one.
    pub fn review(&self) -> MoveReview {
        self.review
    }

    /// The move and best play after it: to the end of the game if the explanation is exact, and
    /// else for at least [`NEAR_TURNS`](Self::NEAR_TURNS).
    pub fn line(&self) -> &History {
        &self.line
    }

    /// The same for the best house; or, if the move is among the best, for the best of the worse
    /// houses. `None` if all are equal.
    pub fn other_line(&self) -> Option<&History> {
        self.other_line.as_ref()
    }

    /// The line that begins with this house, if one does.
    pub fn line_from(&self, house: usize) -> Option<&History> {
        let mut lines = [Some(&self.line), self.other_line.as_ref()].into_iter().flatten();
        lines.find(|line| line.houses().next() == Some(house))
    }

    /// Why the better line is better. `None` if no simple reason holds.
    pub fn idea(&self) -> Option<Idea> {
        self.idea
    }

    /// At most two differences between the lines, the nearest first. An exact explanation with
    /// two lines always has one, unless a swap [is at stake](Self::turns_on_swap). They are bare
    /// counts, which the reply may undo. For a learner, the [idea](Self::idea) is the better reason.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// Whether the move is judged by who gets which side under the pie rule. What a side gains on
    /// a line is then no reason.
    pub fn turns_on_swap(&self) -> bool {
        let start = self.line.start();
        let mut lines = [Some(&self.line), self.other_line.as_ref()].into_iter().flatten();
        start.is_pie_open() && (!start.may_swap() || lines.any(|line| line.game().is_swapped()))
    }

    /// Whether the margins and both lines are proved.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

impl Solver {
    /// Explains a house of the player to move, or the best one if none is given.
    ///
    /// The stop signal ends the search for the margins. The lines take a moment more.
    ///
    /// # Errors
    ///
    /// If the game is over or the move is not legal, and as for [`solve`](Self::solve).
    pub fn explain(
        &mut self,
        game: &Game,
        house: Option<usize>,
        control: Control<'_>,
    ) -> Result<Explanation, SolveError> {
        let budget = self.budget();
        let (review, solution) = self.judge(game, house, budget, control)?;
        if review.loss() > 0 {
            return self.compare(game, review, Some((review.best, true)), budget);
        }
        let solution = match house {
            Some(_) if solution.exact => self.judge(game, None, budget, control)?.1,
            _ => solution,
        };
        let worse = solution.houses.iter().find(|worse| worse.value < solution.value);
        let worse = worse.filter(|worse| worse.house != review.house);
        self.compare(game, review, worse.map(|worse| (worse.house, worse.exact)), budget)
    }

    /// Explains a move of a [review](Self::review), with the margins that the review gave it.
    /// `game` is as it stood before the move.
    ///
    /// # Errors
    ///
    /// If the move is not legal in `game`, and as for [`solve`](Self::solve).
    pub fn explain_review(
        &mut self,
        game: &Game,
        review: MoveReview,
    ) -> Result<Explanation, SolveError> {
        let best = (review.loss() > 0).then_some((review.best, true));
        self.compare(game, review, best, self.budget())
    }

    /// Explains a move that is about to be played, but only if it is [poor](Grade::Poor).
    ///
    /// Whatever the budget, it does so little work that nobody has to wait for it.
    ///
    /// # Errors
    ///
    /// As for [`explain`](Self::explain).
    pub fn warn(&mut self, game: &Game, house: usize) -> Result<Option<Explanation>, SolveError> {
        let budget = self.budget().with_nodes(self.budget().nodes().min(WARNING_NODES));
        let (review, _) = self.judge(game, Some(house), budget, Control::default())?;
        let is_poor = review.grade() == Grade::Poor;
        is_poor.then(|| self.compare(game, review, Some((review.best, true)), budget)).transpose()
    }

    /// Reviews the given house. Without one, it finds the values of all houses and reviews the
    /// best.
    fn judge(
        &mut self,
        game: &Game,
        house: Option<usize>,
        budget: Budget,
        control: Control<'_>,
    ) -> Result<(MoveReview, Solution), SolveError> {
        let query = match house {
            _ if game.is_over() => return Err(SolveError::GameOver),
            Some(house) if game.is_valid_move(house) => query_for(game, house, budget),
            Some(house) => return Err(SolveError::IllegalMove { number: 1, house }),
            None => Query { also: game.valid_moves().collect(), ..Query::new(game, budget) },
        };
        let solution = self.search(game, &query, control)?;
        let judged = solution.houses.iter().find(|it| house.is_none_or(|house| house == it.house));
        let review = MoveReview::new(game, judged.ok_or(SolveError::GameOver)?, &solution);
        Ok((review, solution))
    }

    /// Compares the line of a reviewed move with that of another house. `other` is that house, and
    /// whether its value is proved.
    fn compare(
        &mut self,
        game: &Game,
        review: MoveReview,
        other: Option<(usize, bool)>,
        budget: Budget,
    ) -> Result<Explanation, SolveError> {
        let budget = budget.with_nodes(budget.nodes().min(Budget::QUICK_NODES) / LINE_PARTS);
        let mut exact = review.exact && other.is_none_or(|(_, is_proved)| is_proved);
        let mut line_of = |house| {
            let (line, is_proved) = self.line_of(game, house, budget)?;
            exact &= is_proved;
            Ok::<_, SolveError>(line)
        };
        let line = line_of(review.house)?;
        let other_line = other.map(|(house, _)| line_of(house)).transpose()?;
        let why = Explanation { review, line, other_line, reasons: Vec::new(), idea: None, exact };
        let (better, worse) = match why.other_line().filter(|_| !why.turns_on_swap()) {
            Some(better) if review.loss() > 0 => (better, &why.line),
            Some(worse) => (&why.line, worse),
            None => return Ok(why),
        };
        Ok(Explanation {
            reasons: reasons(better, worse),
            idea: Idea::between(better, worse),
            ..why
        })
    }

    /// A house and the play that follows it, and whether all of that is proved to be the best.
    fn line_of(
        &mut self,
        game: &Game,
        house: usize,
        budget: Budget,
    ) -> Result<(History, bool), SolveError> {
        let (mut houses, mut is_proved) = (vec![house], true);
        loop {
            let line = History::replay(game.clone(), houses.iter().copied())?;
            let whole_turns = line.moves().iter().filter(|played| !played.extra_turn()).count();
            if line.game().is_over() || whole_turns >= NEAR_TURNS {
                return Ok((line, is_proved));
            }
            let query = Query::new(line.game(), budget);
            let solution = self.search(line.game(), &query, Control::default())?;
            is_proved &= solution.exact;
            houses.extend(solution.line);
        }
    }
}
