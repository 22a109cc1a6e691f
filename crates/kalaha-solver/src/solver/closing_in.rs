//! Finds the root's share by a series of yes-or-no questions, each with another threshold.
//!
//! As in MTD(f), the first threshold is a guess at the share, and each answer leaves bounds in the
//! transposition table for the next question. The nearer a threshold is to the true share, the
//! harder the question. So the hard question is worked on in time slices, and between them a little
//! work goes to easy ones. A search that is stopped early then still has useful bounds.

use super::search::Search;
use crate::packed::{Question, Row};
use crate::request::Stopped;

/// The shortest time slice for the hard question. Later ones are a quarter of the work so far.
const FIRST_TIME_SLICE_TICKS: u64 = 1 << 19;

/// After each time slice, the easy questions get one part in so many of its work.
const EASY_PART: u64 = 24;

impl<R: Row> Search<'_, R> {
    pub(super) fn prove_share(&mut self) -> Result<i32, Stopped> {
        while !self.root.bounds().is_exact() {
            let time_slice = FIRST_TIME_SLICE_TICKS.max(self.meter.ticks() / 4);
            self.pause_after(time_slice);
            if self.ask(self.root.bounds().next_threshold(self.guess())).is_err() {
                self.meter.check()?;
                self.pause_after(time_slice / EASY_PART);
                self.ask_easy_ones();
            }
        }
        self.pause_after(u64::MAX);
        self.show_bounds();
        Ok(self.root.bounds().lower)
    }

    /// Asks easy questions until their time slice ends, or until none is left.
    fn ask_easy_ones(&mut self) {
        while let Some(threshold) = self.root.bounds().easy_threshold(self.guess()) {
            if self.ask(threshold).is_err() {
                break;
            }
        }
    }

    fn guess(&self) -> i32 {
        let seeds = self.root.sides.seeds();
        // One turn of relays can take nearly all seeds, which is far more than an estimate sees. So
        // the first guess is all of them. Such a threshold fails as soon as the other player banks
        // a seed, which makes it cheap to ask even when the answer is no.
        if self.prover.sower().rules().sowing().relays() {
            return seeds;
        }
        self.estimates.moves().iter().map(|estimate| estimate.share(seeds)).max().unwrap_or(0)
    }

    /// Settles whether any move from the root gets `threshold`.
    fn ask(&mut self, threshold: i32) -> Result<(), Stopped> {
        self.show_bounds();
        let question = Question { sides: self.root.sides, threshold };
        for played in self.prover.in_order(question, &self.meter)? {
            if self.reaches(self.root.index_of(&played), threshold)? {
                break;
            }
        }
        Ok(())
    }

    fn show_bounds(&mut self) {
        let bounds = self.root.bounds();
        self.meter.margins = [bounds.lower, bounds.upper].map(|share| self.root.margin(share));
    }
}
