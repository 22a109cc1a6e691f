//! Counts work, and says when to stop.
//!
//! Work is counted in *ticks*, each about one sowing on a small board, so that a budget stands for
//! about the same time whatever the board and the rules.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Stopped;
use crate::{Control, Progress};

/// The work of an ordinary node.
pub(crate) const TICKS_PER_NODE: u64 = 8;

/// A thread hands in its work this often: about every tenth of a millisecond.
const TICKS_PER_BATCH: u64 = 1 << 12;

const TICKS_PER_REPORT: u64 = 1 << 22;

/// Counts the work that all threads together have done in one search.
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    pub control: Control<'a>,
    /// The most ticks to spend.
    pub limit: u64,
    /// The least and the greatest final margin that are still possible, for reports.
    pub margins: [i32; 2],
    ticks: AtomicU64,
    nodes: AtomicU64,
}

impl<'a> Meter<'a> {
    pub fn new(nodes: u64, control: Control<'a>) -> Self {
        let limit = nodes.saturating_mul(TICKS_PER_NODE);
        Self { control, limit, margins: [0; 2], ticks: 0.into(), nodes: 0.into() }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks.load(Relaxed)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        self.ticks() >= self.limit || self.control.is_stopped()
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    pub fn add(&self, nodes: u64, ticks: u64) {
        let nodes = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let before = self.ticks.fetch_add(ticks, Relaxed);
        if (before + ticks) / TICKS_PER_REPORT > before / TICKS_PER_REPORT {
            let [lower, upper] = self.margins;
            self.control.report(Progress::Search { nodes, lower, upper });
        }
    }
}

/// One thread's work, which goes to the [`Meter`] in batches and when the tally is dropped.
#[derive(Debug)]
pub(crate) struct Tally<'a> {
    meter: &'a Meter<'a>,
    /// The reading of the meter at which to stop. Any thread may bring it forward.
    deadline: &'a AtomicU64,
    ticks: u64,
    nodes: u64,
}

impl<'a> Tally<'a> {
    pub fn new(meter: &'a Meter<'a>, deadline: &'a AtomicU64) -> Self {
        Self { meter, deadline, ticks: 0, nodes: 0 }
    }

    pub fn without_deadline(meter: &'a Meter<'a>) -> Self {
        static NEVER: AtomicU64 = AtomicU64::new(u64::MAX);
        Self::new(meter, &NEVER)
    }

    #[inline]
    pub fn count_node(&mut self, ticks: u64) -> Result<(), Stopped> {
        self.nodes += 1;
        self.count_work(ticks)
    }

    #[inline]
    pub fn count_work(&mut self, ticks: u64) -> Result<(), Stopped> {
        self.ticks += ticks;
        if self.ticks < TICKS_PER_BATCH { Ok(()) } else { self.check_in() }
    }

    /// A tally for a piece of work that would be wasted if it were cut short. The piece may begin
    /// only before the deadline, but may then run past it.
    pub fn for_one_piece(&mut self) -> Result<Self, Stopped> {
        self.check_in().map(|()| Self::without_deadline(self.meter))
    }

    #[cold]
    fn check_in(&mut self) -> Result<(), Stopped> {
        self.hand_in();
        let overdue = self.meter.ticks() >= self.deadline.load(Relaxed);
        if overdue { Err(Stopped) } else { self.meter.check() }
    }

    fn hand_in(&mut self) {
        self.meter.add(std::mem::take(&mut self.nodes), std::mem::take(&mut self.ticks));
    }
}

impl Drop for Tally<'_> {
    fn drop(&mut self) {
        self.hand_in();
    }
}
