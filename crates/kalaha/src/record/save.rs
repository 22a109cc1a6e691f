//! The saved game. The README describes the format.

use std::path::Path;

use game_console::{FileError, SaveFormat, Seconds, Word};
use kalaha_core::{Capture, End, Game, History, Position, Rules, Sowing};
use serde::{Deserialize, Serialize};

use super::{Record, Settings, Who};

const FORMAT: SaveFormat = SaveFormat::new("kalaha", 1);

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    capture: Word<Capture>,
    end: Word<End>,
    sowing: Word<Sowing>,
    start: Word<Position>,
    south: Word<Who>,
    north: Word<Who>,
    seed: Option<u64>,
    think: Option<Seconds>,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<usize>,
}

impl Record {
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let Settings { players: [south, north], seed, think } = self.settings;
        let rules = self.history.start().rules();
        let saved = SavedGame {
            capture: Word(rules.capture()),
            end: Word(rules.end()),
            sowing: Word(rules.sowing()),
            start: Word(self.history.start().position()),
            south: Word(south),
            north: Word(north),
            seed,
            think,
            moves: self.history.houses().collect(),
        };
        FORMAT.write(path, &saved)
    }

    /// Replays the moves through the rules, so that a file can hold nothing illegal.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let saved: SavedGame = FORMAT.read(path)?;
        let rules = Rules::default()
            .with_capture(saved.capture.0)
            .with_end(saved.end.0)
            .with_sowing(saved.sowing.0);
        let players = [saved.south.0, saved.north.0];
        if saved.seed.is_none() && players != [Who::Human; 2] {
            return Err(FileError::reading(path, "a computer player needs a `seed`, such as 1"));
        }
        let settings = Settings { players, seed: saved.seed, think: saved.think };
        let start = Game::from_position(saved.start.0, rules);
        let history = History::replay(start, saved.moves).map_err(|error| {
            let (number, cause) = (error.number(), error.cause());
            FileError::reading(path, format!("move {number} of `moves`: {cause}"))
        })?;
        Ok(Self::new(history, settings))
    }
}
