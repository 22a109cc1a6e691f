//! What follows from the notes alone.

use mastermind_core::Peg;

use super::fact::Fact;
use super::notes::Notes;
use super::step::{Step, Way};

pub type Rule = fn(&Notes) -> Option<Step>;

pub const RULES: [Rule; 3] = [full, only_places, filling];

fn full(notes: &Notes) -> Option<Step> {
    let known: usize = notes.colors().map(|color| notes.least(color)).sum();
    let facts = notes.colors().map(|color| Fact::AtMost(color, notes.least(color)));
    let way = || Way::Full(notes.pegs(|color| notes.least(color)));
    (known == notes.places().len()).then(|| Step::new(notes, facts, way))?
}

fn only_places(notes: &Notes) -> Option<Step> {
    let mut tight = notes.colors().filter(|&it| notes.places_for(it).count() == notes.least(it));
    tight.find_map(|color| {
        let facts = notes.places_for(color).map(|place| Fact::Is(place, color));
        Step::new(notes, facts, || Way::OnlyPlaces(color, notes.places_for(color).collect()))
    })
}

fn filling(notes: &Notes) -> Option<Step> {
    let supply: usize = notes.colors().map(|color| notes.most(color)).sum();
    notes.colors().find_map(|color| {
        let others = supply - notes.most(color);
        let needed = notes.places().len().saturating_sub(others);
        Step::new(notes, [Fact::AtLeast(color, needed)], || Way::Filling(others))
    })
}

/// This seldom leads anywhere, so it is not among the rules that are tried first.
pub fn few_places(notes: &Notes, color: Peg) -> Option<Step> {
    let most = Fact::AtMost(color, notes.places_for(color).count());
    Step::new(notes, [most], || Way::FewPlaces(color, notes.places_for(color).collect()))
}
