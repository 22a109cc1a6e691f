//! The last resort: suppose something, and find the row that fails.

use std::cmp::Reverse;

use mastermind_core::{Move, Row};

use super::fact::{Fact, Group};
use super::notes::Notes;
use super::one_row::Reading;
use super::step::{FEW, Misfit, Step, Way, leftovers};
use super::tactic::{Tactic, needed};

/// A trial goes through no more ways of filling the places than this.
const MOST_TRIED: u64 = 2000;

/// The few simple steps that lead from what is `supposed` to a row that fails, if there are such.
pub fn links(notes: &Notes, rows: &[Row], supposed: Fact) -> Option<Vec<Tactic>> {
    let start = notes.with(&[supposed]);
    let (mut notes, mut links) = (start, Vec::new());
    // Some of the steps will turn out not to be needed.
    while misfit(&notes, rows).is_none() {
        if notes.is_broken() || links.len() == 2 * FEW {
            return None;
        }
        let (link, step) = Tactic::simplest(&notes, rows, false)?;
        notes = *step.notes();
        links.push(link);
    }
    Some(needed(links, start, rows, |notes| misfit(notes, rows).is_some()))
        .filter(|links| links.len() < FEW)
}

pub fn suppose(before: &Notes, rows: &[Row], supposed: Fact, links: &[Tactic]) -> Option<Step> {
    let start = before.with(&[supposed]);
    let mut links = shortest_chain(start, rows, links)?;
    let (row, misfit) = misfit(links.last().map_or(&start, Step::notes), rows)?;
    let mut cited = Vec::from_iter(links.iter().flat_map(Step::rows).copied().chain([row]));
    cited.sort_unstable();
    cited.dedup();

    let mut leftovers = leftovers(before, &[supposed], &start);
    let last = links.last_mut().map_or(&mut leftovers, Step::leftovers_mut);
    last.retain(|&fact| bears_on(fact, rows[row], misfit));
    let way = || Way::Supposition { supposed, leftovers, links, row, misfit };
    Some(Step::new(before, [supposed.opposite()], way)?.citing(cited))
}

/// The steps of these `links`, each with only those of its facts that the failing row needs.
fn shortest_chain(start: Notes, rows: &[Row], links: &[Tactic]) -> Option<Vec<Step>> {
    let chain_without = |unsaid: &[Fact]| {
        let (mut notes, mut chain) = (start, Vec::new());
        for link in links {
            let step = link.apply(&notes, rows).and_then(|step| step.without(&notes, unsaid));
            chain.extend(step.inspect(|step| notes = *step.notes()));
        }
        misfit(&notes, rows).map(|_| chain)
    };
    let (mut chain, mut unsaid) = (chain_without(&[])?, Vec::new());
    for fact in Vec::from_iter(chain.iter().flat_map(Step::facts).copied().rev()) {
        if let Some(shorter) = chain_without(&[&unsaid[..], &[fact]].concat()) {
            chain = shorter;
            unsaid.push(fact);
        }
    }
    Some(chain)
}

/// Whether a leftover can play a part in how the `row` fails.
fn bears_on(leftover: Fact, row: Row, misfit: Misfit) -> bool {
    let is_in_row = leftover.colors().is_within(Group::of(row.guess()));
    match (leftover, misfit) {
        (Fact::Is(..), Misfit::MoreBlacks(_)) => leftover.holds_for(row.guess()),
        (Fact::Is(..), Misfit::MoreChits(_) | Misfit::MoreWhites(_))
        | (Fact::AtMost(..), Misfit::FewerChits(_)) => is_in_row,
        _ => false,
    }
}

/// Goes through the codes for which what is `supposed` holds. If `is_short`, they must be few.
pub fn try_codes(before: &Notes, rows: &[Row], supposed: Fact, is_short: bool) -> Option<Step> {
    let (notes, mut codes) = (before.with(&[supposed]), Vec::new());
    for code in notes.codes(MOST_TRIED)? {
        if rows.iter().all(|row| row.allows(code)) || (is_short && codes.len() == FEW) {
            return None;
        }
        codes.push(code);
    }
    let cited = rows_against(&codes, rows);
    let way = || Way::Trial { supposed, codes: (codes.len() <= FEW).then_some(codes) };
    Some(Step::new(before, [supposed.opposite()], way)?.citing(cited))
}

/// For a `fact` that a search of all codes has shown.
pub fn declare(before: &Notes, rows: &[Row], fact: Fact) -> Option<Step> {
    let way = || Way::Trial { supposed: fact.opposite(), codes: None };
    Some(Step::new(before, [fact], way)?.citing((0..rows.len()).collect()))
}

fn misfit(notes: &Notes, rows: &[Row]) -> Option<(usize, Misfit)> {
    let misfit = |(index, &row)| Some((index, Reading { notes, row }.misfit()?));
    rows.iter().enumerate().find_map(misfit).filter(|_| !notes.is_broken())
}

/// Rows that together rule out all these `codes`, and none that the others can do without.
fn rows_against(codes: &[Move], rows: &[Row]) -> Vec<usize> {
    let ruled_out = |index: usize| codes.iter().filter(|&&code| !rows[index].allows(code)).count();
    let mut cited = Vec::from_iter(0..rows.len());
    cited.sort_by_cached_key(|&index| Reverse(ruled_out(index)));
    for weakest in (0..cited.len()).rev() {
        let index = cited.remove(weakest);
        if codes.iter().any(|&code| cited.iter().all(|&other| rows[other].allows(code))) {
            cited.push(index);
        }
    }
    cited.sort_unstable();
    cited
}
