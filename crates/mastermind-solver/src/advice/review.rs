//! Looking back at a game, guess by guess.

use mastermind_core::{History, Move};

use super::census::Census;
use super::explanation::Explanation;
use super::judge::{Grade, Judge, in_hundredths};
use crate::packed::Clue;
use crate::request::{Request, SolveError};

/// How good one guess was, judged by what the player could know at the time, and how it turned out.
#[derive(Clone, Debug, PartialEq)]
pub struct RowReview {
    explanation: Explanation,
    after: u64,
    is_win: bool,
}

/// What chance did for a guess, whether the guess was good or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Luck {
    /// It won although three or more codes were possible, or left a quarter of those expected.
    Good,
    /// It left about as many codes as expected.
    Plain,
    /// It missed a win among two or three codes, or left half as many again as expected.
    Bad,
}

impl RowReview {
    /// What [`Solver::explain`](crate::Solver::explain) says of the guess, by the rows before it.
    pub const fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// How many codes were possible before the guess.
    pub const fn before(&self) -> u64 {
        self.explanation.codes()
    }

    /// How many codes were possible after its response.
    pub const fn after(&self) -> u64 {
        self.after
    }

    /// The best guess, once the reviewed `game` is over. Until then it is
    /// withheld, because it may be the secret itself.
    ///
    /// ```
    /// use mastermind_core::{Board, Genie, History, Rules};
    /// use mastermind_solver::{Budget, Solver};
    ///
    /// let rules = Rules::default();
    /// let mut game = History::new(Board::new(Genie::new(rules, "RRWG".parse()?)?));
    /// game.play("GGGG".parse()?)?;
    /// let review = Solver::new(rules, Budget::default()).review(game.board().rows())?.remove(0);
    /// assert_eq!(review.best_guess_to_show(&game), None);
    ///
    /// game.give_up();
    /// assert_eq!(review.best_guess_to_show(&game), Some("RRWG".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_guess_to_show(&self, game: &History) -> Option<Move> {
        game.is_over().then(|| self.explanation.best().guess())
    }

    /// Whether the turn was thrown away: the guess could not win, and its response was certain.
    pub const fn is_wasted(&self) -> bool {
        let played = self.explanation.played();
        !played.can_win() && played.worst() == self.before() && self.after == self.before()
    }

    /// How the response compares with what the guess could expect.
    pub fn luck(&self) -> Luck {
        let (played, left) = (self.explanation.played(), self.after as f64);
        let missed_a_near_win = played.can_win() && !self.is_win && self.before() <= 3;
        if 4.0 * left <= played.expected() || (self.is_win && self.before() >= 3) {
            Luck::Good
        } else if missed_a_near_win || left >= 1.5 * played.expected() {
            Luck::Bad
        } else {
            Luck::Plain
        }
    }

    /// The guesses that a whole game has lost against best play: the sum of the
    /// [losses](Explanation::loss) of its rows.
    pub fn total_loss(reviews: &[Self]) -> f64 {
        in_hundredths(reviews.iter().fold(0.0, |sum, review| sum + review.explanation.loss()))
    }

    /// The indices of the poor guesses, the one that lost most first.
    pub fn mistakes(reviews: &[Self]) -> Vec<usize> {
        let loss = |index: &usize| reviews[*index].explanation.loss();
        let mut poor = Vec::from_iter(0..reviews.len());
        poor.retain(|&index| reviews[index].explanation.grade() == Grade::Poor);
        poor.sort_by(|one, other| loss(other).total_cmp(&loss(one)));
        poor
    }
}

pub fn review(
    request: Request,
    clues: &[Clue],
    most_rows: usize,
) -> Result<Vec<RowReview>, SolveError> {
    let report = |rows: usize| request.control.report(rows as u64, clues.len() as u64);
    let silent = Request { control: request.control.silent(), ..request };
    let everything = Census::new(request.rules);
    let (mut census, mut reviews) = (everything.fitting(&[]), Vec::new());
    for (index, &clue) in clues.iter().enumerate() {
        report(index);
        let judge = Judge::new(silent, &clues[..index], most_rows, &census, &everything)?;
        let explanation = Explanation::new(&judge, clue.guess)?;
        census = census.fitting(&[clue]);
        reviews.push(RowReview {
            explanation,
            after: census.count(),
            is_win: clue.to_row().is_win(),
        });
    }
    report(clues.len());
    if census.count() == 0 { Err(SolveError::Contradiction) } else { Ok(reviews) }
}
