//! The saved game. The README describes the format.

use std::path::Path;

use game_console::{FileError, SaveFormat, Seconds, Word, listed};
use kalaha_core::{Capture, End, Game, History, Numbering, Player, Position, Rules, Sowing};
use kalaha_match::{Limits, Who};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::view::{Look, View};

pub const FORMAT: SaveFormat =
    SaveFormat::new("kalaha", 3).identified_by(&["start", "capture", "end", "sowing"]);

/// How a game is played and shown. With its moves, this is all that is saved.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// South, then North.
    pub players: [Who; 2],
    /// `None` in a game that leaves nothing to chance.
    pub seed: Option<u64>,
    pub think: Option<Seconds>,
    pub look: Look,
    /// Who forfeited the game after its last move, and why.
    pub forfeit: Option<String>,
}

impl Setup {
    pub fn is_person(&self, player: Player) -> bool {
        self.players[player.index()] == Who::Human
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Who::Human)
    }

    pub fn limits(&self, timeout: Option<Seconds>) -> Limits {
        Limits::new(self.think.map(Seconds::duration), timeout.map(Seconds::duration))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    capture: Word<Capture>,
    end: Word<End>,
    sowing: Word<Sowing>,
    start: Word<Position>,
    #[serde(deserialize_with = "name_only")]
    south: Word<Who>,
    #[serde(deserialize_with = "name_only")]
    north: Word<Who>,
    seed: Option<u64>,
    think: Option<Seconds>,
    /// Only in the kept game, since `--continue` should need no other flag. From version 2 on.
    numbering: Option<Word<Numbering>>,
    view: Option<View>,
    /// From version 3 on.
    forfeit: Option<String>,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<usize>,
}

impl SavedGame {
    pub fn new(history: &History, setup: &Setup) -> Self {
        let start = history.start();
        let [south, north] =
            setup.players.clone().map(|who| Word(if who.is_bot() { Who::AbsentBot } else { who }));
        Self {
            capture: Word(start.rules().capture()),
            end: Word(start.rules().end()),
            sowing: Word(start.rules().sowing()),
            start: Word(start.position()),
            south,
            north,
            seed: setup.seed,
            think: setup.think,
            numbering: None,
            view: None,
            forfeit: setup.forfeit.clone(),
            moves: history.houses().collect(),
        }
    }

    pub fn with_look(self, Look { numbering, view }: Look) -> Self {
        Self {
            numbering: (numbering != Numbering::default()).then_some(Word(numbering)),
            view: (view != View::default()).then_some(view),
            ..self
        }
    }

    /// The oldest that can hold this game, so that earlier releases open all that they can.
    pub fn format(&self) -> SaveFormat {
        let has_bot = self.south.0.is_bot() || self.north.0.is_bot();
        let is_new = has_bot || self.numbering.is_some() || self.view.is_some();
        if self.forfeit.is_some() { FORMAT } else { FORMAT.written_as(if is_new { 2 } else { 1 }) }
    }
}

/// Replays the moves through the rules, so that a file can hold nothing illegal.
pub fn load(path: &Path) -> Result<(History, Setup), FileError> {
    let saved: SavedGame = FORMAT.read(path)?;
    let rules = Rules::default()
        .with_capture(saved.capture.0)
        .with_end(saved.end.0)
        .with_sowing(saved.sowing.0);
    let players = [saved.south.0, saved.north.0];
    if saved.seed.is_none() && players != [Who::Human, Who::Human] {
        return Err(FileError::reading(path, "a computer player needs a `seed`, such as 1"));
    }
    let start = Game::from_position(saved.start.0, rules);
    let history = History::replay(start, saved.moves).map_err(|error| {
        let (number, cause) = (error.number(), error.cause());
        FileError::reading(path, format!("move {number} of `moves`: {cause}"))
    })?;
    let look = Look {
        numbering: saved.numbering.map(|word| word.0).unwrap_or_default(),
        view: saved.view.unwrap_or_default(),
    };
    Ok((
        history,
        Setup { players, seed: saved.seed, think: saved.think, look, forfeit: saved.forfeit },
    ))
}

/// A file may not hold a bot's command, since resuming the game would run it.
fn name_only<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Word<Who>, D::Error> {
    let text = String::deserialize(deserializer)?;
    match text.parse() {
        Ok(Who::Command(_) | Who::Kgp(_)) | Err(_) => {
            Err(D::Error::custom(format!("{text:?} is not {}", listed(Who::named(), "or"))))
        }
        Ok(who) => Ok(Word(who)),
    }
}
