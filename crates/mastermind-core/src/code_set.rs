//! The codes that some rules allow, as guesses or as secrets.

use crate::{Move, Peg};

/// A place has equally many choices whatever stands before it. So the codes can be counted, listed
/// and drawn place by place.
#[derive(Clone, Copy)]
pub struct CodeSet {
    pub pegs: usize,
    pub colors: usize,
    pub repeats: bool,
    pub never_first: Option<Peg>,
}

impl CodeSet {
    pub const fn count(self) -> u64 {
        let (mut count, mut place) = (1, 0);
        while place < self.pegs {
            count *= self.choices_at(place) as u64;
            place += 1;
        }
        count
    }

    /// Every code, lowest first.
    pub fn codes(self) -> impl Iterator<Item = Move> {
        let count = self.count();
        (0..count).map(move |rank| {
            let mut codes_per_choice = count;
            self.build(|choices| {
                codes_per_choice /= u64::from(choices);
                (rank / codes_per_choice % u64::from(choices)) as usize
            })
        })
    }

    /// Builds a code from left to right. `choose` is told how many colors may stand in the
    /// next place, and answers with the index of one.
    pub fn build(self, mut choose: impl FnMut(u32) -> usize) -> Move {
        let mut available = Peg::ALL;
        Move::from_fn(self.pegs, |place| {
            let mut chosen = choose(self.choices_at(place));
            if place == 0 && self.never_first.is_some_and(|peg| peg.index() <= chosen) {
                chosen += 1;
            }
            let peg = available[chosen];
            if !self.repeats {
                available[chosen..].rotate_left(1);
            }
            peg
        })
    }

    const fn choices_at(self, place: usize) -> u32 {
        let used_up = if self.repeats { 0 } else { place };
        let barred = (place == 0 && self.never_first.is_some()) as usize;
        (self.colors - used_up - barred) as u32
    }
}
