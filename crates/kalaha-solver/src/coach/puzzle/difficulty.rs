//! How hard a puzzle is: how many sowings one must foresee.

use std::fmt;
use std::str::FromStr;

use kalaha_core::{Game, Player};
use thiserror::Error;

use crate::Explanation;
use crate::coach::idea::{lead, moves_in};

const EASY_SOWINGS: usize = 3;
const MEDIUM_SOWINGS: usize = 6;

/// How far ahead one must look to see the idea of a puzzle, and for the winning house to stay ahead
/// of the others by the seeds in the stores alone; but no further than to the end of the winning line.
/// Sowings of both players count.
///
/// ```
/// use kalaha_solver::Difficulty;
///
/// assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
/// assert_eq!(Difficulty::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Up to three sowings.
    Easy,
    /// Four to six.
    Medium,
    /// More than six.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) const fn of(lookahead: usize) -> Self {
        if lookahead <= EASY_SOWINGS {
            Self::Easy
        } else if lookahead <= MEDIUM_SOWINGS {
            Self::Medium
        } else {
            Self::Hard
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Self, ParseDifficultyError> {
        let named = |it: &Self| it.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseDifficultyError)
    }
}

/// The text names no [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a puzzle is easy, medium or hard")]
#[non_exhaustive]
pub struct ParseDifficultyError;

/// How many sowings one must foresee.
pub(super) fn sowings(solution: &Explanation, work: &mut u64) -> usize {
    let of_the_idea = solution.idea().and_then(|idea| {
        let turns = idea.reason.turn.map_or(usize::MAX, |turn| turn + 1);
        Some(moves_in(solution.line_from(idea.reason.house)?, turns))
    });
    let to_stay_ahead = lookahead(solution.line().start(), solution.review().best(), work);
    // Whoever has seen the game won need not refute the other houses.
    to_stay_ahead.max(of_the_idea.unwrap_or(0)).min(solution.line().moves().len())
}

/// The fewest sowings from which on `best` stands out. All that are hard count as the same.
fn lookahead(game: &Game, best: usize, work: &mut u64) -> usize {
    let mut counter = Counter { player: game.active_player(), work };
    let mut stands_out = |sowings: usize| {
        let mut lead_after = |house, window| counter.lead_after(game, house, sowings, window);
        let lead = lead_after(best, (i32::MIN, i32::MAX));
        let mut others = game.valid_moves().filter(|&house| house != best);
        others.all(|house| lead_after(house, (lead - 1, lead)) < lead)
    };
    1 + (1..=MEDIUM_SOWINGS).rfind(|&sowings| !stands_out(sowings)).unwrap_or(0)
}

/// Alpha-beta search for one player's lead.
struct Counter<'a> {
    player: Player,
    work: &'a mut u64,
}

impl Counter<'_> {
    fn lead_after(&mut self, game: &Game, house: usize, sowings: usize, window: (i32, i32)) -> i32 {
        *self.work += 1;
        let (mut alpha, mut beta) = window;
        let Ok(game) = game.after(house) else { return alpha };
        if sowings == 1 || game.is_over() {
            return lead(&game, self.player);
        }
        let is_own_turn = game.active_player() == self.player;
        for house in game.valid_moves() {
            let lead = self.lead_after(&game, house, sowings - 1, (alpha, beta));
            if is_own_turn {
                alpha = alpha.max(lead);
            } else {
                beta = beta.min(lead);
            }
            if alpha >= beta {
                break;
            }
        }
        if is_own_turn { alpha } else { beta }
    }
}
