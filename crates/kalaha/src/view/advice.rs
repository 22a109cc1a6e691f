//! What the solver found, in words.

use std::cmp::Ordering;

use game_console::{counted, listed, wrapped};
use kalaha_core::{Game, Player};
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

#[cfg(test)]
mod tests {
    use kalaha_core::Rules;
    use kalaha_solver::{Budget, Control, Solver};

    use super::*;

    #[test]
    fn a_hint_that_is_cut_short_calls_nothing_proved_that_is_not_true() {
        let game = Game::new(5, 3, Rules::default()).unwrap();
        let solve = |budget| Solver::new(budget).solve_all(&game, Control::default()).unwrap();
        let truth = solve(Budget::default());
        let mut upper_bounds = 0;
        for eighths in 1..=16 {
            let solution = solve(Budget::default().with_nodes(truth.nodes() * eighths / 8));
            for row in ranking(&game, &solution, Look::default()).lines().skip(1) {
                let words: Vec<_> = row.split_whitespace().collect();
                let house = truth.houses().iter().find(|it| it.house().to_string() == words[0]);
                let value = house.unwrap().value();
                if let ["at", "most", bound, ..] = words[1..] {
                    assert!(value <= bound.parse().unwrap(), "{row}");
                    upper_bounds += 1;
                } else if row.contains("proved") {
                    assert_eq!(words[1], signed(value), "{row}");
                }
            }
        }
        assert!(upper_bounds > 0);
    }
}
