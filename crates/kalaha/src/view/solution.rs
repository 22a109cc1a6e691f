//! The answer of `kalaha solve`, in words.

use game_console::wrapped;
use kalaha_core::{Game, History, Move};
use kalaha_solver::Solution;

use super::advice::{ranking, signed, verdict_in};
use super::look::{Look, capitalized};
use super::pie::people;

pub fn solution(game: &Game, solution: &Solution, look: Look) -> String {
    let [mover, _] = people(game);
    let (verdict, value) = (verdict_in(game, solution.value()), signed(solution.value()));
    let Some(best) = solution.best() else {
        return format!("The game is over: {verdict}.");
    };
    let best = look.name(game, best);
    let mut lines = if solution.is_exact() {
        vec![
            wrapped(&format!(
                "With best play, {verdict}. The value {value} for {mover} is proved."
            )),
            format!("Best move: {best}."),
        ]
    } else {
        let (lower, upper) = solution.bounds().into_inner();
        vec![
            wrapped(&format!(
                "It looks as if {verdict}. The value {value} for {mover} is an estimate."
            )),
            format!("Proved so far: at least {} and at most {}.", signed(lower), signed(upper)),
            format!("Best move found before the search was stopped: {best}."),
        ]
    };
    lines.push(wrapped(&format!("Line of play: {}.", turns(game, solution.line(), look))));
    if !solution.houses().is_empty() {
        lines.push(format!("\n{}", ranking(game, solution, &capitalized(&mover), look)));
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
