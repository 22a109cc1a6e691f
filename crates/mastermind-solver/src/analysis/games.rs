//! Playing a bot one whole game after another.

use std::collections::BTreeMap;

use mastermind_core::{Move, Row, Rules};

use super::bot::{Bot, BotError, ask};
use super::constraints::Constraints;
use super::report::Analysis;
use crate::packed::{Clue, Code};
use crate::request::{Meter, Request};
use crate::tree::Tree;

/// The rows of one game, of which the last is the win.
pub fn play_bot<E>(
    rules: Rules,
    bot: Bot<E>,
    constraints: &Constraints,
    secret: Code,
) -> Result<Vec<Row>, BotError<E>> {
    let mut rows: Vec<Row> = Vec::new();
    while !rows.last().is_some_and(|row| row.is_win()) {
        rows.push(Clue::between(ask(bot, rules, constraints, &rows)?, secret).to_row());
    }
    Ok(rows)
}

pub fn analyze_games<E>(
    request: Request,
    bot: Bot<E>,
    constraints: &Constraints,
) -> Result<Analysis, BotError<E>> {
    let secrets = constraints.secrets(request.rules)?;
    let meter = Meter::new(request.control);
    let (steps, mut games, mut histogram) = (meter.steps(), Vec::new(), Vec::new());
    for &secret in &secrets {
        let step = steps.take(1, secrets.len() as u64);
        step.check_stop()?;
        let rows = play_bot(request.rules, bot, constraints, secret)?;
        histogram.resize(histogram.len().max(rows.len()), 0);
        histogram[rows.len() - 1] += 1;
        games.push(rows);
    }
    let worst_secrets: Vec<Move> =
        games.iter().filter_map(|rows| Some(rows.get(histogram.len() - 1)?.guess())).collect();
    let tree = tree_of(&Vec::from_iter(games.iter().map(Vec::as_slice)));
    Ok(Analysis::of_games(tree, histogram, worst_secrets, constraints)?)
}

/// Each of the `games` is given from the same position on. One that goes on with another guess than
/// the first is left out.
fn tree_of(games: &[&[Row]]) -> Tree {
    let guess = games[0][0].guess();
    let (mut wins, mut parts) = (0, BTreeMap::<_, Vec<_>>::new());
    for rows in games.iter().filter(|rows| rows[0].guess() == guess) {
        if rows[0].is_win() {
            wins += 1;
        } else {
            parts.entry(rows[0].response()).or_default().push(&rows[1..]);
        }
    }
    let branches = Vec::from_iter(parts.iter().map(|(&response, part)| (response, tree_of(part))));
    let codes = wins + branches.iter().map(|(_, tree)| tree.codes() as usize).sum::<usize>();
    Tree::new(guess.into(), codes, branches)
}
