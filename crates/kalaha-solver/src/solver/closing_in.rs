//! The questions that find the root's share.
//!
//! As in MTD(f), they start from a guess, and each leaves bounds in the transposition table for
//! the next. A question is the harder the nearer it is to the truth. So while a hard one is under
//! way, a little work goes to easy ones, and the bounds close in from the start.

use super::search::Search;
use crate::packed::{Question, Row};
use crate::request::Stopped;

/// The shortest stretch on the hard question. Later ones add a quarter to the work so far.
const FIRST_TIME_SLICE_TICKS: u64 = 1 << 19;

/// After each stint, the easy questions get one part in so many of its work.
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

    /// Goes on until the pause, or until none is left.
    fn ask_easy_ones(&mut self) {
        while let Some(threshold) = self.root.bounds().easy_threshold(self.guess()) {
            if self.ask(threshold).is_err() {
                break;
            }
        }
    }

    fn guess(&self) -> i32 {
        let seeds = self.root.sides.seeds();
        // One turn of relays can take nearly everything, far beyond what an estimate sees. Asking
        // for that much leaves the other player hardly a move, so it is cheap even when it fails.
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
