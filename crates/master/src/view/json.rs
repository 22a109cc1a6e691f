//! What the commands' `--json` has in common.

use game_console::{Console, Exit};
use mastermind_core::{Notation, Response, Row};
use serde::Serialize;

#[derive(Serialize)]
pub struct Counts {
    black: usize,
    white: usize,
}

#[derive(Serialize)]
pub struct PlainRow {
    guess: String,
    #[serde(flatten)]
    response: Counts,
}

impl Counts {
    pub fn of(response: Response) -> Self {
        Self { black: response.black(), white: response.white() }
    }
}

impl PlainRow {
    pub fn of(row: Row, notation: &Notation) -> Self {
        Self { guess: notation.write(row.guess()), response: Counts::of(row.response()) }
    }
}

pub fn say(report: &impl Serialize, console: &mut Console) -> Result<(), Exit> {
    console.say(serde_json::to_string(report).map_err(Exit::failure)?)
}
