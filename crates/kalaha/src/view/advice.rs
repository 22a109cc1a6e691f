//! What the solver found, in words.

use std::cmp::Ordering;

use game_console::{counted, listed, wrapped};
use kalaha_core::{Game, Player};
use kalaha_solver::{HouseValue, Loss, Solution};

use super::look::Look;

/// A margin with its sign: `+8`, `0`, `-2`.
pub fn signed(margin: i32) -> String {
    if margin == 0 { "0".into() } else { format!("{margin:+}") }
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
    let row = |house: &HouseValue| {
        let (value, loss) = (signed(house.value()), solution.loss(house));
        let certainty = if house.is_exact() { "proved" } else { "estimated" }.to_owned();
        let (margin, loses, mut remark) = match loss {
            Loss::Best => (value, "best".into(), certainty),
            Loss::SeemsAsGood => (value, "0".into(), certainty),
            Loss::Seeds(seeds) => (value, seeds.to_string(), certainty),
            Loss::AtLeast(seeds) => {
                let at_most = format!("at most {}", signed(*house.bounds().end()));
                (at_most, format!("{seeds}+"), format!("proved; perhaps {value}"))
            }
        };
        if let (Loss::Best | Loss::SeemsAsGood, [_, extra @ ..]) = (loss, house.chain())
            && !extra.is_empty()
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
