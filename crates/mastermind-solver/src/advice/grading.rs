//! Puzzles by level: how hard one is, and making one that is just so hard.

use mastermind_core::rand::Rng;
use mastermind_core::{Genie, Move, Peg, Row, Rules};

use super::census::Census;
use crate::deduction::{Detective, Means, Notes, Step};
use crate::packed::Clue;
use crate::request::Level;

/// A size of game is taken to have no puzzle of a level once so many rows have been drawn for it.
const MOST_DRAWS: usize = 8000;
const MOST_ROWS: usize = 30;
/// Suppositions take far longer than draws. So the attempts at a hard puzzle are limited too, each
/// counting for its [`effort`].
const MOST_EFFORT: usize = 20_000;
/// Up to this many secrets, it is quicker to count those that are left than to run out of
/// suppositions.
const QUICK_TO_COUNT: u64 = 10_000_000;

/// The lowest level whose means solve the puzzle, and the steps.
pub fn solve(rules: Rules, rows: &[Row], secret: Move) -> (Level, Vec<Step>) {
    let lower = [(Level::Easy, Means::ONE_ROW), (Level::Medium, Means::TWO_ROWS)];
    let (level, means) = (lower.into_iter())
        .map(|(level, means)| (level, means.exhausting_each_row()))
        .find(|&(_, means)| solves(rules, rows, means))
        .unwrap_or((Level::Hard, Means::reaching(secret)));
    (level, Detective { rows, means }.steps(Notes::new(rules)))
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
    let is_hard = level == Level::Hard;
    let census = (is_hard && rules.secret_count() <= QUICK_TO_COUNT).then(|| Census::new(rules));
    let is_solved = |rows: &[Row]| {
        let left = census.as_ref().zip(Clue::from_rows(rules, rows).ok());
        left.is_none_or(|(census, clues)| census.fitting(&clues).count() == 1)
            && solves(rules, rows, means)
    };
    let mut attempts = 0..if is_hard { MOST_EFFORT / effort(rules) } else { usize::MAX };
    let mut draws = 0;
    while draws < MOST_DRAWS && attempts.next().is_some() {
        let genie = Genie::random(rules, rng);
        let (mut rows, mut notes) = (Vec::new(), Notes::new(rules));
        while notes.code().is_none() && rows.len() < MOST_ROWS {
            rows.push(telling_row(&genie, notes, rng, &mut draws));
            notes = Detective { rows: &rows, means }.notes(notes);
        }
        rows.retain(|row| !row.is_win());
        if !is_solved(&rows) {
            continue;
        }
        for index in (0..rows.len()).rev() {
            if is_solved(&[&rows[..index], &rows[index + 1..]].concat()) {
                rows.remove(index);
            }
        }
        // Most attempts end here, which is quicker than to work out their steps.
        if is_hard && solves(rules, &rows, Means::TWO_ROWS.exhausting_each_row()) {
            continue;
        }
        let (needed, steps) = solve(rules, &rows, genie.solution());
        if needed == level && steps.iter().all(Step::is_short) {
            return Some((genie, rows));
        }
    }
    None
}

fn solves(rules: Rules, rows: &[Row], means: Means) -> bool {
    Detective { rows, means }.notes(Notes::new(rules)).code().is_some()
}

/// About how long one attempt at a hard puzzle takes, relative to other sizes.
fn effort(rules: Rules) -> usize {
    rules.pegs().max(3).pow(2) * rules.colors()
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
