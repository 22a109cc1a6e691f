//! A reviewed game: the few guesses that were poor, and on request a line for each.

use anstyle::{AnsiColor, Style};
use game_dialogue::{Detail, counted, listed, wrapped};
use mastermind_core::Row;
use mastermind_solver::{Grade, Luck, RowReview};

use super::coach::Coach;
use super::draw::Draw;
use super::reasons::{ESTIMATED, leaves};
use super::table::{Align, table};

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
    lines.push(wrapped(&format!("{}\n{}", skill(reviews), luck(coach.rows, reviews))));
    let (wasted, mut poor): (Vec<_>, Vec<_>) =
        RowReview::mistakes(reviews).into_iter().partition(|&index| reviews[index].is_wasted());
    poor.truncate(MOST_EXPLAINED - usize::from(!wasted.is_empty()));
    lines.extend((!wasted.is_empty()).then(|| thrown_away(coach, wasted, reviews)));
    lines.extend(poor.iter().map(|&index| mistake(coach, index, &reviews[index])));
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
        let cause = review.contradicts().map_or("the rules".into(), |it| format!("row {}", it + 1));
        (!review.played().can_win()).then(|| format!("guess {number} (by {cause})"))
    };
    let entries = listed((1..).zip(reviews).filter_map(entry), "and");
    (!entries.is_empty()).then(|| wrapped(&format!("Could not be the secret: {entries}.")))
}

fn skill(reviews: &[RowReview]) -> String {
    let grades = [(Grade::Best, "among the best"), (Grade::Fair, "fair"), (Grade::Poor, "poor")];
    let counts = grades.into_iter().filter_map(|(grade, words)| {
        let count = reviews.iter().filter(|review| review.grade() == grade).count();
        (count > 0).then(|| format!("{count} {words}"))
    });
    format!("Skill: of {}, {}.", counted(reviews.len(), "guess"), listed(counts, "and"))
}

fn luck(rows: &[Row], reviews: &[RowReview]) -> String {
    let stroke = |(number, (row, review)): (usize, (&Row, &RowReview))| {
        let (before, after) = (review.before(), counted(review.after(), "code"));
        let (usual, is_near) = (review.played().expected(), review.played().can_win());
        Some(match review.luck() {
            Luck::Plain => return None,
            Luck::Good if row.is_win() => format!("Guess {number} won with 1 chance in {before}."),
            Luck::Bad if is_near && before <= 3 => {
                format!("Guess {number} missed 1 chance in {before}.")
            }
            Luck::Good => {
                format!("Guess {number} luckily left only {after}, where {usual:.0} were usual.")
            }
            Luck::Bad => {
                format!("Guess {number} unluckily left {after}, where {usual:.0} were usual.")
            }
        })
    };
    let strokes =
        Vec::from_iter((1..).zip(rows.iter().zip(reviews)).filter_map(stroke).take(MOST_EXPLAINED));
    format!(
        "Luck: {}",
        if strokes.is_empty() { "it played no great part.".into() } else { strokes.join(" ") }
    )
}

fn thrown_away(coach: Coach, mut wasted: Vec<usize>, reviews: &[RowReview]) -> String {
    wasted.sort_unstable();
    let (first, numbers) = (wasted[0], listed(wasted.iter().map(|index| index + 1), "and"));
    let heading = match wasted.len() {
        1 => format!("Guess {numbers} was thrown away."),
        _ => format!("Guesses {numbers} were thrown away."),
    };
    let cause = match (reviews[first].before(), best_guess(coach, &reviews[first])) {
        (1, Some(secret)) => format!("Before guess {}, only {secret} was left.", first + 1),
        (1, None) => format!("Before guess {}, only one code was left.", first + 1),
        _ => format!("The response to guess {} was certain beforehand.", first + 1),
    };
    explained(&heading, [cause].into_iter().chain(objection(coach, first)))
}

fn mistake(coach: Coach, index: usize, review: &RowReview) -> String {
    let guess = coach.notation.write(coach.rows[index].guess());
    let rival = best_guess(coach, review).unwrap_or("The best guess".into());
    let costs = [(&guess, review.played()), (&rival, review.best())];
    let costs = costs.map(|(name, rating)| format!("{name} {}.", leaves(rating)));
    let heading = format!("Guess {}, {guess}, was poor.", index + 1);
    explained(&heading, objection(coach, index).into_iter().chain(costs))
}

/// Against the guess with this index, by the rows before it.
fn objection(coach: Coach, index: usize) -> Option<String> {
    Coach { rows: &coach.rows[..index], ..coach }.objection(coach.rows[index].guess())
}

fn explained(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("\n  {line}")).collect();
    wrapped(&format!("{POOR}{heading}{POOR:#}{lines}"))
}

/// Where the secret is held elsewhere, there is nothing to give away.
pub fn best_guess(coach: Coach, review: &RowReview) -> Option<String> {
    let guess =
        coach.game.map_or(Some(review.best().guess()), |game| review.best_guess_to_show(game));
    guess.map(|guess| coach.notation.write(guess))
}
