//! How much of a search's depth each move uses up. Matches of the search against itself chose the amounts.

use kalaha_core::Rules;

use crate::networks::evaluation::SEED;

/// The depth of a move that passes the turn.
pub(super) const MOVE: i32 = 64;

/// What any move but the first loses on top of that.
const LATE: i32 = 48;

#[derive(Clone, Copy, Debug)]
pub(super) struct DepthCosts {
    extra_turn: i32,
    /// For each seed by which a late move's rating falls short of what is needed.
    per_seed_short: i32,
    /// For each seed by which it is behind the first move's.
    per_seed_behind: i32,
}

impl DepthCosts {
    pub fn new(houses: usize, rules: Rules) -> Self {
        // A relay game is won by one long turn, and the ratings tell little about which.
        if rules.sowing().relays() {
            return Self { extra_turn: 1, per_seed_short: 0, per_seed_behind: 0 };
        }
        // The more houses, the more seeds a rating is off.
        let houses = houses.max(6) as i32;
        Self { extra_turn: 24, per_seed_short: 192 / houses, per_seed_behind: 120 / houses }
    }

    /// An extra turn is only part of a thought.
    #[inline]
    pub fn of_move(self, again: bool) -> i32 {
        if again { self.extra_turn } else { MOVE }
    }

    /// The late-move reduction of a move with this `rating`, where `first` is the first move's.
    #[inline]
    pub fn reduction(self, rating: i32, first: i32, alpha: i32) -> i32 {
        let (short, behind) = ((alpha - rating).max(0), (first - rating).max(0));
        LATE + (short * self.per_seed_short + behind * self.per_seed_behind) / SEED
    }
}
