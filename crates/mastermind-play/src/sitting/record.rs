//! An entry of the record of finished games. The README describes the format.

use game_dialogue::{Date, Spelled, Tally};
use mastermind_core::{Contestant, Outcome, Rules};
use mastermind_solver::Level;
use serde::{Deserialize, Serialize};

use super::Play;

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
    against: Option<Spelled<Level>>,
    /// The user's points, and the computer's.
    score: Option<[usize; 2]>,
    pub(crate) rules: Rules,
}

impl Finished {
    pub(crate) fn new(play: &Play, date: Date) -> Self {
        let (board, score) = (play.board(), play.score_after());
        Self {
            date: date.to_string(),
            guesses: board.rows().len(),
            cracked: board.outcome() == Some(Outcome::Won),
            hints: play.aids.hints,
            undos: play.aids.undos,
            against: play.level().map(Spelled),
            score: score
                .map(|score| [Contestant::Second, Contestant::First].map(|it| score.score(it))),
            rules: board.rules(),
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.against.map(|Spelled(level)| level)
    }

    pub(crate) fn tally(record: &[&Self], level: Level) -> Tally {
        let scores = record.iter().filter(|it| it.level() == Some(level)).filter_map(|it| it.score);
        scores.map(|[user, computer]| user.cmp(&computer)).collect()
    }

    /// For each game alone under these rules: its guesses, if the code was cracked.
    pub(crate) fn guesses(record: &[&Self], rules: Rules) -> Vec<Option<usize>> {
        let alone = record.iter().filter(|it| it.against.is_none() && it.rules == rules);
        alone.map(|it| it.cracked.then_some(it.guesses)).collect()
    }
}
