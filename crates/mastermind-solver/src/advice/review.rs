//! Looking back at a game, guess by guess.

use mastermind_core::{History, Move};

use super::census::Census;
use super::comparison::Comparison;
use super::position::Position;
use super::rating::{Grade, Rating};
use crate::packed::Clue;
use crate::request::{Meter, Request, SolveError};

/// How good one guess was, judged by what the player could know at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowReview {
    before: u64,
    after: u64,
    contradicts: Option<usize>,
    comparison: Comparison,
    is_win: bool,
    is_exact: bool,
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
    /// How many codes were possible before the guess.
    pub const fn before(&self) -> u64 {
        self.before
    }

    /// How many codes were possible after its response.
    pub const fn after(&self) -> u64 {
        self.after
    }

    /// The index of the first earlier row that ruled this guess out as the secret, if any did.
    pub const fn contradicts(&self) -> Option<usize> {
        self.contradicts
    }

    /// The guess that was played.
    pub const fn played(&self) -> Rating {
        self.comparison.played
    }

    /// The guess that [`Strategy::Knuth`](crate::Strategy::Knuth) would have played. Its worst case
    /// is never above that of the guess played. To name it to the player, ask
    /// [`best_guess_to_show`](Self::best_guess_to_show).
    pub const fn best(&self) -> Rating {
        self.comparison.best
    }

    /// The guess of [`best`](Self::best), once the reviewed `game` is over. Until then it is
    /// withheld, because it may be the secret itself.
    ///
    /// ```
    /// use mastermind_core::{Board, Genie, History, Rules};
    /// use mastermind_solver::{Budget, Solver};
    ///
    /// let rules = Rules::default();
    /// let mut game = History::new(Board::new(Genie::new(rules, "RRWW".parse()?)?));
    /// game.play("GGGG".parse()?)?;
    /// let review = Solver::new(rules, Budget::default()).review(game.board().rows())?[0];
    /// assert_eq!(review.best_guess_to_show(&game), None);
    ///
    /// game.give_up();
    /// assert_eq!(review.best_guess_to_show(&game), Some("RRWW".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_guess_to_show(&self, game: &History) -> Option<Move> {
        game.is_over().then(|| self.best().guess())
    }

    /// How the guess played compares with the best. The poor ones are those that mattered.
    pub const fn grade(&self) -> Grade {
        self.comparison.grade
    }

    /// Whether the turn was thrown away: the guess could not win, and its response was certain.
    pub const fn is_wasted(&self) -> bool {
        self.played().tells_nothing() && self.after == self.before
    }

    /// How the response compares with what the guess could expect.
    pub fn luck(&self) -> Luck {
        let missed_a_near_win = self.played().can_win() && !self.is_win && self.before <= 3;
        let left = self.after as f64;
        if 4.0 * left <= self.played().expected() || (self.is_win && self.before >= 3) {
            Luck::Good
        } else if missed_a_near_win || left >= 1.5 * self.played().expected() {
            Luck::Bad
        } else {
            Luck::Plain
        }
    }

    /// The indices of the poor guesses. Those that were [wasted](Self::is_wasted) come first, and
    /// then the one that fell furthest behind the best.
    pub fn mistakes(reviews: &[Self]) -> Vec<usize> {
        let loss = |index: &usize| reviews[*index].played().loss(reviews[*index].best());
        let mut poor = Vec::from_iter(0..reviews.len());
        poor.retain(|&index| reviews[index].grade() == Grade::Poor);
        poor.sort_by(|one, other| loss(other).total_cmp(&loss(one)));
        poor.sort_by_key(|&index| !reviews[index].is_wasted());
        poor
    }

    /// The first of the [`mistakes`](Self::mistakes).
    pub fn worst_of(reviews: &[Self]) -> Option<usize> {
        Self::mistakes(reviews).first().copied()
    }

    /// False if the two ratings are estimates. The counts are always exact.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

pub fn review(request: Request, clues: &[Clue]) -> Result<Vec<RowReview>, SolveError> {
    let report = |rows: usize| request.control.report(rows as u64, clues.len() as u64);
    let everything = Census::new(request.rules);
    let mut census = everything.fitting(&[]);
    let study = |earlier, census: &Census| {
        let position = Position::new(request, earlier, census, &everything)?;
        let best = position.yardstick(Meter::new(request.control.silent()).steps())?;
        Ok::<_, SolveError>((position, best))
    };
    let mut reviews = Vec::new();
    let mut studied = None;
    for (index, clue) in clues.iter().enumerate() {
        report(index);
        let earlier = &clues[..index];
        let (position, best) = studied.map_or_else(|| study(earlier, &census), Ok)?;
        let (before, played) = (census.count(), position.rate(clue.guess));
        if !earlier.contains(clue) {
            census = census.fitting(&[*clue]);
        }
        reviews.push(RowReview {
            before,
            after: census.count(),
            contradicts: Clue::first_against(earlier, clue.guess).map(|(index, _)| index),
            comparison: Comparison::new(played, best, request.rules),
            is_win: clue.to_row().is_win(),
            is_exact: position.is_exact(),
        });
        // A row that rules nothing out leaves the position as it was.
        studied = (census.count() == before).then_some((position, best));
    }
    report(clues.len());
    if census.count() == 0 { Err(SolveError::Contradiction) } else { Ok(reviews) }
}
