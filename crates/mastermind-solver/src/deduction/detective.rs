//! Going from step to step, always by the simplest one.

use mastermind_core::{Move, Row};

use super::fact::Fact;
use super::notes::Notes;
use super::step::{Step, Way};
use super::tactic::{Tactic, needed};
use super::{row_search, supposition};

/// The steps that may be taken, besides those by a plain rule that cite at most one row.
#[derive(Clone, Copy)]
pub struct Means {
    /// The most rows that a step by a rule may cite.
    compared_rows: usize,
    /// Whether it keeps to the plain rules, and so counts no groups.
    is_plain: bool,
    /// The most rows that a supposition may cite. With 0 there are no suppositions.
    supposed_rows: usize,
    /// Whether it may go through more cases than a person would.
    searches: bool,
    /// The only code that fits the rows. If all else fails, one of its places is given away.
    secret: Option<Move>,
}

impl Means {
    pub const ONE_ROW: Self =
        Self { compared_rows: 1, is_plain: false, supposed_rows: 0, searches: false, secret: None };
    pub const TWO_ROWS: Self = Self { compared_rows: 2, ..Self::ONE_ROW };
    pub const THREE_ROWS: Self = Self { compared_rows: 3, ..Self::ONE_ROW };
    pub const SUPPOSING: Self = Self { supposed_rows: usize::MAX, ..Self::THREE_ROWS };

    /// These means, with only the plain rules.
    pub const fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }

    /// These means, and all that can be learnt from any one row.
    pub const fn exhausting_each_row(self) -> Self {
        Self { searches: true, ..self }
    }

    /// These means, and a short supposition about one row. It takes the place of a search.
    pub const fn supposing_in_one_row(self) -> Self {
        Self { supposed_rows: 1, ..self }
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
        let goal = end.summed_up(self.rows);
        let is_goal = |notes: &Notes| notes.code().is_some() || notes.counted_up().cover(&goal);
        Tactic::follow(&needed(tactics, start, self.rows, is_goal), start, self.rows)
    }

    /// The first of the [`steps`](Self::steps). While the secret is out of reach, a simpler one comes
    /// before it if that is of use by itself.
    pub fn first_step(self, start: Notes) -> Option<Step> {
        let steps = self.steps(start);
        let is_solved = steps.last().is_some_and(|last| last.notes().code().is_some());
        let is_of_use = |step: &Step| step.is_fruitful() || step.facts()[0].place().is_some();
        let first = steps.into_iter().next()?;
        let simplest = Tactic::simplest(&start, self.rows, false).map(|(_, step)| step);
        Some(simplest.filter(|step| !is_solved && is_of_use(step)).unwrap_or(first))
    }

    /// A short supposition that is worth the trouble by itself.
    pub fn fruitful_supposition(self, notes: &Notes) -> Option<Step> {
        let is_fruitful =
            |it: &Tactic| it.apply(notes, self.rows).is_some_and(|it| it.is_fruitful());
        let mut suppositions = self.short_suppositions(notes);
        suppositions.retain(is_fruitful);
        self.best(notes, suppositions).map(|(_, step)| step)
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
        let Means { compared_rows, is_plain, .. } = self.means;
        Tactic::simplest(notes, self.rows, compared_rows > 1)
            .or_else(|| (!is_plain).then(|| Tactic::finer(notes, self.rows, compared_rows))?)
            .or_else(|| self.best(notes, self.short_suppositions(notes)))
            .or_else(|| self.search_of_a_row(notes))
            .or_else(|| self.long_trial(notes))
            .or_else(|| self.give_away(notes))
    }

    fn short_suppositions(self, notes: &Notes) -> Vec<Tactic> {
        // To hear that a color occurs at most three times, and not four, helps nobody.
        let is_telling = |supposed: &Fact| match *supposed {
            Fact::AtLeast(color, count) => count == notes.least(color) + 1,
            _ => true,
        };
        let mut tactics = Vec::new();
        for supposed in self.doubts(notes).into_iter().filter(is_telling) {
            let links = supposition::links(notes, self.rows, supposed);
            tactics.extend(links.map(|links| Tactic::Suppose { supposed, links }));
            tactics.push(Tactic::TryCodes { supposed, is_short: true });
        }
        tactics
    }

    fn search_of_a_row(self, notes: &Notes) -> Option<(Tactic, Step)> {
        let rows = (0..self.rows.len()).filter(|_| self.means.searches);
        Tactic::first_of(rows.map(|row| Tactic::OneRow(row_search::search, row)), notes, self.rows)
    }

    fn long_trial(self, notes: &Notes) -> Option<(Tactic, Step)> {
        self.means.secret?;
        let try_codes = |supposed| Tactic::TryCodes { supposed, is_short: false };
        self.best(notes, self.doubts(notes).into_iter().map(try_codes).collect())
    }

    fn give_away(self, notes: &Notes) -> Option<(Tactic, Step)> {
        let secret = self.means.secret?;
        let facts = notes.places().map(|place| Fact::Is(place, secret.pegs()[place]));
        self.best(notes, facts.map(Tactic::Declare).collect())
    }

    /// What may be supposed: all that is neither known nor known to be false.
    fn doubts(self, notes: &Notes) -> Vec<Fact> {
        let is_open = |fact: &Fact| !notes.knows(*fact) && !notes.knows(fact.opposite());
        let mut facts = if self.means.supposed_rows > 0 { notes.all_facts() } else { Vec::new() };
        facts.retain(is_open);
        facts
    }

    /// A step after which simple ones follow again is best, then a fruitful one, then one with few
    /// rows, then a brief one, and then one that settles much.
    fn best(self, notes: &Notes, tactics: Vec<Tactic>) -> Option<(Tactic, Step)> {
        let found =
            tactics.into_iter().filter_map(|it| it.apply(notes, self.rows).map(|step| (it, step)));
        found.filter(|(_, step)| step.rows().len() <= self.means.supposed_rows).min_by_key(
            |(_, step)| {
                let length = match step.way() {
                    Way::Supposition { links, .. } => links.len(),
                    Way::Trial { codes: Some(codes), .. } => codes.len(),
                    _ => 0,
                };
                let next = Tactic::simplest(step.notes(), self.rows, false);
                let is_dead_end = step.notes().code().is_none()
                    && matches!(next, None | Some((Tactic::FewPlaces(_), _)));
                (is_dead_end, !step.is_fruitful(), step.rows().len(), length, step.notes().doubts())
            },
        )
    }
}
