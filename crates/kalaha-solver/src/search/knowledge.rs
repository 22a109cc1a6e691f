//! What a solver knows, and when it pays to know more.
//!
//! Nobody can tell beforehand how hard a position is. So the search runs in rounds of growing
//! length, and between them the tables and the cache grow in step with the work done so far: a
//! small position is answered at once, and a large one gets all the memory that it may have.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kalaha_core::Sowing;

use super::cache::CacheMemory;
use super::crew::Crew;
use super::facts::Facts;
use super::guide::Guide;
use super::meter::{Meter, TICKS_PER_NODE, Tally};
use super::proof::{Proof, Unanswered};
use crate::packed::{Ranking, Row, Sides, Sower};
use crate::tables::{BuildError, Builder};
use crate::threads::run_together;
use crate::{Budget, Control, MemoryError, Tables};

const FIRST_CACHE_BYTES: u64 = 1 << 17;

/// The cache grows by this factor when it has less than so many bytes for each node searched.
const CACHE_GROWTH: u64 = 4;
const CACHE_BYTES_PER_NODE: u64 = 4;

/// The shortest round. Later ones add a quarter to the work so far.
const FIRST_ROUND_TICKS: u64 = 1 << 14;

/// Below this much work, a lone prover is faster than threads and turns.
const CREW_FROM_TICKS: u64 = 1 << 18;

/// Two hide most of the wait for memory; more would mainly repeat each other's work.
const PROVERS_PER_THREAD: usize = 2;

/// The tables, the cache and the guide for one size of board and one set of rules.
#[derive(Debug)]
pub(super) struct Knowledge<R> {
    pub sower: Sower<R>,
    /// The most seeds in play that it can deal with.
    pub most_seeds: usize,
    ranking: Ranking,
    tables: Tables,
    builder: Builder<R>,
    cache: CacheMemory,
    guide: Guide,
    budget: Budget,
    /// The ticks of all proofs so far.
    searched: u64,
    /// The ticks of all layers that were built so far.
    built: u64,
}

impl<R: Row> Knowledge<R> {
    pub fn new(tables: Tables, most_seeds: usize, budget: Budget) -> Result<Self, MemoryError> {
        let sower = Sower::new(tables.houses(), tables.rules());
        Ok(Self {
            guide: Guide::new(&sower),
            sower,
            most_seeds,
            ranking: Ranking::new(tables.houses(), most_seeds),
            tables,
            builder: Builder::new(budget.threads()),
            cache: CacheMemory::new(FIRST_CACHE_BYTES)?,
            budget,
            searched: 0,
            built: 0,
        })
    }

    pub fn facts(&mut self) -> Facts<'_, R> {
        Facts {
            sower: &self.sower,
            ranking: &self.ranking,
            tables: &self.tables,
            cache: self.cache.open(),
        }
    }

    /// Works on [`Proof::answer`] for one round. What a round proves stays in the cache, so the
    /// next one soon gets back to where it was halted.
    pub fn search_round(
        &mut self,
        sides: Sides<R>,
        need: i32,
        meter: &Meter<'_>,
    ) -> Result<i32, Unanswered> {
        let start = meter.ticks();
        let deadline = AtomicU64::new(start + FIRST_ROUND_TICKS.max(self.searched / 4));
        let (threads, provers) = match self.searched {
            ..CREW_FROM_TICKS => (1, 1),
            _ => (self.budget.threads(), PROVERS_PER_THREAD),
        };
        let facts = Facts {
            sower: &self.sower,
            ranking: &self.ranking,
            tables: &self.tables,
            cache: self.cache.open(),
        };
        let proof = Proof { facts, guide: &self.guide, crew: &Crew::new() };
        let answers = run_together(threads, || {
            let answer = proof.answer(sides, need, provers, &mut Tally::new(meter, &deadline));
            deadline.store(0, Relaxed);
            answer
        });
        self.searched += meter.ticks() - start;
        let ending = answers.into_iter().find(|&answer| answer != Err(Unanswered::Halted));
        ending.unwrap_or(Err(Unanswered::Halted))
    }

    /// Enlarges the tables and the cache as far as is worth it for a position with so many seeds.
    pub fn grow(&mut self, seeds: usize, meter: &Meter<'_>) -> Result<(), MemoryError> {
        self.grow_tables(seeds, meter)?;
        self.grow_cache(meter.control)
    }

    fn grow_tables(&mut self, seeds: usize, meter: &Meter<'_>) -> Result<(), MemoryError> {
        while let Some(ticks) = self.next_layer_ticks(seeds, meter) {
            let (board, goal) = ((&self.sower, &self.ranking), self.tables.layers());
            match self.builder.add_layer(&mut self.tables, board, goal, meter.control) {
                Ok(()) => meter.add(0, ticks),
                Err(BuildError::Stopped) => break,
                Err(BuildError::Memory(error)) => return Err(error),
            }
            self.built += ticks;
        }
        Ok(())
    }

    fn grow_cache(&mut self, control: Control<'_>) -> Result<(), MemoryError> {
        if self.searched / TICKS_PER_NODE * CACHE_BYTES_PER_NODE <= self.cache.bytes() {
            return Ok(());
        }
        // The old cache is still there while the new one is filled.
        let room = self.room(self.builder.kept_bytes(self.sower.houses()));
        let bytes = (self.cache.bytes() * CACHE_GROWTH).min(1 << room.max(1).ilog2());
        if bytes > self.cache.bytes() { self.cache.grow(bytes, control) } else { Ok(()) }
    }

    /// The work of the next layer, if it is due.
    fn next_layer_ticks(&self, seeds: usize, meter: &Meter<'_>) -> Option<u64> {
        let layer = self.tables.layers();
        if layer > seeds || layer >= self.ranking.layers() {
            return None;
        }
        let ticks = Builder::ticks(&self.sower, layer);
        let pays = self.built.saturating_add(ticks) <= self.allowance(layer, seeds);
        let affordable = ticks <= meter.limit.saturating_sub(meter.ticks()) / 2;
        let houses = self.sower.houses();
        let room = || self.room(self.builder.scratch_bytes(houses, layer));
        (pays && affordable && Ranking::layer_size(houses, layer) <= room()).then_some(ticks)
    }

    /// The ticks that the tables up to a layer may cost, for a position with so many seeds.
    fn allowance(&self, layer: usize, seeds: usize) -> u64 {
        // Proofs tend to end with tables for a little under half the seeds. Smaller layers are
        // thus sure to be wanted, and the sooner they come, the more they save. Under relay
        // sowing, the tables are too slow and the games too short for that.
        if layer <= seeds * 3 / 7 && self.sower.rules().sowing() == Sowing::Single {
            self.searched * 8
        } else {
            // The last layer is the largest, and may come too late to be of use.
            self.searched * 2 / 3
        }
    }

    /// The bytes of the budget that are free while the builder has so many.
    fn room(&self, builder_bytes: u64) -> u64 {
        let used = self.tables.bytes() + self.cache.bytes() + builder_bytes;
        self.budget.usable_bytes().saturating_sub(used)
    }
}
