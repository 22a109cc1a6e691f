//! Finding the rows that contradict each other.

use mastermind_core::Rules;

use crate::census::Census;
use crate::code::Clue;

/// The indices, in order, of clues that no code fits, though one does once any of them is dropped.
pub fn suspects(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let contradict = |suspects: &[usize], first: usize| {
        let chosen = suspects.iter().map(|&index| &clues[index]).chain(&clues[..first]);
        Census::new(rules, &chosen.copied().collect::<Vec<_>>()).count() == 0
    };
    let mut suspects = Vec::new();
    if !contradict(&suspects, clues.len()) {
        return suspects;
    }
    // The suspects contradict the first `open` clues. The clue that first brings that about is a
    // suspect too, and those after it are not needed. Bisection finds it with few censuses.
    let mut open = clues.len();
    loop {
        let lengths: Vec<_> = (0..open).collect();
        let needed = lengths.partition_point(|&first| !contradict(&suspects, first));
        let Some(last) = needed.checked_sub(1) else { return suspects };
        suspects.insert(0, last);
        open = last;
    }
}
