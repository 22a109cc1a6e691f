//! The saved game. The README describes the format.

use std::error::Error;
use std::path::Path;

use game_console::{FileError, SaveFormat, Word};
use mastermind_core::{Move, Rules};
use serde::{Deserialize, Serialize};

use super::{Aids, Origin, Record};
use crate::notation::Notation;

const FORMAT: SaveFormat = SaveFormat::new("mastermind", 1);

/// Codes are written as they are shown, in letters or digits, and read in any spelling.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SavedGame<Code> {
    pegs: usize,
    colors: usize,
    repeats: bool,
    digits: bool,
    guesses: usize,
    /// A drawn secret is saved as its seed, so that a look at the file does not spoil the game.
    seed: Option<u64>,
    secret: Option<Code>,
    hints: u32,
    undos: u32,
    given_up: bool,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<Code>,
}

impl Record {
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let Notation { rules, digits } = self.notation;
        let (seed, secret) = match self.origin() {
            Origin::Seed(seed) => (Some(seed), None),
            Origin::Given(secret) => (None, Some(self.notation.write(secret))),
        };
        let saved = SavedGame {
            pegs: rules.pegs(),
            colors: rules.colors(),
            repeats: rules.allows_repeats(),
            digits,
            guesses: self.board().num_rows(),
            seed,
            secret,
            hints: self.aids.hints,
            undos: self.aids.undos,
            given_up: self.is_given_up(),
            moves: self.board().rows().iter().map(|row| self.notation.write(row.guess())).collect(),
        };
        FORMAT.write(path, &saved)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        replay(FORMAT.read(path)?).map_err(|cause| FileError::reading(path, cause))
    }
}

/// The moves go through the rules, so that a file can hold nothing illegal.
fn replay(saved: SavedGame<Word<Move>>) -> Result<Record, Box<dyn Error>> {
    let rules = Rules::new(saved.pegs, saved.colors)?;
    let rules = if saved.repeats { rules } else { rules.without_repeats()? };
    let origin = match (saved.seed, saved.secret) {
        (Some(seed), None) => Origin::Seed(seed),
        (None, Some(Word(secret))) => {
            rules.check_move(secret).map_err(|cause| format!("`secret`: {cause}"))?;
            Origin::Given(secret)
        }
        _ => return Err("it needs either a `seed` or a `secret`".into()),
    };
    let mut record = Record::new(Notation { rules, digits: saved.digits }, origin, saved.guesses)?;
    record.aids = Aids { hints: saved.hints, undos: saved.undos };
    for (number, Word(guess)) in (1..).zip(saved.moves) {
        record.play(guess).map_err(|cause| format!("move {number} of `moves`: {cause}"))?;
    }
    if saved.given_up {
        if record.is_over() {
            return Err("`given_up` is true, but the moves end the game".into());
        }
        record.give_up();
    }
    Ok(record)
}
