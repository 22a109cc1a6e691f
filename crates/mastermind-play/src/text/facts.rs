//! Facts about the secret, as clauses, and the notes as a table.

use game_dialogue::listed;
use mastermind_core::{Notation, Peg};
use mastermind_solver::{Fact, Notes};

use super::draw::Draw;
use super::terms::{color, numbered};

/// `there is no white and no green, and place 1 is red`. With the `notes` after them, a count that
/// has become certain is called exact.
pub fn facts(facts: &[Fact], notes: Option<&Notes>, notation: &Notation) -> String {
    let name = |peg| color(peg, notation);
    let mut absent = Vec::new();
    let (mut clauses, mut counts) = (Vec::new(), Vec::<(String, Vec<String>)>::new());
    for &peg in notation.rules().palette() {
        let amount = match count_of(peg, facts, notes) {
            None => continue,
            Some((_, 0)) => {
                absent.push(format!("no {}", name(peg)));
                continue;
            }
            Some((bound, count)) => format!("{bound} {}", times(count)),
        };
        match counts.iter_mut().find(|(known, _)| *known == amount) {
            Some((_, colors)) => colors.push(name(peg)),
            None => counts.push((amount, vec![name(peg)])),
        }
    }
    clauses.extend(counts.into_iter().map(|(amount, colors)| {
        let verb = match (colors.len(), amount.as_str()) {
            (1, "at least once") => "is in the code".into(),
            (_, "at least once") => "are in the code".into(),
            (1, _) => format!("occurs {amount}"),
            _ => format!("each occur {amount}"),
        };
        format!("{} {verb}", listed(colors, "and"))
    }));
    clauses.extend((!absent.is_empty()).then(|| format!("there is {}", listed(absent, "and"))));
    clauses.extend(placings(facts, notation));
    match &clauses[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => clauses.concat(),
    }
}

fn count_of(peg: Peg, facts: &[Fact], notes: Option<&Notes>) -> Option<(&'static str, usize)> {
    let stated = facts.iter().find_map(|&fact| match fact {
        Fact::AtLeast(color, count) if color == peg => Some(("at least", count)),
        Fact::AtMost(color, count) if color == peg => Some(("at most", count)),
        _ => None,
    })?;
    let exact = notes.map(|notes| notes.count(peg)).filter(|count| count.start() == count.end());
    Some(exact.map_or(stated, |count| ("exactly", *count.start())))
}

fn placings(facts: &[Fact], notation: &Notation) -> Vec<String> {
    let mut clauses = Vec::new();
    for (fact, verb, conjunction) in
        [(Fact::Is as fn(_, _) -> _, "is", "and"), (Fact::IsNot, "is not", "or")]
    {
        for &peg in notation.rules().palette() {
            let places = (0..notation.rules().pegs()).filter(|&it| facts.contains(&fact(it, peg)));
            let places = Vec::from_iter(places);
            if !places.is_empty() {
                let places = numbered("place", &places, conjunction);
                clauses.push(format!("{} {verb} in {places}", color(peg, notation)));
            }
        }
    }
    clauses
}

pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// A line for each color, with a column for each place.
pub fn notes(notes: &Notes, notation: &Notation) -> String {
    let places = || 0..notation.rules().pegs();
    let line = |&peg: &Peg| {
        let cell = |place| match (notes.color_in(place) == Some(peg), notes.can_be(place, peg)) {
            (true, _) => peg.draw(notation),
            (_, true) => " ? ".into(),
            _ => " . ".into(),
        };
        let count = match notes.count(peg).into_inner() {
            (_, 0) => "none".into(),
            (least, most) if least == most => format!("exactly {least}"),
            (least, most) => format!("{least} to {most}"),
        };
        format!("\n  {} |{}| {count}", peg.draw(notation), places().map(cell).collect::<String>())
    };
    let heading: String = places().map(|place| format!("{:>2} ", place + 1)).collect();
    let lines: String = notation.rules().palette().iter().map(line).collect();
    format!(
        "Place  {heading}  How many{lines}\nA ? marks where it can still be, and a dot where not."
    )
}

pub fn notes_so_far(so_far: &Notes, notation: &Notation) -> String {
    format!("What the clues have shown so far:\n{}", notes(so_far, notation))
}
