//! The strategies in `fixtures/records/`, played against every secret.

use std::fs;

use mastermind_core::{Genie, Move, Rules};
use serde_json::Value;

use crate::Result;

/// The pegs and colors that name each file, its total of guesses, and its longest game.
pub const RECORDS: &[(usize, usize, u64, u64)] = &[
    (4, 6, 5625, 6),
    (4, 7, 11228, 6),
    (4, 8, 20471, 7),
    (4, 9, 34666, 8),
    (4, 10, 55632, 8),
    (5, 6, 36721, 7),
    (5, 7, 85645, 7),
    (5, 8, 178292, 8),
];

/// The guesses of all games together, and those of the longest.
pub fn total_and_worst(rules: Rules) -> Result<(u64, u64)> {
    let name = format!("{}x{}.json", rules.pegs(), rules.colors());
    let tree = serde_json::from_slice(&fs::read(xtask::fixtures("records").join(name))?)?;
    let game = |secret| guesses(&tree, Genie::new(rules, secret)?);
    let games = rules.secrets().map(game).collect::<Result<Vec<_>>>()?;
    Ok((games.iter().sum(), games.into_iter().max().unwrap_or(0)))
}

pub fn guesses(tree: &Value, genie: Genie) -> Result<u64> {
    let missing = || format!("the strategy does not find {}", genie.solution());
    let guess: Move = tree["guess"].as_str().ok_or_else(missing)?.parse()?;
    if guess == genie.solution() {
        return Ok(1);
    }
    let response = genie.evaluate(guess)?;
    Ok(1 + guesses(&tree["next"][format!("{} {}", response.black(), response.white())], genie)?)
}
