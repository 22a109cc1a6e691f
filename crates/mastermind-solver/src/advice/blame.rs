//! Finding the rows that contradict each other.

use super::census::Census;
use crate::packed::Clue;
use crate::request::{Meter, Request, SolveError};

/// Which rows may be wrong, when no code fits them all. Rows are given by their indices, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    suspects: Vec<usize>,
    culprits: Vec<usize>,
}

impl Blame {
    /// Rows that contradict each other, so that one of them must be wrong. Each of them is needed
    /// for the contradiction. There are none if some code fits all rows.
    pub fn suspects(&self) -> &[usize] {
        &self.suspects
    }

    /// The suspects that could be the only wrong row: leave out any one of them, and some code fits
    /// all the other rows. If there are suspects and no culprit, at least two rows are wrong.
    pub fn culprits(&self) -> &[usize] {
        &self.culprits
    }
}

pub fn blame(request: Request, clues: &[Clue]) -> Result<Blame, SolveError> {
    let meter = Meter::new(request.control);
    let (suspects, everything) = (suspects(request, clues)?, Census::new(request.rules));
    let (steps, mut culprits) = (meter.steps(), Vec::new());
    drop(steps.take(1, 2));
    for &suspect in &suspects {
        steps.take(1, 2 * suspects.len() as u64).check_stop()?;
        if everything.fitting(&[&clues[..suspect], &clues[suspect + 1..]].concat()).count() > 0 {
            culprits.push(suspect);
        }
    }
    Ok(Blame { suspects, culprits })
}

pub fn suspects(request: Request, clues: &[Clue]) -> Result<Vec<usize>, SolveError> {
    let mut suspects = Vec::new();
    let mut census = Census::new(request.rules);
    if census.fitting(clues).count() > 0 {
        return Ok(suspects);
    }
    // `census` holds the codes that fit the suspects found so far, and none of those codes fits all
    // the `open` clues. Going through the open clues in order, the one that rules out the last code
    // is a suspect too. The clues after it are not needed for the contradiction.
    let mut open: Vec<_> = (0..clues.len()).collect();
    while census.count() > 0 {
        request.control.check_stop()?;
        let fatal = open.partition_point(|&last| census.fitting(&clues[..=last]).count() > 0);
        census = census.fitting(&clues[fatal..=fatal]);
        suspects.insert(0, fatal);
        open.truncate(fatal);
    }
    Ok(suspects)
}
