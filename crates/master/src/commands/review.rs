//! `master review`.

use std::path::PathBuf;

use game_console::{Console, Exit};
use mastermind_core::Row;
use mastermind_solver::{Budget, Grade, RowReview, Solver};
use serde_json::{Value, json};

use crate::player::Session;
use crate::view;

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// A game saved with `save FILE`
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let session = Session::load(&args.file)?;
    let rows = session.board().rows();
    let solver = Solver::new(session.notation.rules(), Budget::default());
    let reviews = view::watch_review(console, &solver, rows)?.ok_or_else(view::stopped)?;
    if !args.json {
        return console.say(view::review(&session, &reviews));
    }
    let rows = rows.iter().zip(&reviews).map(|(&row, review)| report(row, review, &session));
    console.say_json(&json!({ "rows": Vec::from_iter(rows) }))
}

fn report(row: Row, review: &RowReview, session: &Session) -> Value {
    let (notation, played, best) = (&session.notation, review.played(), review.best());
    let figures = json!({
        "before": review.before(),
        "after": review.after(),
        "worst": played.worst(),
        "expected": played.expected(),
        "best": review.best_guess_to_show(&session.history).map(|guess| notation.write(guess)),
        "best_worst": best.worst(),
        "best_expected": best.expected(),
        "ruled_out_by": review.contradicts().map(|index| index + 1),
        "grade": match review.grade() {
            Grade::Best => "best",
            Grade::Fair => "fair",
            Grade::Poor => "poor",
        },
        "exact": review.is_exact(),
    });
    view::json::row(row, notation, figures)
}
