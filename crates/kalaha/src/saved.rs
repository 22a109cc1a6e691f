//! The saved game. The README describes the format.

use std::path::{Path, PathBuf};

use game_console::{Console, Exit, FileError, SaveFormat, Seconds, Word};
use kalaha_core::{Capture, End, Game, History, Numbering, Position, Rules, Sowing};
use serde::{Deserialize, Serialize};

use super::{Record, Settings, Who};
use crate::look::{Look, View};

const FORMAT: SaveFormat =
    SaveFormat::new("kalaha", 2).identified_by(&["start", "capture", "end", "sowing"]);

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
    /// Only in the kept game, since `--continue` should need no other flag. From version 2 on.
    numbering: Option<Word<Numbering>>,
    view: Option<View>,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<usize>,
}

impl SavedGame {
    fn new(record: &Record, look: Look) -> Self {
        let Settings { players: [south, north], seed, think } = record.settings;
        let (start, usual) = (record.history.start(), Look::default());
        Self {
            capture: Word(start.rules().capture()),
            end: Word(start.rules().end()),
            sowing: Word(start.rules().sowing()),
            start: Word(start.position()),
            south: Word(south),
            north: Word(north),
            seed,
            think,
            numbering: (look.numbering != usual.numbering).then_some(Word(look.numbering)),
            view: (look.view != usual.view).then_some(look.view),
            moves: record.whole_game().houses().collect(),
        }
    }

    /// The oldest that can hold this game, so that earlier releases open all that they can.
    fn format(&self) -> SaveFormat {
        let has_bot = [self.south.0, self.north.0].contains(&Who::Bot);
        let is_new = has_bot || self.numbering.is_some() || self.view.is_some();
        FORMAT.written_as(if is_new { 2 } else { 1 })
    }
}

impl Record {
    /// The file that `--resume` or `--continue` asks for.
    pub fn file_to_resume(
        resume: Option<&Path>,
        continues: bool,
        console: &mut Console,
    ) -> Result<Option<PathBuf>, Exit> {
        console.game_to_resume(FORMAT, resume, continues)
    }

    /// Saves without a word.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let saved = SavedGame::new(self, Look::default());
        saved.format().write(path, &saved)
    }

    /// Saves for a user, who is asked before another game is replaced. The file does not hold the
    /// `look`, so the way back that they are told mentions it.
    pub fn save_for_user(
        &self,
        path: &Path,
        look: Look,
        console: &mut Console,
    ) -> Result<(), Exit> {
        let saved = SavedGame::new(self, Look::default());
        console.save_game(saved.format(), path, &saved, &look.flags())
    }

    /// Keeps the game for `--continue`.
    pub fn keep(&self, look: Look, console: &mut Console) -> Result<(), Exit> {
        if !console.is_attended() {
            return Ok(());
        }
        let saved = SavedGame::new(self, look);
        console.keep_game(saved.format(), &saved, self.whole_game().game().is_over())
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
        let kept_look = Look {
            numbering: saved.numbering.map(|word| word.0).unwrap_or_default(),
            view: saved.view.unwrap_or_default(),
        };
        Ok(Self { kept_look, ..Self::new(history, settings) })
    }
}
