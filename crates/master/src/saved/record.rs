//! An entry of the record of finished games. The README describes the format.

use game_console::{SaveFormat, Tally, Word, today};
use mastermind_core::{Contestant, Outcome, Rules};
use mastermind_solver::Level;
use serde::{Deserialize, Serialize};

use crate::player::Session;

pub const RECORD: SaveFormat = SaveFormat::new("mastermind record", 1);

/// A game alone, or a match against the computer.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Finished {
    date: String,
    /// The user's guesses. In a match, these four are those of the last round.
    guesses: usize,
    cracked: bool,
    hints: u32,
    undos: u32,
    against: Option<Word<Level>>,
    /// The user's points, and the computer's.
    score: Option<[usize; 2]>,
    pub rules: Rules,
}

impl Finished {
    pub fn new(session: &Session) -> Self {
        let (board, sheet) = (session.board(), session.sheet_after());
        Self {
            date: today(),
            guesses: board.rows().len(),
            cracked: board.outcome() == Some(Outcome::Won),
            hints: session.aids.hints,
            undos: session.aids.undos,
            against: session.against().map(|against| Word(against.level)),
            score: sheet
                .map(|sheet| [Contestant::Second, Contestant::First].map(|it| sheet.score(it))),
            rules: board.rules(),
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.against.map(|Word(level)| level)
    }

    pub fn tally(record: &[Self], level: Level) -> Tally {
        let scores = record.iter().filter(|it| it.level() == Some(level)).filter_map(|it| it.score);
        scores.map(|[user, computer]| user.cmp(&computer)).collect()
    }

    /// For each game alone under these rules: its guesses, if the code was cracked.
    pub fn guesses(record: &[Self], rules: Rules) -> Vec<Option<usize>> {
        let alone = record.iter().filter(|it| it.against.is_none() && it.rules == rules);
        alone.map(|it| it.cracked.then_some(it.guesses)).collect()
    }
}
