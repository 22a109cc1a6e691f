//! One puzzle after another, and the seeds that tell them apart.

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::exit::Exit;
use crate::host::{Date, Host};
use crate::text::{sentence, wrapped};

/// The puzzles that someone has asked for: their game, and perhaps their level.
pub trait PuzzleKind {
    /// One of them.
    type Puzzle;

    /// What is added to a date for the seed of its puzzle, so that no daily game has that seed.
    const DAILY_OFFSET: u64 = 0;

    /// The puzzle of this seed.
    ///
    /// # Errors
    /// [`Exit::BadArguments`] if there can be none, and a failure if none was found.
    fn make(&self, seed: u64) -> Result<Self::Puzzle, Exit>;

    /// What stands at the top of a sheet.
    fn heading(&self) -> String;

    /// What follows "Puzzle 3" on a sheet, and what follows it among the solutions.
    fn on_a_sheet(&self, puzzle: &Self::Puzzle, seed: u64) -> [String; 2];

    /// The puzzle with its answer.
    fn json(&self, puzzle: &Self::Puzzle, seed: u64) -> Value;
}

/// Puzzles of one kind, each with a seed of its own.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Series<K> {
    kind: K,
    next_seed: u64,
    is_daily: bool,
}

impl<K: PuzzleKind> Series<K> {
    /// The series that begins with the puzzle of `seed`.
    pub fn new(kind: K, seed: u64) -> Self {
        Self { kind, next_seed: seed, is_daily: false }
    }

    /// The series that begins with today's puzzle.
    pub fn daily(kind: K, host: &dyn Host) -> Self {
        Self { is_daily: true, ..Self::new(kind, daily_seed(host.today()) + K::DAILY_OFFSET) }
    }

    /// What its puzzles are like.
    pub fn kind(&self) -> &K {
        &self.kind
    }

    /// The seed of the next puzzle.
    pub fn next_seed(&self) -> u64 {
        self.next_seed
    }

    /// The next puzzle, and its seed.
    ///
    /// # Errors
    /// As for [`PuzzleKind::make`].
    pub fn make(&mut self, host: &dyn Host) -> Result<(K::Puzzle, u64), Exit> {
        let (wait, seed) = (host.wait(), self.next_seed);
        wait.show("Making a puzzle");
        let made = self.kind.make(seed);
        if !matches!(made, Err(Exit::BadArguments(_))) {
            self.next_seed = next_seed(seed, std::mem::take(&mut self.is_daily));
        }
        Ok((made?, seed))
    }

    /// As [`Self::make`], with puzzles of this `kind` from now on. A wish that cannot be met does
    /// not end the series: it stays as it was, and the last value says why.
    ///
    /// # Errors
    /// If the earlier kind fails too.
    pub fn make_of(
        &mut self,
        kind: K,
        host: &dyn Host,
    ) -> Result<(K::Puzzle, u64, Option<String>), Exit> {
        let earlier = std::mem::replace(&mut self.kind, kind);
        self.make(host).map(|(puzzle, seed)| (puzzle, seed, None)).or_else(|cause| {
            self.kind = earlier;
            let (puzzle, seed) = self.make(host)?;
            Ok((puzzle, seed, Some(wrapped(&format!("{} Here is another.", sentence(cause))))))
        })
    }

    /// The next puzzle as JSON.
    ///
    /// # Errors
    /// As for [`PuzzleKind::make`].
    pub fn json(&mut self, host: &dyn Host) -> Result<Value, Exit> {
        self.make(host).map(|(puzzle, seed)| self.kind.json(&puzzle, seed))
    }

    /// A sheet of the next `count` puzzles, with the solutions last.
    ///
    /// # Errors
    /// As for [`PuzzleKind::make`].
    pub fn sheet(&mut self, count: usize, host: &dyn Host) -> Result<String, Exit> {
        let (mut tasks, mut solutions) = (self.kind.heading(), String::new());
        for number in 1..=count {
            let (puzzle, seed) = self.make(host)?;
            let [task, solution] = self.kind.on_a_sheet(&puzzle, seed);
            tasks += &format!("\n\nPuzzle {number}{task}");
            solutions += &format!("\n\nPuzzle {number}{solution}");
        }
        Ok(format!("{tasks}\n\n\nSolutions{solutions}"))
    }
}

/// A date as a seed, such as 20261226.
pub fn daily_seed(date: Date) -> u64 {
    u64::from(date.year_ce().1) * 10_000 + u64::from(date.month() * 100 + date.day())
}

/// The seed of the game after this one. After a daily game, the next number would give away
/// tomorrow's.
pub const fn next_seed(seed: u64, is_daily: bool) -> u64 {
    if is_daily { seed.wrapping_mul(1000) } else { seed.wrapping_add(1) }
}
