//! How many codes a guess leaves.

use mastermind_core::Move;

use crate::packed::{Code, Sizes};

/// How many codes a guess leaves. A win counts as leaving one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    guess: Move,
    worst: u64,
    expected: f64,
    can_win: bool,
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
}
