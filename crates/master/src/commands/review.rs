//! `master review`.

use std::path::PathBuf;

use game_console::{Console, Exit, path};
use mastermind_core::Row;
use mastermind_solver::{Grade, Luck, RowReview};
use serde_json::{Value, json};

use crate::player::{Coach, Detail};
use crate::saved::{self, Loaded};
use crate::view;

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// A game saved with `save FILE`
    #[arg(value_parser = path())]
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let loaded = saved::load(&args.file)?;
    let coach = match &loaded {
        Loaded::Play(session) => Coach::of(session),
        Loaded::Assist(it) => {
            Coach { rows: it.notebook.rows(), notation: &it.notation, game: None }
        }
    };
    let reviews =
        view::watch_review(console, &coach.solver(), coach.rows)?.ok_or_else(view::stopped)?;
    if !args.json {
        return console.say(view::review(coach, &reviews, Detail::All));
    }
    let rows = coach.rows.iter().zip(&reviews).map(|(&row, review)| report(row, review, coach));
    console.say_json(&json!({ "rows": Vec::from_iter(rows) }))
}

fn report(row: Row, review: &RowReview, coach: Coach) -> Value {
    let (notation, played, best) = (coach.notation, review.played(), review.best());
    let figures = json!({
        "before": review.before(),
        "after": review.after(),
        "worst": played.worst(),
        "expected": played.expected(),
        "best": view::best_guess(coach, review),
        "best_worst": best.worst(),
        "best_expected": best.expected(),
        "ruled_out_by": review.contradicts().map(|index| index + 1),
        "grade": match review.grade() {
            Grade::Best => "best",
            Grade::Fair => "fair",
            Grade::Poor => "poor",
        },
        "wasted": review.is_wasted(),
        "luck": match review.luck() {
            Luck::Good => "good",
            Luck::Plain => "plain",
            Luck::Bad => "bad",
        },
        "exact": review.is_exact(),
    });
    view::json::row(row, notation, figures)
}
