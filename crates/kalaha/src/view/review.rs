//! A reviewed game: the table of moves, the chart, and the few moves that mattered.

use anstyle::{AnsiColor, Style};
use game_console::{counted, listed, wrapped};
use kalaha_core::Player;
use kalaha_solver::{Explanation, MoveReview};

use super::advice::signed;
use super::board::BoardView;
use super::chart::chart;
use super::look::Look;
use super::reasons::explanation;

/// If more moves than this were marked, none would stand out.
const MOST_MARKED: usize = 3;

const MARKED: Style = AnsiColor::Red.on_default().bold();

pub fn review(moves: &[MoveReview], num_houses: usize, look: Look) -> String {
    if moves.is_empty() {
        return "There are no moves to review yet.".into();
    }
    let skipped = moves.iter().take_while(|played| !played.is_examined()).count();
    let Some(first) = moves.get(skipped) else {
        return "The review was stopped before it had looked at any move.".into();
    };
    let marked: Vec<_> = MoveReview::mistakes(moves).into_iter().take(MOST_MARKED).collect();
    let mut lines = vec!["Move  Player  House  Best  Gave away  South's margin".to_owned()];
    for (index, played) in moves.iter().enumerate().skip(skipped) {
        lines.push(row(index + 1, played, marked.contains(&index), num_houses, look));
    }

    let after_moves = moves[skipped..].iter().map(|played| played.margin_after(Player::South));
    let margins: Vec<_> =
        [first.margin_before(Player::South)].into_iter().chain(after_moves).collect();
    let from = if skipped == 0 { "the start".into() } else { format!("move {skipped}") };
    lines.push(format!("\nSouth's margin with best play, from {from} to move {}:", moves.len()));
    lines.push(chart(&margins) + "\n");
    lines.push(wrapped(&summary(moves, skipped, &marked)));
    lines.join("\n")
}

/// The board before the worst move, and what was wrong with the move.
pub fn worst_move(number: usize, why: &Explanation, look: Look) -> String {
    let game = why.line().start();
    format!(
        "\n{MARKED}The worst was move {number}{MARKED:#}, where {} played house {}:\n{}\n{}",
        game.active_player(),
        look.house(game, why.review().house()),
        BoardView::new(game, look),
        explanation(why, look),
    )
}

fn row(number: usize, played: &MoveReview, is_marked: bool, houses: usize, look: Look) -> String {
    let label = |house| look.numbering.label(houses, played.player(), house);
    let (best, loss) = match played.loss() {
        0 => Default::default(),
        seeds => (label(played.best()), seeds.to_string()),
    };
    let about = if played.is_exact() { "" } else { "~" };
    let margin = format!("{about}{}", signed(played.margin_after(Player::South)));
    let (player, house) = (played.player(), label(played.house()));
    let row = format!("{number:>4}  {player:<6}  {house:>5}  {best:>4}  {loss:>9}  {margin:>14}");

    let result = |margin: i32| ["a loss", "a tie", "a win"][(margin.signum() + 1) as usize];
    let change = format!("{} became {}", result(played.best_value()), result(played.value()));
    match (is_marked, played.changes_result()) {
        (true, true) => format!("{MARKED}{row}  << {change}{MARKED:#}"),
        (true, false) => format!("{MARKED}{row}  <<{MARKED:#}"),
        (false, true) if played.is_exact() => format!("{row}     {change}"),
        (false, _) => row,
    }
}

fn summary(moves: &[MoveReview], skipped: usize, marked: &[usize]) -> String {
    let mut lines = Vec::new();
    if skipped > 0 {
        let left = counted(skipped, "move");
        lines.push(format!("The review was stopped, and leaves out the first {left}."));
    }
    let examined = &moves[skipped..];
    let is_proved = examined.iter().all(MoveReview::is_exact);
    lines.push(match is_proved {
        true => "Every row is proved.".into(),
        false if examined.iter().any(MoveReview::is_exact) => {
            "Rows with ~ are estimates, and the others are proved.".into()
        }
        false => "Every row is an estimate (~).".into(),
    });
    let [south, north] = Player::ALL.map(|player| MoveReview::total_loss(moves, player));
    let span = if skipped > 0 { "in these moves" } else { "in all" };
    lines.push(format!("South gave away {} {span}, and North {north}.", counted(south, "seed")));
    if is_proved && skipped == 0 && !moves.iter().any(MoveReview::changes_result) {
        lines.push("No move changed the result.".into());
    }
    if marked.len() > 1 {
        let mut numbers: Vec<_> = marked.iter().map(|index| index + 1).collect();
        numbers.sort_unstable();
        lines.push(format!("Moves {} mattered most (<<).", listed(numbers, "and")));
    }
    lines.join("\n")
}
