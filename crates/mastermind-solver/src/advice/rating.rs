//! How good a guess is, alone and beside the best.

use mastermind_core::Move;

use crate::packed::{Code, Sizes};

/// How many codes a guess leaves. A win counts as leaving one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    guess: Move,
    worst: u64,
    expected: f64,
    can_win: bool,
    /// The codes that there were before the guess.
    codes: u64,
}

impl Rating {
    /// `sizes` may come from a sample of the secrets. They are scaled up to the true number,
    /// `codes`.
    pub(super) fn new(guess: Code, sizes: &Sizes, codes: u64, can_win: bool) -> Self {
        let sizes = || sizes.all().iter().map(|&size| u64::from(size));
        let (sample, squares): (u64, u64) = (sizes().sum(), sizes().map(|size| size * size).sum());
        Self {
            guess: guess.to_move(),
            worst: (sizes().fold(0, u64::max) * codes).div_ceil(sample),
            expected: squares as f64 / sample as f64 * (codes as f64 / sample as f64),
            can_win,
            codes,
        }
    }

    /// The guess that is rated.
    pub const fn guess(self) -> Move {
        self.guess
    }

    /// The codes left after the least helpful response.
    pub const fn worst(self) -> u64 {
        self.worst
    }

    /// The codes left on average, if every secret is as likely as any other.
    pub const fn expected(self) -> f64 {
        self.expected
    }

    /// Whether the guess can be the secret.
    pub const fn can_win(self) -> bool {
        self.can_win
    }

    /// The codes still to be told apart on average: none after a win.
    fn unsolved(self) -> f64 {
        self.expected - f64::from(self.can_win) / self.codes as f64
    }

    /// How many times more codes this guess leaves unsolved than `best`, on average. One is added
    /// to both, since `best` may leave none.
    pub(super) fn loss(self, best: Self) -> f64 {
        (self.unsolved() + 1.0) / (best.unsolved() + 1.0)
    }

    pub(super) const fn tells_nothing(self) -> bool {
        self.worst == self.codes && !self.can_win
    }

    pub(super) fn grade(self, best: Self) -> Grade {
        let (left, least) = (self.unsolved(), best.unsolved());
        if self.worst <= best.worst && (self.can_win || !best.can_win) {
            Grade::Best
        } else if self.tells_nothing() || left >= (2.0 * least).max(least + 1.0) {
            Grade::Poor
        } else {
            Grade::Fair
        }
    }
}

/// How a guess compares with the best. Grades are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It leaves no more codes at worst than the best guess does, and it can win if that one can.
    Best,
    /// It is neither among the best nor poor.
    Fair,
    /// It tells nothing, or on average it leaves at least twice as many codes as the best guess,
    /// and at least one code more.
    Poor,
}
