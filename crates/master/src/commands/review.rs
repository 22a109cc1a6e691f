//! `master review`.

use game_console::{Console, Exit};
use mastermind_core::Row;
use mastermind_solver::{Budget, Grade, RowReview, Solver};
use serde::Serialize;

use super::json::{self, PlainRow};
use crate::args::ReviewArgs;
use crate::record::Record;
use crate::{thinking, view};

#[derive(Serialize)]
struct Report {
    rows: Vec<ReviewedRow>,
}

#[derive(Serialize)]
struct ReviewedRow {
    #[serde(flatten)]
    row: PlainRow,
    before: u64,
    after: u64,
    worst: u64,
    expected: f64,
    /// Not named while the game is on, since it may be the secret.
    best: Option<String>,
    best_worst: u64,
    best_expected: f64,
    ruled_out_by: Option<usize>,
    grade: &'static str,
    exact: bool,
}

pub fn review(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let record = Record::load(&args.file)?;
    let rows = record.board().rows();
    let solver = Solver::new(record.notation.rules(), Budget::default());
    let reviews = thinking::review(console, &solver, rows)?.ok_or_else(thinking::stopped)?;
    if !args.json {
        return console.say(view::review(&record, &reviews));
    }
    let rows =
        rows.iter().zip(&reviews).map(|(&row, review)| ReviewedRow::of(row, review, &record));
    json::say(&Report { rows: rows.collect() }, console)
}

impl ReviewedRow {
    fn of(row: Row, review: &RowReview, record: &Record) -> Self {
        let (played, best) = (review.played(), review.best());
        Self {
            row: PlainRow::of(row, &record.notation),
            before: review.before(),
            after: review.after(),
            worst: played.worst(),
            expected: played.expected(),
            best: record.is_over().then(|| record.notation.write(best.guess())),
            best_worst: best.worst(),
            best_expected: best.expected(),
            ruled_out_by: review.contradicts().map(|index| index + 1),
            grade: match review.grade() {
                Grade::Best => "best",
                Grade::Fair => "fair",
                Grade::Poor => "poor",
            },
            exact: review.is_exact(),
        }
    }
}
