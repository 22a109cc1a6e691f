//! Comparing a guess with the best one, and grading it.

use mastermind_core::Rules;

use super::rating::{Grade, Rating};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub played: Rating,
    pub best: Rating,
    pub grade: Grade,
}

impl Comparison {
    /// Where guesses must be consistent, one that is not is poor however well it splits.
    pub fn new(played: Rating, best: Rating, rules: Rules) -> Self {
        if rules.requires_consistency() && !played.can_win() {
            return Self { played, best, grade: Grade::Poor };
        }
        // The player may have found a better guess than any in a sample.
        let best = if played.worst() < best.worst() { played } else { best };
        Self { played, best, grade: played.grade(best) }
    }
}
