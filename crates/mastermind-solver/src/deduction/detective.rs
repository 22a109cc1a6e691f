//! Going from step to step, always by the simplest one.

use mastermind_core::{Move, Row};

use super::notes::{Fact, Notes};
use super::step::{Step, Way};
use super::supposition;
use super::tactic::{Tactic, needed};

/// The steps that may be taken, besides the named ones that cite at most one row.
#[derive(Clone, Copy)]
pub struct Means {
    pub compares_rows: bool,
    /// The most rows that a supposition may cite. With 0 there are no suppositions.
    pub supposed_rows: usize,
    /// Whether it may go through more codes than a person would.
    pub searches: bool,
    /// The only code that fits the rows. If all else fails, one of its places is given away.
    pub secret: Option<Move>,
}

impl Means {
    pub const ONE_ROW: Self =
        Self { compares_rows: false, supposed_rows: 0, searches: false, secret: None };
    pub const TWO_ROWS: Self = Self { compares_rows: true, ..Self::ONE_ROW };
    pub const SUPPOSING: Self = Self { supposed_rows: usize::MAX, ..Self::TWO_ROWS };

    /// These means, and all that can be learnt from any one row.
    pub const fn exhausting_each_row(self) -> Self {
        Self { supposed_rows: 1, searches: true, ..self }
    }

    /// Means that are sure to arrive at the `secret`.
    pub const fn reaching(secret: Move) -> Self {
        Self { searches: true, secret: Some(secret), ..Self::SUPPOSING }
    }
}

/// Reasons about rows that some code fits.
#[derive(Clone, Copy)]
pub struct Detective<'a> {
    pub rows: &'a [Row],
    pub means: Means,
}

impl Detective<'_> {
    /// All that follows from `start`.
    pub fn notes(self, start: Notes) -> Notes {
        self.pursue(start, |notes| notes.code().is_some()).1
    }

    /// The steps from `start` to the secret, or else as far as they go.
    pub fn steps(self, start: Notes) -> Vec<Step> {
        let (tactics, end) = self.pursue(start, |notes| notes.code().is_some());
        let is_goal = |notes: &Notes| *notes == end || notes.code().is_some();
        Tactic::follow(&needed(tactics, start, self.rows, is_goal), start, self.rows)
    }

    /// The steps that show that `code` is not the secret, if there are such.
    pub fn steps_against(self, code: Move, start: Notes) -> Option<Vec<Step>> {
        let is_goal = |notes: &Notes| !notes.allows(code);
        let (tactics, end) = self.pursue(start, is_goal);
        is_goal(&end)
            .then(|| Tactic::follow(&needed(tactics, start, self.rows, is_goal), start, self.rows))
    }

    fn pursue(self, mut notes: Notes, is_goal: impl Fn(&Notes) -> bool) -> (Vec<Tactic>, Notes) {
        let mut tactics = Vec::new();
        while !is_goal(&notes)
            && let Some((tactic, step)) = self.next(&notes)
        {
            tactics.push(tactic);
            notes = *step.notes();
        }
        (tactics, notes)
    }

    fn next(self, notes: &Notes) -> Option<(Tactic, Step)> {
        Tactic::simplest(notes, self.rows, self.means.compares_rows)
            .or_else(|| self.short_supposition(notes))
            .or_else(|| self.long_trial(notes))
            .or_else(|| self.give_away(notes))
    }

    fn short_supposition(self, notes: &Notes) -> Option<(Tactic, Step)> {
        // To hear that a color occurs at most three times, and not four, helps nobody.
        let is_telling = |supposed: &Fact| match *supposed {
            Fact::AtLeast(color, count) => count == notes.least(color) + 1,
            _ => true,
        };
        self.best(
            notes,
            self.doubts(notes).filter(is_telling).flat_map(|supposed| {
                let links = supposition::links(notes, self.rows, supposed);
                let chain = links.map(|links| Tactic::Suppose { supposed, links });
                chain.into_iter().chain([Tactic::TryCodes { supposed, is_short: true }])
            }),
        )
    }

    fn long_trial(self, notes: &Notes) -> Option<(Tactic, Step)> {
        let doubts = self.doubts(notes).filter(|_| self.means.searches);
        self.best(notes, doubts.map(|supposed| Tactic::TryCodes { supposed, is_short: false }))
    }

    fn give_away(self, notes: &Notes) -> Option<(Tactic, Step)> {
        let secret = self.means.secret?;
        let facts = notes.places().map(|place| Fact::Is(place, secret.pegs()[place]));
        self.best(notes, facts.map(Tactic::Declare))
    }

    /// What may be supposed: all that is neither known nor known to be false.
    fn doubts(self, notes: &Notes) -> impl Iterator<Item = Fact> {
        let is_open = |fact: &Fact| !notes.knows(*fact) && !notes.knows(fact.opposite());
        notes.all_facts().filter(move |fact| self.means.supposed_rows > 0 && is_open(fact))
    }

    /// A step after which simple ones follow again is best, then one with few rows, then a brief
    /// one, and then one that settles much.
    fn best(self, notes: &Notes, tactics: impl Iterator<Item = Tactic>) -> Option<(Tactic, Step)> {
        let found = tactics.filter_map(|it| it.apply(notes, self.rows).map(|step| (it, step)));
        found.filter(|(_, step)| step.rows().len() <= self.means.supposed_rows).min_by_key(
            |(_, step)| {
                let length = match step.way() {
                    Way::Supposition { links, .. } => links.len(),
                    Way::Trial { codes: Some(codes), .. } => codes.len(),
                    _ => 0,
                };
                let is_dead_end = step.notes().code().is_none()
                    && Tactic::simplest(step.notes(), self.rows, false).is_none();
                (is_dead_end, step.rows().len(), length, step.notes().doubts())
            },
        )
    }
}
