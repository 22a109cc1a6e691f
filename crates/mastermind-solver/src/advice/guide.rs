//! Clues for a player: a little more each time.

use mastermind_core::{Move, Row, Rules};

use super::candidates::Candidates;
use super::judge::Judge;
use crate::deduction::{Detective, Fact, Group, Means, Notes, Step, Way, Whole};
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
    /// The next step is only to be pointed at: the player should look at its rows, and think.
    Look(Box<Step>),
    /// The next step.
    Step(Box<Step>),
    /// A step that only spells out what is plain already, since a later one will use it. It is no
    /// clue by itself.
    Reminder(Box<Step>),
    /// The steps have led to the secret.
    Solved(Move),
    /// No simple step is left, so it is time for a guess. [`Solver::plan`](crate::Solver::plan) says
    /// what kind.
    Test,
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
        let nudge = match next_step(rows, left, notes)? {
            Some(step) if notes.counted_up().cover(step.notes()) || restates_a_row(&step, rows) => {
                notes = *step.notes();
                Nudge::Reminder(Box::new(step))
            }
            Some(step) if !has_pointed && !step.rows().is_empty() => {
                self.has_pointed = true;
                Nudge::Look(Box::new(step))
            }
            Some(step) => {
                notes = *step.notes();
                Nudge::Step(Box::new(step))
            }
            None => notes.code().map_or(Nudge::Test, Nudge::Solved),
        };
        self.shown = Some((rows.to_vec(), notes));
        Ok(nudge)
    }
}

/// Whether it only says that a row's chits are earned by the row's colors.
fn restates_a_row(step: &Step, rows: &[Row]) -> bool {
    matches!(step.way(), Way::Count { whole: Whole::Row(index), known, rest, .. }
        if known.is_empty() && Group::of(rows[*index].guess()).is_within(*rest))
}

pub fn notes(rules: Rules, rows: &[Row], left: &Candidates) -> Result<Notes, SolveError> {
    let lowest = left.codes().first().ok_or(SolveError::Contradiction)?;
    Ok(all_notes(rules, rows, means(left.count(), *lowest)))
}

/// The same [`notes`], of the position that is before a `judge`.
pub fn notes_before(judge: &Judge) -> Notes {
    let rows = Vec::from_iter(judge.clues().iter().map(|clue| clue.to_row()));
    let position = judge.position();
    all_notes(judge.rules(), &rows, means(position.count(), position.secrets()[0].to_move()))
}

fn all_notes(rules: Rules, rows: &[Row], means: Means) -> Notes {
    Detective { rows, means: means.exhausting_each_row() }.notes(Notes::new(rules)).summed_up(rows)
}

pub fn oversight(rules: Rules, rows: &[Row], guess: Move) -> Option<Oversight> {
    let steps =
        Detective { rows, means: Means::THREE_ROWS }.steps_against(guess, Notes::new(rules))?;
    let last = steps.last()?;
    let known = last.notes().all_facts().into_iter().filter(|&fact| last.notes().knows(fact));
    let fact = known.chain(last.facts().iter().copied()).find(|fact| !fact.holds_for(guess))?;
    let is_cited = |row: &usize| steps.iter().any(|step| step.rows().contains(row));
    Some(Oversight { rows: (0..rows.len()).filter(is_cited).collect(), fact })
}

/// While several codes are left, a player is spared the suppositions that settle nothing.
fn next_step(rows: &[Row], left: &Candidates, notes: Notes) -> Result<Option<Step>, SolveError> {
    let lowest = left.codes().first().ok_or(SolveError::Contradiction)?;
    let detective = Detective { rows, means: means(left.count(), *lowest) };
    let by_rule = Detective { rows, means: Means::THREE_ROWS };
    Ok(match left.count() {
        1 => detective.first_step(notes),
        _ => by_rule.first_step(notes).or_else(|| detective.fruitful_supposition(&notes)),
    })
}

/// The fewer `codes` are left, the more thought is worth while.
const fn means(codes: u64, lowest: Move) -> Means {
    match codes {
        1 => Means::reaching(lowest),
        2..=WORTH_SUPPOSING => Means::SUPPOSING,
        _ => Means::THREE_ROWS,
    }
}
