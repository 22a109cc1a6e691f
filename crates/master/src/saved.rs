//! The saved game. The README describes the format.

use std::error::Error;
use std::path::Path;

use game_console::{Console, Exit, FileError, SaveFormat, Saver, Word};
use mastermind_core::{Match, Notation, Palette, Rules};
use serde::{Deserialize, Serialize};

use crate::player::{Aids, Names, Origin, Players, Session};

pub const FORMAT: SaveFormat = SaveFormat::new("mastermind", 2).identified_by(&[
    "pegs",
    "colors",
    "repeats",
    "consistent",
    "guesses",
    "seed",
    "secret",
]);

/// Codes are written as they are shown, and read in any spelling.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    pegs: usize,
    colors: usize,
    palette: Option<Word<Palette>>,
    repeats: bool,
    consistent: Option<bool>,
    digits: bool,
    guesses: usize,
    players: Option<Word<Names>>,
    rounds: Option<usize>,
    /// What the setter got for each earlier game of the match.
    points: Option<Vec<usize>>,
    /// A drawn secret is saved as its seed, so that a look at the file does not spoil the game.
    seed: Option<u64>,
    secret: Option<String>,
    hints: u32,
    undos: u32,
    given_up: bool,
    /// Last and required, so that a file that was cut short cannot pass for a shorter game.
    moves: Vec<String>,
}

impl Session {
    pub fn save(&self, path: &Path, saver: &mut Saver, console: &mut Console) -> Result<(), Exit> {
        let saved = SavedGame::of(self);
        saver.save(saved.format(), path, &saved, &[], console)
    }

    /// Keeps the game for `--continue`.
    pub fn keep(&self, saver: &mut Saver, console: &mut Console) -> Result<(), Exit> {
        let saved = SavedGame::of(self);
        let is_last = self.players_after().is_none_or(|players| players.sheet.is_over());
        saver.keep(saved.format(), &saved, self.is_over() && is_last, console)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        FORMAT.read::<SavedGame>(path)?.replay().map_err(|cause| FileError::reading(path, cause))
    }
}

impl SavedGame {
    fn of(session: &Session) -> Self {
        let (notation, board, players) =
            (&session.notation, session.board(), session.players.as_ref());
        let rules = notation.rules();
        let (seed, secret) = match session.origin() {
            Origin::Seed(seed) => (Some(seed), None),
            Origin::Given(secret) => (None, Some(notation.write(secret))),
        };
        Self {
            pegs: rules.pegs(),
            colors: rules.colors(),
            palette: notation.palette().cloned().map(Word),
            repeats: rules.allows_repeats(),
            consistent: rules.requires_consistency().then_some(true),
            digits: notation.is_digits(),
            guesses: board.num_rows(),
            players: players.map(|players| Word(players.names.clone())),
            rounds: players.map(|players| players.sheet.rounds()),
            points: players.map(|players| players.sheet.points().to_vec()),
            seed,
            secret,
            hints: session.aids.hints,
            undos: session.aids.undos,
            given_up: session.history.is_given_up(),
            moves: board.rows().iter().map(|row| notation.write(row.guess())).collect(),
        }
    }

    /// The oldest version that has every key in use, so that older releases can open the file.
    fn format(&self) -> SaveFormat {
        let is_new = self.palette.is_some() || self.consistent.is_some() || self.players.is_some();
        if is_new { FORMAT } else { FORMAT.written_as(1) }
    }

    /// The moves go through the rules, so that a file can hold nothing illegal.
    fn replay(self) -> Result<Session, Box<dyn Error>> {
        let notation = self.notation()?;
        let origin = match (self.seed, &self.secret) {
            (Some(seed), None) => Origin::Seed(seed),
            (None, Some(secret)) => Origin::Given(
                notation.read_code(secret).map_err(|cause| format!("`secret`: {cause}"))?,
            ),
            _ => return Err("it needs either a `seed` or a `secret`".into()),
        };
        let mut session = Session::new(notation, origin, self.guesses)?;
        session.aids = Aids { hints: self.hints, undos: self.undos };
        session.players = self.players()?;
        for (number, guess) in (1..).zip(&self.moves) {
            let placed = |cause: &dyn Error| format!("move {number} of `moves`: {cause}");
            let guess = session.notation.read_code(guess).map_err(|cause| placed(&cause))?;
            session.history.play(guess).map_err(|cause| placed(&cause))?;
        }
        if self.given_up {
            if session.is_over() {
                return Err("`given_up` is true, but the moves end the game".into());
            }
            session.history.give_up();
        }
        Ok(session)
    }

    fn notation(&self) -> Result<Notation, Box<dyn Error>> {
        let rules = Rules::new(self.pegs, self.colors)?;
        let rules = if self.repeats { rules } else { rules.without_repeats()? };
        let rules = if self.consistent == Some(true) { rules.consistent_only() } else { rules };
        let notation = match &self.palette {
            Some(Word(palette)) => Notation::with_palette(rules, palette.clone())?,
            None => Notation::new(rules),
        };
        Ok(if self.digits { notation.in_digits() } else { notation })
    }

    fn players(&self) -> Result<Option<Players>, Box<dyn Error>> {
        let (names, mut sheet, points) = match (&self.players, self.rounds, &self.points) {
            (None, None, None) => return Ok(None),
            (Some(Word(names)), Some(rounds), Some(points)) => (names, Match::new(rounds)?, points),
            _ => return Err("a match needs all of `players`, `rounds` and `points`".into()),
        };
        for &earned in points {
            if !(1..=self.guesses + 1).contains(&earned) {
                return Err(format!("`points`: no game here is worth {earned}").into());
            }
            if sheet.award(earned).is_err() || sheet.is_over() {
                return Err("`points` has more games than `rounds` allows".into());
            }
        }
        Ok(Some(Players { names: names.clone(), sheet }))
    }
}
