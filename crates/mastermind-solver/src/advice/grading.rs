//! Puzzles by level: how hard one is, and making one that is just so hard.

use mastermind_core::rand::Rng;
use mastermind_core::{Genie, Move, Peg, Row, Rules};

use crate::deduction::{Detective, Means, Notes, Step};
use crate::packed::Clue;
use crate::request::Level;

/// A size of game is taken to have no puzzle of a level once so many rows have been drawn for it.
const MOST_DRAWS: usize = 8000;
const MOST_ROWS: usize = 30;

/// The lowest level whose means solve the puzzle, and the steps.
pub fn solve(rules: Rules, rows: &[Row], secret: Move) -> (Level, Vec<Step>) {
    let start = Notes::new(rules);
    let lower = [(Level::Easy, Means::ONE_ROW), (Level::Medium, Means::TWO_ROWS)];
    let (level, means) = (lower.into_iter())
        .map(|(level, means)| (level, means.exhausting_each_row()))
        .find(|&(_, means)| Detective { rows, means }.notes(start).code().is_some())
        .unwrap_or((Level::Hard, Means::reaching(secret)));
    (level, Detective { rows, means }.steps(start))
}

/// A secret with rows that need this level's reasoning, and every step of it short.
pub fn make(
    rules: Rules,
    level: Level,
    rng: &mut (impl Rng + ?Sized),
) -> Option<(Genie, Vec<Row>)> {
    let means = match level {
        Level::Easy => Means::ONE_ROW,
        Level::Medium => Means::TWO_ROWS,
        Level::Hard => Means::SUPPOSING,
    };
    let mut draws = 0;
    while draws < MOST_DRAWS {
        let genie = Genie::random(rules, rng);
        let (mut rows, mut notes) = (Vec::new(), Notes::new(rules));
        while notes.code().is_none() && rows.len() < MOST_ROWS {
            rows.push(telling_row(&genie, notes, rng, &mut draws));
            notes = Detective { rows: &rows, means }.notes(notes);
        }
        rows.retain(|row| !row.is_win());
        let is_solved =
            |rows: &[Row]| Detective { rows, means }.notes(Notes::new(rules)).code().is_some();
        if !is_solved(&rows) {
            continue;
        }
        for index in (0..rows.len()).rev() {
            if is_solved(&[&rows[..index], &rows[index + 1..]].concat()) {
                rows.remove(index);
            }
        }
        let (needed, steps) = solve(rules, &rows, genie.solution());
        if needed == level && steps.iter().all(Step::is_short) {
            return Some((genie, rows));
        }
    }
    None
}

/// In a large game a random row tells a person next to nothing, so the best of several is taken.
fn telling_row(
    genie: &Genie,
    notes: Notes,
    rng: &mut (impl Rng + ?Sized),
    draws: &mut usize,
) -> Row {
    let (rules, secret) = (genie.rules(), genie.solution());
    let rivals = (rules.pegs() * rules.colors() / 20).pow(2).saturating_sub(1);
    *draws += 1 + rivals;
    let mut draw = |is_plain: bool| {
        let guess = if is_plain { few_colors(rules, rng) } else { random_guess(rules, rng) };
        let row = Clue::between(guess.into(), secret.into()).to_row();
        (Detective { rows: &[row], means: Means::ONE_ROW }.notes(notes).doubts(), row)
    };
    let first = draw(false);
    let rivals = (0..rivals).map(|rival| draw(rules.allows_repeats() && rival % 2 == 0));
    rivals.fold(first, |best, rival| if rival.0 < best.0 { rival } else { best }).1
}

/// Any code, whether or not it can be the secret.
pub fn random_guess(rules: Rules, rng: &mut (impl Rng + ?Sized)) -> Move {
    Genie::random(rules.with_any_secret(), rng).solution()
}

/// A guess of up to three colors.
fn few_colors(rules: Rules, rng: &mut (impl Rng + ?Sized)) -> Move {
    let [colors, pattern] = [(); 2].map(|()| random_guess(rules, rng));
    let color = |peg: &Peg| colors.pegs()[peg.index() % rules.pegs().min(3)];
    Move::new(&Vec::from_iter(pattern.pegs().iter().map(color))).unwrap_or(pattern)
}
