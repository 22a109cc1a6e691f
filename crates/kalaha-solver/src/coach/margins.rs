//! Gives each position of a reviewed game a single margin, so that the rows of the review agree.
//!
//! Each position is searched twice: as the outcome of one move, and as the start of the next. The
//! two searches may differ in their estimates, and one may prove what the other could not. So the
//! proved bounds are first carried forward through the game. Then the margins are chosen within
//! those bounds from the last move back, since later positions have the surer values.
//!
//! Between two moves, bounds and margins are kept as South's. Each move turns them into those of
//! its own player. After a swap, South still means the person who began there.

use std::ops::RangeInclusive;

use kalaha_core::{Game, History, Move, Player};

use super::move_review::MoveReview;
use crate::request::Bounds;
use crate::{HouseValue, Solution};

const UNKNOWN: Bounds = Bounds { lower: -i32::MAX, upper: i32::MAX };

/// The reviews of the moves. `solutions` has a search of the position before each move that was
/// examined, and `end` is a search of the last position.
pub(super) fn reconcile(
    history: &History,
    solutions: &[Option<Solution>],
    end: &Solution,
) -> Vec<MoveReview> {
    let pair = |((before, played), solution): ((Game, Move), _)| Finding {
        played,
        mover: before.starting_side(played.player()),
        solution: Option::as_ref(solution),
    };
    let findings: Vec<_> = history.steps().zip(solutions).map(pair).collect();

    let mut proved = UNKNOWN;
    let mut proved_before = Vec::new();
    for finding in &findings {
        let before = finding.view(proved).and(finding.bounds());
        proved = finding.view(finding.bounds_after(before));
        proved_before.push(before);
    }

    let last_mover = history.game().starting_side(history.game().active_player());
    proved = proved.and(seen_by(last_mover, bounds_of(&end.bounds)));
    let mut margin = proved.nearest(sign(last_mover) * end.value);
    let mut reviews = Vec::new();
    for (finding, before) in findings.iter().zip(proved_before).rev() {
        let (player, after) = (finding.mover, finding.view(proved));
        let before = before.and(Bounds { upper: after.upper.max(finding.rivals_upper()), ..after });
        let value = sign(player) * margin;
        let best_value = before.nearest(finding.better_value().map_or(value, |it| it.max(value)));
        let rival =
            finding.rivals().find(|it| best_value > value && *it.bounds.end() >= best_value);
        reviews.push(MoveReview {
            player: finding.played.player(),
            starting_side: player,
            house: finding.played.house(),
            best: rival.map_or(finding.played.house(), HouseValue::house),
            value,
            best_value,
            exact: before.is_exact()
                && after.is_exact()
                && rival.is_none_or(|rival| *rival.bounds.start() >= best_value),
            examined: finding.solution.is_some(),
            seeds: history.start().num_seeds(),
        });
        (proved, margin) = (finding.view(before), sign(player) * best_value);
    }
    reviews.reverse();
    reviews
}

/// A move, and what a search said before it. Margins are the mover's.
struct Finding<'a> {
    played: Move,
    /// The side on which its player began.
    mover: Player,
    solution: Option<&'a Solution>,
}

impl Finding<'_> {
    /// Turns bounds on South's margin into the mover's, and back.
    fn view(&self, bounds: Bounds) -> Bounds {
        seen_by(self.mover, bounds)
    }

    fn bounds(&self) -> Bounds {
        self.solution.map_or(UNKNOWN, |solution| bounds_of(&solution.bounds))
    }

    /// The bounds after the move. It gets no more than the position was worth, and if no other
    /// house can reach the position's lower bound, this move must be the one that does.
    fn bounds_after(&self, before: Bounds) -> Bounds {
        let is_needed = self.rivals_upper() < before.lower;
        let lower = if is_needed { before.lower } else { UNKNOWN.lower };
        self.own().map_or(UNKNOWN, |own| bounds_of(&own.bounds)).and(Bounds { lower, ..before })
    }

    /// The value of the best house, if the search before the move preferred it to the one that was
    /// played. A move is never blamed only because later searches lowered its margin: the other
    /// houses were not searched that far, and might have turned out as badly.
    fn better_value(&self) -> Option<i32> {
        let (best, own) = (self.solution?.value, self.own()?.value);
        (best > own).then_some(best)
    }

    fn own(&self) -> Option<&HouseValue> {
        self.solution?.houses.iter().find(|own| own.house == self.played.house())
    }

    /// The other houses, the best first.
    fn rivals(&self) -> impl Iterator<Item = &HouseValue> {
        let houses = self.solution.into_iter().flat_map(|solution| &solution.houses);
        houses.filter(|rival| rival.house != self.played.house())
    }

    /// The most that another house might get.
    fn rivals_upper(&self) -> i32 {
        let least = if self.solution.is_some() { UNKNOWN.lower } else { UNKNOWN.upper };
        self.rivals().map(|rival| *rival.bounds.end()).fold(least, i32::max)
    }
}

fn bounds_of(margins: &RangeInclusive<i32>) -> Bounds {
    Bounds { lower: *margins.start(), upper: *margins.end() }
}

fn sign(player: Player) -> i32 {
    if player == Player::South { 1 } else { -1 }
}

fn seen_by(player: Player, bounds: Bounds) -> Bounds {
    match player {
        Player::South => bounds,
        Player::North => Bounds { lower: -bounds.upper, upper: -bounds.lower },
    }
}
