//! What the solver found, in words.

use std::cmp::Ordering;

use game_console::{counted, listed, wrapped};
use kalaha_core::{Game, History, Move, Player};
use kalaha_solver::{HouseValue, Solution};

use crate::look::Look;

/// A margin with its sign: `+8`, `0`, `-2`.
pub fn signed(margin: i32) -> String {
    if margin == 0 { "0".into() } else { format!("{margin:+}") }
}

pub fn certainty(is_exact: bool) -> &'static str {
    if is_exact { "proved" } else { "estimated" }
}

/// A player's margin as a clause: `North wins by 2 seeds`.
pub fn verdict(player: Player, margin: i32) -> String {
    let winner = match margin.cmp(&0) {
        Ordering::Greater => player,
        Ordering::Less => player.opponent(),
        Ordering::Equal => return "it is a tie".into(),
    };
    format!("{winner} wins by {}", counted(margin.abs(), "seed"))
}

/// What a position leads to, and how sure that is.
pub fn prospect(game: &Game, solution: &Solution) -> String {
    let verdict = verdict(game.active_player(), solution.value());
    if game.is_over() {
        format!("The game is then over: {verdict}.")
    } else if solution.is_exact() {
        format!("With best play, {verdict}. That is proved.")
    } else {
        format!("It looks as if {verdict}. That is an estimate.")
    }
}

pub fn solution(game: &Game, solution: &Solution, look: Look) -> String {
    let mover = game.active_player();
    let (verdict, value) = (verdict(mover, solution.value()), signed(solution.value()));
    let Some(best) = solution.best() else {
        return format!("The game is over: {verdict}.");
    };
    let best = look.house(game, best);
    let mut lines = if solution.is_exact() {
        vec![
            format!("With best play, {verdict}. The value {value} for {mover} is proved."),
            format!("Best move: house {best}."),
        ]
    } else {
        vec![
            format!("It looks as if {verdict}. The value {value} for {mover} is an estimate."),
            format!("Best move found before the search was stopped: house {best}."),
        ]
    };
    lines.push(wrapped(&format!("Line of play: {}.", line(game, solution.line(), look))));
    if !solution.houses().is_empty() {
        lines.push(format!("\n{}", ranking(game, solution, look)));
    }
    lines.join("\n")
}

/// Every legal house, best first.
pub fn ranking(game: &Game, solution: &Solution, look: Look) -> String {
    let Some(best) = solution.houses().first() else { return String::new() };
    let row = |house: &HouseValue| {
        let (value, at_most) = (house.value(), *house.bounds().end());
        let (margin, loses, mut remark) = if !house.is_exact() && at_most < *best.bounds().start() {
            let loses = format!("{}+", best.value() - at_most);
            let remark = format!("proved; perhaps {}", signed(value));
            (format!("at most {}", signed(at_most)), loses, remark)
        } else {
            let loses = match best.value() - value {
                0 if house.is_exact() || house == best => "best".into(),
                seeds => seeds.to_string(),
            };
            (signed(value), loses, certainty(house.is_exact()).into())
        };
        if let [_, extra @ ..] = house.chain()
            && !extra.is_empty()
            && value == best.value()
        {
            let extra = extra.iter().map(|&house| look.house(game, house));
            remark += &format!("; go again with {}", listed(extra, "and"));
        }
        wrapped(&format!(
            "{:>5}  {margin:>14}  {loses:>5}  {remark}",
            look.house(game, house.house())
        ))
    };
    let rows: Vec<_> = solution.houses().iter().map(row).collect();
    format!("House  {}'s margin  Loses\n{}", game.active_player(), rows.join("\n"))
}

/// Moves grouped by turn: `South 3 6, North 2 1`.
fn line(game: &Game, houses: &[usize], look: Look) -> String {
    let Ok(line) = History::replay(game.clone(), houses.iter().copied()) else {
        return String::new();
    };
    let turn = |turn: &[Move]| format!("{} {}", turn[0].player(), look.moves(game, turn));
    line.turns().map(turn).collect::<Vec<_>>().join(", ")
}
