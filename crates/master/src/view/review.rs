//! A reviewed game, guess by guess.

use game_console::counted;
use mastermind_core::Row;
use mastermind_solver::{Rating, RowReview};

use super::Draw;
use crate::record::Record;

pub fn review(record: &Record, reviews: &[RowReview]) -> String {
    if reviews.is_empty() {
        return "There are no guesses to review yet.".into();
    }
    let entry =
        |(number, (row, review))| format!("{number:>3} {}", review_row(record, row, review));
    let entries = (1usize..).zip(record.board().rows().iter().zip(reviews)).map(entry);
    entries.collect::<Vec<_>>().join("\n")
}

fn review_row(record: &Record, row: &Row, review: &RowReview) -> String {
    let (notation, before, after) = (record.notation, review.before(), review.after());
    let mut lines =
        vec![row.draw(notation), format!("{} before, {after} after.", counted(before, "code"))];
    if let Some(earlier) = review.contradicts() {
        lines.push(format!(
            "It could not be the secret: the response in row {} rules it out.",
            earlier + 1
        ));
    }
    let (played, best) = (review.played(), review.best());
    if played.worst() <= best.worst() && (played.can_win() || !best.can_win()) {
        lines.push(format!("Among the best: {}.", leaves(played)));
    } else {
        // While the game is on, the best guess for an earlier row may be the secret itself.
        let rival =
            if record.is_over() { notation.write(best.guess()) } else { "The best guess".into() };
        let could_win = if best.can_win() && !played.can_win() { ", and could win" } else { "" };
        lines.push(format!("Yours {}.", leaves(played)));
        lines.push(format!("{rival} {}{could_win}.", leaves(best)));
    }
    if !review.is_exact() {
        lines.push("The comparison is an estimate from a sample.".into());
    }
    lines.join("\n      ")
}

fn leaves(rating: Rating) -> String {
    format!("leaves at worst {}, on average {:.1}", rating.worst(), rating.expected())
}
