//! A puzzle's worked solution, and a sheet of puzzles.

use game_dialogue::{Exit, PuzzleKind, Spelled, counted, wrapped};
use mastermind_core::{Notation, Row};
use mastermind_solver::Step;
use serde_json::{Map, Value, json};

use super::draw::Draw;
use super::narrator::Narrator;
use super::welcome::sheet_heading;
use crate::sitting::{Posed, Puzzles};

/// A longer solution would push the rows, or its own beginning, off the screen.
const MOST_LINES_UNASKED: usize = 19;

impl PuzzleKind for Puzzles {
    type Puzzle = Posed;

    const DAILY_OFFSET: u64 = 700_000_000;

    fn make(&self, seed: u64) -> Result<Posed, Exit> {
        self.pose(seed)
    }

    fn heading(&self) -> String {
        sheet_heading(&self.notation)
    }

    fn on_a_sheet(&self, posed: &Posed, seed: u64) -> [String; 2] {
        let (rows, secret) = (posed.puzzle.rows(), self.notation.write(posed.puzzle.secret()));
        [
            format!(" ({}){}", posed.level, rows.draw(&self.notation).trim_end()),
            format!(": {secret} (--seed {seed})\n{}", posed.solution()),
        ]
    }

    fn json(&self, posed: &Posed, seed: u64) -> Value {
        let Self { notation, .. } = self;
        let rows = posed.puzzle.rows().iter().map(|&row| row_json(row, notation, json!({})));
        json!({
            "seed": seed,
            "rows": Vec::from_iter(rows),
            "secret": notation.write(posed.puzzle.secret()),
            "level": posed.level.name(),
            "steps": Vec::from_iter(posed.steps.iter().map(|step| step_json(step, posed.narrator()))),
        })
    }
}

impl Posed {
    pub(crate) fn task(&self) -> String {
        let rows = self.puzzle.rows().draw(&self.source.kind.notation);
        format!("{rows}\nThis one is {}.", self.level)
    }

    pub(crate) fn seed(&self) -> String {
        let level = self.source.kind.level.map(|Spelled(level)| format!(" --level {level}"));
        format!(
            "To see this puzzle again: --seed {}{}",
            self.source.seed,
            level.unwrap_or_default()
        )
    }

    pub(crate) fn solution(&self) -> String {
        let step = |(number, step): (usize, &Step)| {
            // The indent makes room for the number, and holds for the further lines too.
            format!(
                "{number:>2}) {}",
                &wrapped(&format!("    {}", self.narrator().step(step)))[4..]
            )
        };
        Vec::from_iter((1..).zip(&self.steps).map(step)).join("\n")
    }

    /// The solution, or if that is long, how to see it.
    pub(crate) fn afterword(&self) -> String {
        match self.solution() {
            short if short.lines().count() <= MOST_LINES_UNASKED => {
                format!("One way to see it:\n{short}")
            }
            _ => format!("Type solution to see its {}.", counted(self.steps.len(), "step")),
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { rows: self.puzzle.rows(), notation: &self.source.kind.notation }
    }
}

fn step_json(step: &Step, narrator: Narrator) -> Value {
    let (notes, notation) = (step.notes(), narrator.notation);
    let palette = notation.rules().palette();
    let colors = |place| -> String {
        let possible = palette.iter().filter(|&&it| notes.can_be(place, it));
        possible.map(|&it| notation.symbol(it)).collect()
    };
    let count = |&peg| (notation.symbol(peg).into(), json!(notes.count(peg).into_inner()));
    let mut rows = Vec::from_iter(step.rows().iter().map(|index| index + 1));
    rows.sort_unstable();
    json!({
        "rows": rows,
        "places": Vec::from_iter((0..notation.rules().pegs()).map(colors)),
        "counts": Map::from_iter(palette.iter().map(count)),
        "text": narrator.step(step),
    })
}

/// The guess and its response, followed by the keys of `more`.
pub fn row_json(row: Row, notation: &Notation, more: Value) -> Value {
    let response = row.response();
    let mut keys = json!({
        "guess": notation.write(row.guess()),
        "black": response.black(),
        "white": response.white(),
    });
    for (key, value) in more.as_object().into_iter().flatten() {
        keys[key] = value.clone();
    }
    keys
}
