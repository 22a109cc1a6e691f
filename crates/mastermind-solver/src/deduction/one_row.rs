//! What follows from the notes and one row.

use mastermind_core::{Peg, Row};

use super::fact::{Fact, copies};
use super::notes::Notes;
use super::step::{Misfit, Step, Way};

pub type Rule = fn(Reading) -> Option<Step>;

/// The simplest comes first.
pub const RULES: [Rule; 9] = [
    no_chits,
    one_color,
    all_chits,
    chits_taken,
    chits_needed,
    blacks_needed,
    blacks_taken,
    whites_taken,
    crowded,
];

/// A row, in the light of the notes.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub notes: &'a Notes,
    pub row: Row,
}

impl Reading<'_> {
    pub fn peg(self, place: usize) -> Peg {
        self.row.guess().pegs()[place]
    }

    pub fn copies(self, color: Peg) -> usize {
        copies(self.row.guess(), color)
    }

    pub const fn blacks(self) -> usize {
        self.row.response().black()
    }

    pub const fn chits(self) -> usize {
        self.row.response().black() + self.row.response().white()
    }

    pub fn is_right(self, place: usize) -> bool {
        self.notes.color_in(place) == Some(self.peg(place))
    }

    pub fn may_be_right(self, place: usize) -> bool {
        self.notes.can_be(place, self.peg(place))
    }

    /// How the row goes against the notes, if it plainly does.
    pub fn misfit(self) -> Option<Misfit> {
        let (right, may_be_right) = (self.right().count(), self.possibly_right().count());
        let [fewest, most, whites] =
            [Self::fewest_chits, Self::most_chits, Self::fewest_whites].map(|it| self.total(it));
        let misfits = [
            (right > self.blacks(), Misfit::MoreBlacks(right)),
            (may_be_right < self.blacks(), Misfit::FewerBlacks(may_be_right)),
            (fewest > self.chits(), Misfit::MoreChits(fewest)),
            (most < self.chits(), Misfit::FewerChits(most)),
            (whites > self.row.response().white(), Misfit::MoreWhites(whites)),
        ];
        misfits.into_iter().find_map(|(is_so, misfit)| is_so.then_some(misfit))
    }

    fn right(self) -> impl Iterator<Item = usize> {
        self.notes.places().filter(move |&place| self.is_right(place))
    }

    fn possibly_right(self) -> impl Iterator<Item = usize> {
        self.notes.places().filter(move |&place| self.may_be_right(place))
    }

    fn fewest_chits(self, color: Peg) -> usize {
        self.copies(color).min(self.notes.least(color))
    }

    fn most_chits(self, color: Peg) -> usize {
        self.copies(color).min(self.notes.most(color))
    }

    fn most_blacks(self, color: Peg) -> usize {
        self.possibly_right().filter(|&place| self.peg(place) == color).count()
    }

    fn fewest_whites(self, color: Peg) -> usize {
        self.fewest_chits(color).saturating_sub(self.most_blacks(color))
    }

    fn total(self, count: fn(Self, Peg) -> usize) -> usize {
        self.colors().map(|color| count(self, color)).sum()
    }

    fn pegs(self, count: fn(Self, Peg) -> usize) -> Vec<Peg> {
        self.notes.pegs(|color| count(self, color))
    }

    /// The colors of the row.
    fn colors(self) -> impl Iterator<Item = Peg> {
        self.notes.colors().filter(move |color| self.row.guess().pegs().contains(color))
    }

    /// If a color earns fewer chits than it has pegs in the row, that limits its count.
    fn earns_at_most(self, color: Peg, chits: usize) -> Option<Fact> {
        (chits < self.copies(color)).then_some(Fact::AtMost(color, chits))
    }
}

fn no_chits(it: Reading) -> Option<Step> {
    let facts = it.colors().map(|color| Fact::AtMost(color, 0));
    (it.chits() == 0).then(|| Step::new(it.notes, facts, || Way::NoChits))?
}

fn one_color(it: Reading) -> Option<Step> {
    let color = it.peg(0);
    let facts = [Fact::AtLeast(color, it.chits()), Fact::AtMost(color, it.chits())];
    (it.colors().count() == 1).then(|| Step::new(it.notes, facts, || Way::OneColor(color)))?
}

fn all_chits(it: Reading) -> Option<Step> {
    let exactly = |color| [Fact::AtLeast, Fact::AtMost].map(|fact| fact(color, it.copies(color)));
    let facts = it.notes.colors().flat_map(exactly);
    (it.chits() == it.notes.places().len()).then(|| Step::new(it.notes, facts, || Way::AllChits))?
}

fn chits_taken(it: Reading) -> Option<Step> {
    let spare = it.chits().checked_sub(it.total(Reading::fewest_chits))?;
    let limit = |color| it.earns_at_most(color, it.fewest_chits(color) + spare);
    let way = || Way::ChitsTaken(it.pegs(Reading::fewest_chits));
    Step::new(it.notes, it.colors().filter_map(limit), way)
}

fn chits_needed(it: Reading) -> Option<Step> {
    let go_without = it.total(Reading::most_chits).checked_sub(it.chits())?;
    let need = |color| Fact::AtLeast(color, it.most_chits(color).saturating_sub(go_without));
    Step::new(it.notes, it.colors().map(need), || Way::ChitsNeeded(it.pegs(Reading::most_chits)))
}

fn blacks_needed(it: Reading) -> Option<Step> {
    let facts = it.possibly_right().map(|place| Fact::Is(place, it.peg(place)));
    let way = || Way::BlacksNeeded(it.possibly_right().collect());
    (it.possibly_right().count() == it.blacks()).then(|| Step::new(it.notes, facts, way))?
}

fn blacks_taken(it: Reading) -> Option<Step> {
    let others = it.notes.places().filter(|&place| !it.is_right(place));
    let facts = others.map(|place| Fact::IsNot(place, it.peg(place)));
    let way = || Way::BlacksTaken(it.right().collect());
    (it.right().count() == it.blacks()).then(|| Step::new(it.notes, facts, way))?
}

/// With no white chit to spare, every chit that a color earns is black.
fn whites_taken(it: Reading) -> Option<Step> {
    if it.total(Reading::fewest_whites) != it.row.response().white() {
        return None;
    }
    let in_place = it.possibly_right().filter_map(|place| {
        let color = it.peg(place);
        (it.fewest_chits(color) == it.most_blacks(color)).then_some(Fact::Is(place, color))
    });
    let others = it.colors().filter(|&color| it.fewest_whites(color) == 0);
    let limits = others.filter_map(|color| it.earns_at_most(color, it.most_blacks(color)));
    let way = || Way::WhitesTaken(it.pegs(Reading::fewest_whites));
    Step::new(it.notes, in_place.chain(limits), way)
}

/// With no white chit to spare, a color that has a wrong peg in the row is nowhere else in the code.
pub fn nowhere_else(it: Reading) -> Option<Step> {
    if it.total(Reading::fewest_whites) != it.row.response().white() {
        return None;
    }
    let has_wrong_peg = |&color: &Peg| {
        let taken = it.right().filter(|&place| it.peg(place) != color).count();
        let most_blacks = it.most_blacks(color).min(it.blacks().saturating_sub(taken));
        it.fewest_whites(color) == 0 && most_blacks < it.copies(color)
    };
    let facts = it.colors().filter(has_wrong_peg).flat_map(|color| {
        let elsewhere = it.notes.places().filter(move |&place| it.peg(place) != color);
        elsewhere.map(move |place| Fact::IsNot(place, color))
    });
    Step::new(it.notes, facts, || Way::NowhereElse(it.pegs(Reading::fewest_whites)))
}

fn crowded(it: Reading) -> Option<Step> {
    account_for_all(it.notes, it.chits(), |color| it.copies(color))
}

/// Each of the `chits` stands for a peg of the code that is among those `guessed`. If the known
/// pegs of other colors fill the rest, there is room for nothing else.
pub fn account_for_all(
    notes: &Notes,
    chits: usize,
    guessed: impl Fn(Peg) -> usize,
) -> Option<Step> {
    let outside = |color| if guessed(color) == 0 { notes.least(color) } else { 0 };
    let facts = notes.colors().map(|color| Fact::AtMost(color, guessed(color) + outside(color)));
    let is_full = chits + notes.colors().map(outside).sum::<usize>() == notes.places().len();
    is_full.then(|| Step::new(notes, facts, || Way::Crowded(notes.pegs(outside))))?
}
