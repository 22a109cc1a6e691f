//! Finding the rows that contradict each other.

use mastermind_core::Rules;

use crate::census::Census;
use crate::code::Clue;

/// The indices, in order, of clues that no code fits, though one does once any of them is dropped.
pub fn suspects(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let mut suspects = Vec::new();
    let mut census = Census::new(rules);
    if census.fitting(clues).count() > 0 {
        return suspects;
    }
    // `census` has the codes that fit the suspects, and none of them fits all the `open` clues. The
    // clue that rules out the last of them is a suspect too, and those after it are not needed.
    let mut open: Vec<_> = (0..clues.len()).collect();
    while census.count() > 0 {
        let fatal = open.partition_point(|&last| census.fitting(&clues[..=last]).count() > 0);
        census = census.fitting(&clues[fatal..=fatal]);
        suspects.insert(0, fatal);
        open.truncate(fatal);
    }
    suspects
}
