//! The last resort: suppose something, and find the row that fails.

use std::cmp::Reverse;

use mastermind_core::{Move, Row};

use super::notes::{Fact, Notes};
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
    let links = Tactic::follow(links, start, rows);
    let (row, misfit) = misfit(links.last().map_or(&start, Step::notes), rows)?;
    let mut cited = Vec::from_iter(links.iter().flat_map(Step::rows).copied().chain([row]));
    cited.sort_unstable();
    cited.dedup();
    let leftovers = || leftovers(before, &[supposed], &start);
    let way = || Way::Supposition { supposed, leftovers: leftovers(), links, row, misfit };
    Some(Step::new(before, [supposed.opposite()], way)?.citing(cited))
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
    let cited = rows_against(codes.clone(), rows);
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

/// Few rows that together rule out all these `codes`: each time the one that rules out most.
fn rows_against(mut codes: Vec<Move>, rows: &[Row]) -> Vec<usize> {
    let mut cited = Vec::new();
    while !codes.is_empty() {
        let ruled_out = |index: usize| codes.iter().filter(|&&it| !rows[index].allows(it)).count();
        let Some(index) = (0..rows.len()).min_by_key(|&it| Reverse(ruled_out(it))) else { break };
        codes.retain(|&code| rows[index].allows(code));
        cited.push(index);
    }
    cited.sort_unstable();
    cited
}
