//! A puzzle's worked solution, and a sheet of puzzles.

use std::ops::RangeInclusive;

use game_dialogue::{Detail, Exit, PuzzleKind, Reply, Spelled, counted, wrapped};
use mastermind_core::{Notation, Row};
use mastermind_solver::{Group, Step};
use serde_json::{Map, Value, json};

use super::draw::Draw;
use super::narrator::Narrator;
use super::welcome::sheet_heading;
use crate::sitting::{Posed, Puzzles};

/// The lines of a screen, less those of the prompt, the result, a heading, the seed and the offer
/// of more.
const LINES_FOR_BOARD_AND_STEPS: usize = 19;
/// A tall board does not squeeze the steps into fewer lines than this.
const FEWEST_LINES_OF_STEPS: usize = 6;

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
            format!(
                ": {secret} (--seed {seed})\n{}",
                Vec::from_iter(posed.numbered_steps()).join("\n")
            ),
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

    /// The board, and under it the steps after those `shown`: all, or as many as fit a screen. The
    /// number is that of the last one.
    pub(crate) fn solution(&self, shown: usize, detail: Detail) -> (Reply, usize) {
        let board = self.puzzle.rows().draw(&self.source.kind.notation);
        let room = LINES_FOR_BOARD_AND_STEPS.saturating_sub(board.split('\n').count());
        let (mut steps, mut lines) = (Vec::new(), 0);
        for step in self.numbered_steps().skip(shown) {
            lines += step.lines().count();
            if detail == Detail::Brief
                && lines > room.max(FEWEST_LINES_OF_STEPS)
                && !steps.is_empty()
            {
                break;
            }
            steps.push(step);
        }
        let (heading, shown) = ((shown == 0).then_some("One way to see it:"), shown + steps.len());
        let left = self.steps.len().saturating_sub(shown);
        let more =
            (left > 0).then(|| format!("Type more for the rest: {}.", counted(left, "step")));
        (Reply::from(board).and(heading).and(steps.join("\n")).and(more), shown)
    }

    fn numbered_steps(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.steps).map(|(number, step): (usize, _)| {
            // The indent makes room for the number, and holds for the further lines too.
            let text = wrapped(&format!("    {}", self.narrator().step(step)));
            format!("{number:>2}) {}", &text[4..])
        })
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
    let group = |(group, count): (Group, RangeInclusive<usize>)| {
        (group.colors().map(|it| notation.symbol(it)).collect(), json!(count.into_inner()))
    };
    let mut rows = Vec::from_iter(step.rows().iter().map(|index| index + 1));
    rows.sort_unstable();
    json!({
        "rows": rows,
        "places": Vec::from_iter((0..notation.rules().pegs()).map(colors)),
        "counts": Map::from_iter(palette.iter().map(count)),
        "groups": Map::from_iter(notes.groups().map(group)),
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
