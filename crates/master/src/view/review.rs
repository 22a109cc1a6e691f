//! A reviewed game: a line for each guess, and then the worst with its reason.

use anstyle::{AnsiColor, Style};
use game_console::{listed, wrapped};
use mastermind_core::Row;
use mastermind_solver::{Grade, RowReview};

use super::draw::Draw;
use super::reasons::{ESTIMATED, leaves, ruled_out};
use super::table::{Align, table};
use crate::player::Session;

pub const NOTHING_TO_REVIEW: &str = "There are no guesses to review yet.";

const POOR: Style = AnsiColor::Red.on_default().bold();

pub fn review(session: &Session, reviews: &[RowReview]) -> String {
    if reviews.is_empty() {
        return NOTHING_TO_REVIEW.into();
    }
    let mut lines = overview(session, reviews);
    lines.extend(inconsistent_guesses(reviews));
    lines.extend(reviews.iter().any(|review| !review.is_exact()).then(|| ESTIMATED.into()));
    lines.push(match RowReview::worst_of(reviews) {
        Some(index) => worst(session, index, &reviews[index]),
        None => "No guess was far worse than the best.".into(),
    });
    lines.join("\n")
}

fn overview(session: &Session, reviews: &[RowReview]) -> Vec<String> {
    let heading = ["Row", "Guess", "Got", "Left", "At worst", "Best at worst"];
    let mut cells = vec![heading.map(String::from).to_vec()];
    let rows = (1..).zip(session.board().rows()).zip(reviews);
    cells.extend(rows.map(|((number, &row), review)| summary(session, number, row, review)));

    let (left, right) = (Align::Left, Align::Right);
    let mut lines = table(&cells, &[right, left, left, right, right, left]);
    for (line, review) in lines[1..].iter_mut().zip(reviews) {
        if review.grade() == Grade::Poor {
            *line = format!("{POOR}{line}  << poor{POOR:#}");
        }
    }
    lines.insert(0, format!("Of {} codes, each guess left:", reviews[0].before()));
    lines
}

fn summary(session: &Session, number: usize, row: Row, review: &RowReview) -> Vec<String> {
    let (notation, played, best) = (&session.notation, review.played(), review.best());
    let rival = if review.grade() == Grade::Best {
        "among the best".into()
    } else {
        let name =
            best_guess(session, review).map_or(String::new(), |name| format!(" with {name}"));
        let could_win = if played.worst() <= best.worst() { ", or a win" } else { "" };
        format!("{}{name}{could_win}", best.worst())
    };
    vec![
        number.to_string(),
        notation.write(row.guess()),
        row.response().draw(notation).replace(' ', ""),
        review.after().to_string(),
        played.worst().to_string(),
        rival,
    ]
}

fn inconsistent_guesses(reviews: &[RowReview]) -> Option<String> {
    let entry = |(number, review): (usize, &RowReview)| {
        Some(format!("guess {number} (by row {})", review.contradicts()? + 1))
    };
    let entries = listed((1..).zip(reviews).filter_map(entry), "and");
    (!entries.is_empty()).then(|| wrapped(&format!("Could not be the secret: {entries}.")))
}

fn worst(session: &Session, index: usize, review: &RowReview) -> String {
    let (notation, rows) = (&session.notation, session.board().rows());
    let guess = rows[index].guess();
    let mut lines = vec![format!("\nGuess {} cost the most:", index + 1)];
    lines.extend(session.history.board_after(index + 1).map(|board| board.draw(notation)));
    lines.extend(review.contradicts().map(|row| ruled_out(guess, row, rows, notation)));
    let rival = best_guess(session, review).unwrap_or("The best guess".into());
    if review.before() == 1 {
        lines.push(format!("Only one code was left. {rival} would have won."));
    } else {
        lines.push(format!("{} {}.", notation.write(guess), leaves(review.played())));
        lines.push(format!("{rival} {}.", leaves(review.best())));
    }
    lines.join("\n")
}

fn best_guess(session: &Session, review: &RowReview) -> Option<String> {
    review.best_guess_to_show(&session.history).map(|guess| session.notation.write(guess))
}
