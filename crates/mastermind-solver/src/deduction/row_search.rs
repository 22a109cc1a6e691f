//! All that one row adds to the places and the counts of single colors, in a game of any size.
//!
//! The colors are put into the code one after another. What matters of the colors so far is only
//! which places they fill and which chits they earn, so no code is ever listed.

use mastermind_core::{Move, Peg};

use super::fact::Fact;
use super::one_row::Reading;
use super::step::{Step, Way};

/// A bit for each place.
type Places = usize;
/// A bit for each response. To add a response to all of them is to shift the bits.
type Responses = u128;

const fn shift(blacks: usize, chits: usize) -> usize {
    chits * (Move::MAX_PEGS + 1) + blacks
}

pub fn search(it: Reading) -> Option<Step> {
    let (notes, all) = (it.notes, (1 << it.notes.size()) - 1);
    let colors = Vec::from_iter(notes.colors().map(|color| (color, spreads(it, color))));
    let with_room = |filled: Places| move |spread: &&(Places, usize)| spread.0 & filled == 0;

    // Before each color, and for each set of filled places: the responses that can be earned so far.
    let mut earned = vec![vec![0 as Responses; all + 1]; colors.len() + 1];
    earned[0][0] = 1;
    for (turn, (_, spreads)) in colors.iter().enumerate() {
        for filled in 0..=all {
            let so_far = earned[turn][filled];
            for &(places, gain) in
                spreads.iter().take_while(|_| so_far != 0).filter(with_room(filled))
            {
                earned[turn + 1][filled | places] |= so_far << gain;
            }
        }
    }

    // Backwards again, keeping only the responses that go on to be the row's own.
    let (mut wanted, mut facts) = (vec![0 as Responses; all + 1], Vec::new());
    wanted[all] = 1 << shift(it.blacks(), it.chits());
    for ((color, spreads), earned) in colors.iter().zip(&earned).rev() {
        let (mut before, mut possible) = (vec![0; all + 1], Vec::new());
        for filled in (0..=all).filter(|&filled| earned[filled] != 0) {
            for &(places, gain) in spreads.iter().filter(with_room(filled)) {
                let fitting = earned[filled] & wanted[filled | places] >> gain;
                before[filled] |= fitting;
                possible.extend((fitting != 0).then_some(places));
            }
        }
        facts.extend(common_to(&possible, *color, notes.size())?);
        wanted = before;
    }
    Step::new(notes, facts, || Way::RowSearch)
}

/// Each set of places that the notes allow for all pegs of `color`, and the chits that those earn.
fn spreads(it: Reading, color: Peg) -> Vec<(Places, usize)> {
    let set = |places: &mut dyn Iterator<Item = usize>| places.map(|at| 1 << at).sum::<Places>();
    let allowed = set(&mut it.notes.places_for(color));
    let guessed = set(&mut it.notes.places().filter(|&place| it.peg(place) == color));
    let size = |places: Places| places.count_ones() as usize;
    (0..=allowed)
        .filter(|&places| places & !allowed == 0 && it.notes.count(color).contains(&size(places)))
        .map(|places| (places, shift(size(places & guessed), size(places).min(size(guessed)))))
        .collect()
}

/// What holds in each of these `spreads` of a color.
fn common_to(spreads: &[Places], color: Peg, pegs: usize) -> Option<Vec<Fact>> {
    let sizes = || spreads.iter().map(|places| places.count_ones() as usize);
    let counts = [Fact::AtLeast(color, sizes().min()?), Fact::AtMost(color, sizes().max()?)];
    let used = spreads.iter().fold(0, |used, places| used | places);
    let unused = (0..pegs).filter(|place| used != 0 && used >> place & 1 == 0);
    Some(counts.into_iter().chain(unused.map(|place| Fact::IsNot(place, color))).collect())
}
