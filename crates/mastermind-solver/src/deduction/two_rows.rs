//! What follows from the notes and two rows side by side.

use super::fact::Fact;
use super::one_row::{Reading, account_for_all};
use super::step::{Step, Way};

/// Each is tried with the rows in both orders.
pub type Rule = fn(Reading, Reading) -> Option<Step>;

pub const RULES: [Rule; 3] = [blacks_differ, chits_differ, crowded];

/// Where the rows agree they earn the same black chits, so the other places make the difference.
fn blacks_differ(first: Reading, second: Reading) -> Option<Step> {
    let (notes, more) = (first.notes, first.blacks().checked_sub(second.blacks())?);
    let differ = Vec::from_iter(notes.places().filter(|&it| first.peg(it) != second.peg(it)));
    let mut right = differ.clone();
    // One place cannot be right in both rows. So if it makes no difference, it is right in neither.
    right.retain(|&place| first.may_be_right(place) && (differ.len(), more) != (1, 0));
    if right.len() != more {
        return None;
    }
    let of_first = differ.iter().map(|&place| {
        let fact = if right.contains(&place) { Fact::Is } else { Fact::IsNot };
        fact(place, first.peg(place))
    });
    let wrong_in_second = differ.iter().filter(|place| !right.contains(place));
    let of_second = wrong_in_second.map(|&place| Fact::IsNot(place, second.peg(place)));
    let facts = Vec::from_iter(of_first.chain(of_second));
    Step::new(notes, facts, || Way::BlacksDiffer { differ, right })
}

/// The pegs that both rows have earn the same chits, so the others make the difference.
fn chits_differ(first: Reading, second: Reading) -> Option<Step> {
    let (notes, more) = (first.notes, first.chits().checked_sub(second.chits())?);
    let gained = |color| first.copies(color).saturating_sub(second.copies(color));
    let lost = |color| second.copies(color).saturating_sub(first.copies(color));
    let able =
        |color| first.copies(color).min(notes.most(color)).saturating_sub(second.copies(color));
    if notes.colors().map(able).sum::<usize>() != more {
        return None;
    }
    let facts = notes.colors().filter_map(|color| match (able(color), lost(color)) {
        (0, 0) => None,
        (0, _) => Some(Fact::AtMost(color, first.copies(color))),
        (able, _) => Some(Fact::AtLeast(color, second.copies(color) + able)),
    });
    Step::new(notes, facts, || Way::ChitsDiffer {
        gained: notes.pegs(gained),
        lost: notes.pegs(lost),
        able: notes.pegs(able),
    })
}

fn crowded(first: Reading, second: Reading) -> Option<Step> {
    let notes = first.notes;
    if notes.colors().any(|color| first.copies(color) > 0 && second.copies(color) > 0) {
        return None;
    }
    let guessed = |color| first.copies(color) + second.copies(color);
    account_for_all(notes, first.chits() + second.chits(), guessed)
}
