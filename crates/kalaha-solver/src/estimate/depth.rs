//! How much of a search's depth each move uses up. The amounts were tuned by matches of the search
//! against itself.

use kalaha_core::Rules;

use crate::networks::evaluation::SEED;

/// The depth of a move that passes the turn.
pub(super) const MOVE: i32 = 64;

/// A *late* move is any but the first that is tried in a position. It uses up this much more depth.
const LATE: i32 = 48;

/// More than a rating can ever be wrong by in a game of ordinary size.
const ANY_GAIN: i32 = 1000 * SEED;

#[derive(Clone, Copy, Debug)]
pub(super) struct DepthCosts {
    extra_turn: i32,
    /// A late move uses up this much more for each seed by which its rating is below alpha.
    per_seed_short: i32,
    /// And this much for each seed by which its rating is below that of the first move.
    per_seed_behind: i32,
    /// How far a search may prove a rating too high, in gain for each unit of depth.
    doubt_per_depth: i32,
}

impl DepthCosts {
    pub fn new(houses: usize, rules: Rules) -> Self {
        // A relay game is won by one long turn, and the ratings say little about which turn that
        // is. So extra turns are nearly free, a low rating costs no depth, and a high one is doubted.
        if rules.sowing().relays() {
            return Self {
                extra_turn: 1,
                per_seed_short: 0,
                per_seed_behind: 0,
                doubt_per_depth: ANY_GAIN,
            };
        }
        // Ratings are less accurate on larger boards, so each seed of difference counts for less
        // there.
        let houses = houses.max(6) as i32;
        Self {
            extra_turn: 24,
            per_seed_short: 192 / houses,
            per_seed_behind: 120 / houses,
            doubt_per_depth: 1,
        }
    }

    /// The depth that a move uses up. One that earns an extra turn uses less, since the turn is not
    /// yet over.
    #[inline]
    pub fn of_move(self, again: bool) -> i32 {
        if again { self.extra_turn } else { MOVE }
    }

    /// By how much a move's rating must exceed beta to be believed without a search of this depth.
    /// This is known as reverse futility pruning.
    #[inline]
    pub fn doubt(self, again: bool, depth: i32) -> i32 {
        match depth - self.of_move(again) {
            ..0 => 0,
            left => (left + MOVE / 2) * self.doubt_per_depth,
        }
    }

    /// The late-move reduction of a move with this `rating`, where `first` is the first move's.
    #[inline]
    pub fn reduction(self, rating: i32, first: i32, alpha: i32) -> i32 {
        let (short, behind) = ((alpha - rating).max(0), (first - rating).max(0));
        LATE + (short * self.per_seed_short + behind * self.per_seed_behind) / SEED
    }
}
