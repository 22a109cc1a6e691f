//! A reviewed game: the few guesses that were poor, and on request a line for each.

use anstyle::{AnsiColor, Style};
use game_console::{listed, wrapped};
use mastermind_core::Row;
use mastermind_solver::{Grade, RowReview};

use super::draw::Draw;
use super::reasons::{ESTIMATED, leaves, ruled_out};
use super::table::{Align, table};
use crate::player::{Coach, Detail};

pub const NOTHING_TO_REVIEW: &str = "There are no guesses to review yet.";

/// If more mistakes than this were explained, none would stand out.
const MOST_EXPLAINED: usize = 3;

const POOR: Style = AnsiColor::Red.on_default().bold();

pub fn review(coach: Coach, reviews: &[RowReview], detail: Detail) -> String {
    if reviews.is_empty() {
        return NOTHING_TO_REVIEW.into();
    }
    let mut lines = Vec::new();
    if detail == Detail::All {
        lines.extend(overview(coach, reviews));
        lines.extend(inconsistent_guesses(reviews));
        lines.push(String::new());
    }
    let mut mistakes = RowReview::mistakes(reviews);
    mistakes.truncate(MOST_EXPLAINED);
    lines.extend(mistakes.is_empty().then(|| "No guess was far worse than the best.".into()));
    lines.extend(mistakes.iter().map(|&index| mistake(coach, index, &reviews[index])));
    lines.extend(reviews.iter().any(|review| !review.is_exact()).then(|| ESTIMATED.into()));
    if detail == Detail::Brief {
        lines.push("Type review all to see every guess, or board to see the game again.".into());
    }
    lines.join("\n")
}

fn overview(coach: Coach, reviews: &[RowReview]) -> Vec<String> {
    let heading = ["Row", "Guess", "Got", "Left", "At worst", "Best at worst"];
    let mut cells = vec![heading.map(String::from).to_vec()];
    let rows = (1..).zip(coach.rows).zip(reviews);
    cells.extend(rows.map(|((number, &row), review)| summary(coach, number, row, review)));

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

fn summary(coach: Coach, number: usize, row: Row, review: &RowReview) -> Vec<String> {
    let (notation, played, best) = (coach.notation, review.played(), review.best());
    let rival = if review.grade() == Grade::Best {
        "among the best".into()
    } else {
        let name = best_guess(coach, review).map_or(String::new(), |name| format!(" with {name}"));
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

fn mistake(coach: Coach, index: usize, review: &RowReview) -> String {
    let Coach { rows, notation, .. } = coach;
    let guess = rows[index].guess();
    let mut lines =
        Vec::from_iter(review.contradicts().map(|row| ruled_out(guess, row, rows, notation)));
    let rival = best_guess(coach, review).unwrap_or("The best guess".into());
    if review.before() == 1 {
        lines.push(format!("Only one code was left. {rival} would have won."));
    } else {
        lines.push(format!("{} {}.", notation.write(guess), leaves(review.played())));
        lines.push(format!("{rival} {}.", leaves(review.best())));
    }
    let heading =
        format!("{POOR}Guess {}, {}, was poor.{POOR:#}", index + 1, notation.write(guess));
    format!("{heading}\n  {}", lines.join("\n").replace('\n', "\n  "))
}

/// Where the secret is held elsewhere, there is nothing to give away.
pub fn best_guess(coach: Coach, review: &RowReview) -> Option<String> {
    let guess =
        coach.game.map_or(Some(review.best().guess()), |game| review.best_guess_to_show(game));
    guess.map(|guess| coach.notation.write(guess))
}
