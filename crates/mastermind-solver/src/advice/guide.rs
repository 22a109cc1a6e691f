//! Clues for a player: a little more each time.

use mastermind_core::{Move, Peg, Row, Rules};

use super::candidates::Candidates;
use crate::deduction::{Detective, Fact, Means, Notes, Step};
use crate::request::SolveError;

/// While more codes than this are left, a good guess is less trouble than a supposition.
const WORTH_SUPPOSING: u64 = 12;

/// Remembers which clues a player has had in one game. See [`Solver::nudge`](crate::Solver::nudge).
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The rows at the last clue, and what the clues have shown.
    shown: Option<(Vec<Row>, Notes)>,
    /// Whether the rows of the next step have been pointed out.
    has_pointed: bool,
}

/// One clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// The next step rests on the rows with these indices.
    Look(Vec<usize>),
    /// The next step.
    Step(Box<Step>),
    /// The steps have led to the secret.
    Solved(Move),
    /// No simple step is left, and so many codes are. The next guess should test this.
    Test(u64, Unknown),
}

/// What is most worth finding out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// Whether the code has these colors, which are in no row.
    Untried(Vec<Peg>),
    /// How many pegs the code has of these colors.
    Counts(Vec<Peg>),
    /// The order of the pegs in these places, which count from 0. The colors are known.
    Order(Vec<usize>),
}

/// What some rows had shown, and a guess goes against.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Oversight {
    /// The indices of those rows, in order.
    pub rows: Vec<usize>,
    /// What follows from them by simple steps.
    pub fact: Fact,
}

impl Guide {
    /// What the clues so far have shown about a game with these rows.
    pub fn notes(&self, rules: Rules, rows: &[Row]) -> Notes {
        self.shown_of(rules, rows).counted_up()
    }

    fn shown_of(&self, rules: Rules, rows: &[Row]) -> Notes {
        let shown = self.shown.as_ref().filter(|(earlier, _)| rows.starts_with(earlier));
        shown.map_or(Notes::new(rules), |&(_, notes)| notes)
    }

    pub(crate) fn next(
        &mut self,
        rules: Rules,
        rows: &[Row],
        left: &Candidates,
    ) -> Result<Nudge, SolveError> {
        let mut notes = self.shown_of(rules, rows);
        let has_pointed = std::mem::take(&mut self.has_pointed)
            && self.shown.as_ref().is_some_and(|(earlier, _)| earlier == rows);
        let nudge = match detective(rows, left)?.steps(notes).into_iter().next() {
            Some(step) if !has_pointed && !step.rows().is_empty() => {
                self.has_pointed = true;
                Nudge::Look(step.rows().to_vec())
            }
            Some(step) => {
                notes = *step.notes();
                Nudge::Step(Box::new(step))
            }
            None => match notes.code() {
                Some(secret) => Nudge::Solved(secret),
                None => Nudge::Test(left.count(), unknown(&notes, rows, left.codes())),
            },
        };
        self.shown = Some((rows.to_vec(), notes));
        Ok(nudge)
    }
}

pub fn notes(rules: Rules, rows: &[Row], left: &Candidates) -> Result<Notes, SolveError> {
    Ok(detective(rows, left)?.notes(Notes::new(rules)).counted_up())
}

pub fn oversight(rules: Rules, rows: &[Row], guess: Move) -> Option<Oversight> {
    let steps =
        Detective { rows, means: Means::TWO_ROWS }.steps_against(guess, Notes::new(rules))?;
    let notes = steps.last()?.notes();
    let fact = notes.all_facts().find(|&fact| notes.knows(fact) && !fact.holds_for(guess))?;
    let is_cited = |row: &usize| steps.iter().any(|step| step.rows().contains(row));
    Some(Oversight { rows: (0..rows.len()).filter(is_cited).collect(), fact })
}

fn detective<'a>(rows: &'a [Row], left: &Candidates) -> Result<Detective<'a>, SolveError> {
    let means = match left.count() {
        0 => return Err(SolveError::Contradiction),
        1 => Means::reaching(left.codes()[0]),
        2..=WORTH_SUPPOSING => Means::SUPPOSING,
        _ => Means::TWO_ROWS,
    };
    Ok(Detective { rows, means })
}

/// Only something in which the `codes` differ is worth a test.
fn unknown(notes: &Notes, rows: &[Row], codes: &[Move]) -> Unknown {
    let varies = |feature: &dyn Fn(&Move) -> usize| {
        codes.iter().any(|code| feature(code) != feature(&codes[0]))
    };
    let count = |code: &Move, color| code.pegs().iter().filter(|&&peg| peg == color).count();
    let open = Vec::from_iter(notes.colors().filter(|&color| varies(&|code| count(code, color))));
    let mut untried = open.clone();
    untried.retain(|color| rows.iter().all(|row| !row.guess().pegs().contains(color)));
    if !untried.is_empty() {
        Unknown::Untried(untried)
    } else if !open.is_empty() {
        Unknown::Counts(open)
    } else {
        Unknown::Order(
            notes.places().filter(|&it| varies(&|code| code.pegs()[it].index())).collect(),
        )
    }
}
