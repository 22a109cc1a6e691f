//! The answer of `kalaha solve`, in words.

use game_console::wrapped;
use kalaha_core::{Game, History, Move};
use kalaha_solver::Solution;

use super::advice::{ranking, signed, verdict};
use super::look::Look;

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
        let (lower, upper) = solution.bounds().into_inner();
        vec![
            format!("It looks as if {verdict}. The value {value} for {mover} is an estimate."),
            format!("Proved so far: at least {} and at most {}.", signed(lower), signed(upper)),
            format!("Best move found before the search was stopped: house {best}."),
        ]
    };
    lines.push(wrapped(&format!("Line of play: {}.", turns(game, solution.line(), look))));
    if !solution.houses().is_empty() {
        lines.push(format!("\n{}", ranking(game, solution, &mover.to_string(), look)));
    }
    lines.join("\n")
}

/// Moves grouped by turn: `South 3 6, North 2 1`.
fn turns(game: &Game, houses: &[usize], look: Look) -> String {
    let Ok(line) = History::replay(game.clone(), houses.iter().copied()) else {
        return String::new();
    };
    let turn = |turn: &[Move]| format!("{} {}", turn[0].player(), look.moves(game, turn));
    line.turns().map(turn).collect::<Vec<_>>().join(", ")
}
