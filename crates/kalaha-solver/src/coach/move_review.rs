//! One move beside the best one.

use std::cmp::Reverse;

use kalaha_core::{Game, Player};

use crate::packed::sort_moves;
use crate::solver::Query;
use crate::{Budget, HouseValue, Solution};

/// However small the board, a move must lose at least this much to be poor for its loss alone.
const LEAST_GREAT_LOSS: u16 = 4;

/// One move of a game, beside the best one. Values are final margins of the player who moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveReview {
    pub(super) player: Player,
    pub(super) starting_side: Player,
    pub(super) house: usize,
    pub(super) best: usize,
    pub(super) value: i32,
    pub(super) best_value: i32,
    pub(super) exact: bool,
    pub(super) examined: bool,
    /// All the seeds of the game.
    pub(super) seeds: u16,
}

impl MoveReview {
    /// What one search says of one of its houses.
    pub(super) fn new(game: &Game, played: &HouseValue, solution: &Solution) -> Self {
        Self {
            player: game.active_player(),
            starting_side: game.starting_side(game.active_player()),
            house: played.house,
            best: solution.best().filter(|_| solution.value > played.value).unwrap_or(played.house),
            value: played.value,
            best_value: solution.value,
            exact: solution.exact && played.exact,
            examined: true,
            seeds: game.num_seeds(),
        }
    }

    /// The places in `reviews` of the [poor](Grade::Poor) moves, the worst first: those that
    /// changed the result before the others, and then by their loss.
    pub fn mistakes(reviews: &[Self]) -> Vec<usize> {
        let mut poor: Vec<_> =
            (0..reviews.len()).filter(|&index| reviews[index].grade() == Grade::Poor).collect();
        poor.sort_by_key(|&index| {
            Reverse((reviews[index].changes_result(), reviews[index].loss()))
        });
        poor
    }

    /// The sum of the losses of one player's moves. The player is named by their
    /// [starting side](Self::starting_side).
    pub fn total_loss(reviews: &[Self], player: Player) -> i32 {
        reviews.iter().filter(|review| review.starting_side == player).map(Self::loss).sum()
    }

    /// Who moved.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The side on which the mover began the game. It is the other one only after a swap.
    pub fn starting_side(&self) -> Player {
        self.starting_side
    }

    /// The house that was played, or [`Game::SWAP`].
    pub fn house(&self) -> usize {
        self.house
    }

    /// The best house: the one that was played, if no other was better.
    pub fn best(&self) -> usize {
        self.best
    }

    /// The margin after the move that was played.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// The margin after the best move. It is never below [`value`](Self::value).
    pub fn best_value(&self) -> i32 {
        self.best_value
    }

    /// The seeds of margin that the move gave away.
    pub fn loss(&self) -> i32 {
        self.best_value - self.value
    }

    /// The final margin of either player under best play, before the move.
    pub fn margin_before(&self, player: Player) -> i32 {
        if player == self.player { self.best_value } else { -self.best_value }
    }

    /// The final margin of either player under best play, after the move.
    pub fn margin_after(&self, player: Player) -> i32 {
        let mover = if self.house == Game::SWAP { self.player.opponent() } else { self.player };
        if player == mover { self.value } else { -self.value }
    }

    /// Whether the move threw away a win or a tie.
    pub fn changes_result(&self) -> bool {
        self.value.signum() != self.best_value.signum()
    }

    /// How much the move mattered.
    pub fn grade(&self) -> Grade {
        let great_loss = self.seeds.isqrt().max(LEAST_GREAT_LOSS);
        // Only a proved change of the result counts, because in a close game the least error of an
        // estimate would look like one.
        if self.loss() >= great_loss.into() || (self.exact && self.changes_result()) {
            Grade::Poor
        } else if self.loss() > 0 {
            Grade::Fair
        } else {
            Grade::Best
        }
    }

    /// Whether both margins are proved. If not, they are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether the review got to this move before it was stopped. If not, the move has no loss,
    /// and its margins are those of the next.
    pub fn is_examined(&self) -> bool {
        self.examined
    }
}

/// How a move compares with the best. A better grade is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It gives nothing away.
    Best,
    /// It is neither among the best nor poor.
    Fair,
    /// It is proved to change the result, or it gives away several seeds: the square root of all
    /// seeds, which is 6 in the usual game, and at least 4.
    Poor,
}

/// Asks for the value of the position and of one house, which is named as the best if it is among
/// the best.
pub(super) fn query_for(game: &Game, house: usize, budget: Budget) -> Query {
    let mut query = Query { also: vec![house], whole_line: false, ..Query::new(game, budget) };
    sort_moves(&mut query.preference, |&other| other != house);
    query
}
