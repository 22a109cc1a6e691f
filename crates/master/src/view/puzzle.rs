//! A puzzle's worked solution, and a sheet of puzzles.

use game_console::{counted, wrapped};
use mastermind_core::Notation;
use mastermind_solver::{Level, Puzzle, Step};
use serde_json::{Map, Value, json};

use super::draw::Draw;
use super::narrator::Narrator;

/// A longer solution would push the rows, or its own beginning, off the screen.
const MOST_LINES_UNASKED: usize = 19;

/// A puzzle, with all that is said about it.
pub struct Posed<'a> {
    pub puzzle: Puzzle,
    pub seed: u64,
    pub level: Level,
    pub steps: Vec<Step>,
    pub notation: &'a Notation,
}

impl Posed<'_> {
    pub fn task(&self) -> String {
        format!("{}\nThis one is {}.", self.puzzle.rows().draw(self.notation), self.level)
    }

    pub fn solution(&self) -> String {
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
    pub fn afterword(&self) -> String {
        match self.solution() {
            short if short.lines().count() <= MOST_LINES_UNASKED => {
                format!("One way to see it:\n{short}")
            }
            _ => format!("Type solution to see its {}.", counted(self.steps.len(), "step")),
        }
    }

    pub fn json(&self) -> Value {
        let (notation, palette) = (self.notation, self.notation.rules().palette());
        let step = |step: &Step| {
            let notes = step.notes();
            let colors = |place| -> String {
                palette
                    .iter()
                    .filter(|&&it| notes.can_be(place, it))
                    .map(|&it| notation.symbol(it))
                    .collect()
            };
            let count = |&peg| (notation.symbol(peg).into(), json!(notes.count(peg).into_inner()));
            let mut rows = Vec::from_iter(step.rows().iter().map(|index| index + 1));
            rows.sort_unstable();
            json!({
                "rows": rows,
                "places": Vec::from_iter((0..notation.rules().pegs()).map(colors)),
                "counts": Map::from_iter(palette.iter().map(count)),
                "text": self.narrator().step(step),
            })
        };
        let rows = self.puzzle.rows().iter().map(|&row| super::json::row(row, notation, json!({})));
        json!({
            "seed": self.seed,
            "rows": Vec::from_iter(rows),
            "secret": notation.write(self.puzzle.secret()),
            "level": self.level.name(),
            "steps": Vec::from_iter(self.steps.iter().map(step)),
        })
    }

    pub fn on_a_sheet(&self, number: usize) -> String {
        format!(
            "\nPuzzle {number} ({}){}",
            self.level,
            self.puzzle.rows().draw(self.notation).trim_end()
        )
    }

    pub fn solution_on_a_sheet(&self, number: usize) -> String {
        let secret = self.notation.write(self.puzzle.secret());
        format!("\nPuzzle {number}: {secret} (--seed {})\n{}", self.seed, self.solution())
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { rows: self.puzzle.rows(), notation: self.notation }
    }
}
