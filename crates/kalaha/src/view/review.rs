//! A reviewed game: the table of moves, the turning points and the chart.

use game_console::counted;
use kalaha_core::Player;
use kalaha_solver::MoveReview;

use super::advice::{certainty, signed};
use super::chart::chart;
use crate::look::Look;

pub fn review(moves: &[MoveReview], num_houses: usize, look: Look) -> String {
    let Some(first) = moves.first() else { return "There are no moves to review yet.".into() };
    let shown =
        |played: &MoveReview, house| look.numbering.label(num_houses, played.player(), house);
    let mut lines = vec!["Move  Player  House  Best  Gave away  South's margin".to_owned()];
    for (number, played) in (1..).zip(moves) {
        let (best, gave_away) = match gave_away(played) {
            0 => (played.house(), "-".into()),
            seeds => (played.best(), seeds.to_string()),
        };
        lines.push(format!(
            "{number:>4}  {:<6}  {:>5}  {:>4}  {gave_away:>9}  {:>14}  {}",
            played.player(),
            shown(played, played.house()),
            shown(played, best),
            signed(for_south(played, played.value())),
            certainty(played.is_exact()),
        ));
    }

    let at_start = for_south(first, first.best_value());
    let after_moves = moves.iter().map(|played| for_south(played, played.value()));
    let margins: Vec<_> = [at_start].into_iter().chain(after_moves).collect();
    lines.push(format!("\nSouth's margin with best play, from the start to move {}:", moves.len()));
    lines.push(chart(&margins) + "\n");
    lines.extend(turning_points(moves, shown));
    for player in Player::ALL {
        let seeds: i32 =
            moves.iter().filter(|played| played.player() == player).map(gave_away).sum();
        lines.push(format!("{player} gave away {} in all.", counted(seeds, "seed")));
    }
    lines.join("\n")
}

fn turning_points(
    moves: &[MoveReview],
    shown: impl Fn(&MoveReview, usize) -> String,
) -> Vec<String> {
    let result = |margin: i32| ["a loss", "a tie", "a win"][(margin.signum() + 1) as usize];
    let describe = |(number, played): (usize, &MoveReview)| {
        let (before, after) = (result(played.best_value()), result(played.value()));
        let (player, house) = (played.player(), shown(played, played.house()));
        let certainty = certainty(played.is_exact());
        let text = format!(
            "  move {number}: {player}'s house {house} turned {before} into {after} ({certainty})"
        );
        (before != after).then_some(text)
    };
    let mut points: Vec<_> = (1..).zip(moves).filter_map(describe).collect();
    let heading = if points.is_empty() {
        "No move changed the result."
    } else {
        "The result changed hands at"
    };
    points.insert(0, heading.into());
    points
}

fn gave_away(played: &MoveReview) -> i32 {
    played.best_value() - played.value()
}

fn for_south(played: &MoveReview, movers_margin: i32) -> i32 {
    if played.player() == Player::South { movers_margin } else { -movers_margin }
}
