//! Proofs: the exact search, and the tables that it rests on.
//!
//! A [`Prover`] works on one question at a time, in *rounds* of limited work. Between two rounds it
//! may enlarge its endgame tables and its transposition table. The search itself is in
//! `null_window.rs`.

mod audit;
mod checkpoint_file;
mod growth;
mod lookup;
mod move_order;
mod null_window;
mod rule_of_thumb;
#[cfg(test)]
mod tests;
mod transposition;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) use growth::usual_last_layer;
pub(crate) use lookup::Lookup;
pub(crate) use move_order::MoveOrder;
#[cfg(all(test, feature = "training"))]
pub(crate) use rule_of_thumb::WEIGHTS;
#[cfg(feature = "training")]
pub(crate) use rule_of_thumb::{FEATURES, Weights};

use crate::packed::{Move, Question, Ranking, Row, Sower, sort_moves};
use crate::request::{Meter, Record, Stopped, Tally};
use crate::system::busy::BusyTable;
use crate::system::threads::run_together;
use crate::tables::Builder;
use crate::{Budget, Checkpoint, Control, MemoryError, Tables, TablesError};
use growth::{FIRST_TABLE_BYTES, Growth, TABLE_BYTES_PER_TICK, layers_for_all_houses};
use lookup::Source;
use null_window::NullWindow;
use transposition::ProofTable;
#[cfg(feature = "training")]
use {crate::packed::Sides, rule_of_thumb::RuleOfThumb};

/// Until there has been this much work, the tables fit the processor's cache. A worker then hardly
/// waits for memory, so a second one would gain nothing.
const LONE_WORKER_TICKS: u64 = 1 << 18;

/// Two workers hide most of the wait for memory; more would mainly repeat each other's work.
const WORKERS_PER_THREAD: usize = 2;

/// A checkpoint is offered after this much work: a few minutes.
const TICKS_PER_CHECKPOINT: u64 = 1 << 31;

/// The facts of a checkpoint get this much of the transposition table each, so that few collide.
const BYTES_PER_FACT: u64 = 64;

/// Proves bounds for one size of board and one set of rules, and remembers them.
#[derive(Debug)]
pub(crate) struct Prover<R> {
    sower: Sower<R>,
    ranking: Ranking,
    /// The most seeds in play that the ranking was made for.
    most_seeds: usize,
    tables: Tables,
    builder: Builder<R>,
    transpositions: ProofTable,
    move_order: MoveOrder,
    growth: Growth,
    /// Whether it leaves room in its memory for a checkpoint.
    pub keeps_checkpoints: bool,
    /// The revision of the caller's checkpoint, if its bounds rest on one.
    pub earlier: Option<u16>,
}

impl<R: Row> Prover<R> {
    pub fn new(tables: Tables) -> Result<Self, MemoryError> {
        let sower = Sower::new(tables.houses(), tables.rules());
        Ok(Self {
            move_order: MoveOrder::new(&sower),
            sower,
            ranking: Ranking::new(tables.houses(), 0),
            most_seeds: 0,
            tables,
            builder: Builder::default(),
            transpositions: ProofTable::new(FIRST_TABLE_BYTES)?,
            growth: Growth::default(),
            keeps_checkpoints: false,
            earlier: None,
        })
    }

    /// Gets ready for positions with so many seeds. Those with fewer keep their ranks.
    fn admit(&mut self, seeds: usize) {
        if seeds > self.most_seeds {
            self.ranking = Ranking::new(self.sower.houses(), seeds);
            self.most_seeds = seeds;
        }
    }

    /// Gets ready for a search from a position with so many seeds. A lookahead for the move order
    /// may take `longest_lookahead` ticks, and the search `is_interactive` if somebody waits for
    /// its answer.
    pub fn prepare(
        &mut self,
        seeds: usize,
        longest_lookahead: u64,
        is_interactive: bool,
        proves_all_houses: bool,
    ) {
        self.admit(seeds);
        self.growth.is_interactive = is_interactive;
        // Somebody who waits wants the best move first, and may not wait for the rest.
        let is_thorough = proves_all_houses && !is_interactive;
        let houses = self.sower.houses();
        let more = if is_thorough { layers_for_all_houses(houses, seeds) } else { 0 };
        self.growth.last_layer = usual_last_layer(houses, seeds) + more;
        let layers = self.tables.layers().max(self.growth.last_layer + 1);
        self.move_order.prepare(layers, longest_lookahead);
    }

    /// The proved bounds that took most work.
    pub fn checkpoint(&mut self) -> Checkpoint {
        let most = self.most_facts();
        let facts = self.transpositions.entries().costliest_facts(most);
        Checkpoint::new((self.sower.houses(), self.sower.rules()), facts, most, self.earlier)
    }

    /// A checkpoint takes at most one fact for every four entries of the transposition table, so
    /// that the copy fits a tight budget of memory.
    fn most_facts(&self) -> usize {
        Checkpoint::MOST_FACTS.min(self.transpositions.bytes() as usize / 32)
    }

    /// Takes over what was proved for the same houses and rules.
    pub fn resume(&mut self, checkpoint: &Checkpoint, budget: Budget) -> Result<(), MemoryError> {
        let wanted = (checkpoint.facts().len() as u64 * BYTES_PER_FACT).next_power_of_two();
        // The other half is for the endgame tables, and for the next checkpoint.
        let half = self.growth.room(self.bytes(), budget) / 2;
        let bytes = wanted.min(1 << half.max(1).ilog2());
        if bytes > self.transpositions.bytes() {
            // Without a stop signal it is never stopped.
            let _ = self.transpositions.grow(bytes, Control::default())?;
        }
        let entries = self.transpositions.entries();
        checkpoint.facts().for_each(|fact| entries.learn(fact));
        if self.earlier.is_some() {
            self.audit(checkpoint);
        }
        Ok(())
    }

    pub fn sower(&self) -> &Sower<R> {
        &self.sower
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        self.table_bytes() + self.builder.kept_bytes(self.sower.houses())
    }

    /// The work that has gone into its endgame tables.
    pub fn ticks_built(&self) -> u64 {
        self.growth.built
    }

    pub fn lookup(&mut self) -> Lookup<'_, R> {
        self.lookup_and_order().0
    }

    /// The moves of a position, the most promising first.
    pub fn in_order(
        &mut self,
        question: Question<R>,
        meter: &Meter<'_>,
    ) -> Result<Vec<Move<R>>, Stopped> {
        let (lookup, move_order) = self.lookup_and_order();
        let (layers, tally) = (lookup.tables.layers(), &mut Tally::without_deadline(meter));
        let priorities = move_order.priorities(lookup.sower, layers, question, tally)?;
        let mut moves: Vec<_> = lookup.sower.moves(question.sides).collect();
        sort_moves(&mut moves, |played| Reverse(priorities.of(played)));
        Ok(moves)
    }

    /// Enlarges the tables if that is due, and then runs [`NullWindow::interleaved`] for so many
    /// `ticks`. What a round proves stays in the transposition table, so the next round soon gets
    /// back to where this one stopped.
    pub fn round(
        &mut self,
        Question { sides, threshold }: Question<R>,
        ticks: u64,
        budget: Budget,
        meter: &Meter<'_>,
    ) -> Result<Option<i32>, Stopped> {
        let layers = self.tables.layers();
        self.grow_tables(sides.seeds() as usize, budget, meter);
        if self.earlier.is_some() && self.tables.layers() > layers {
            self.audit_by_tables();
        }
        self.grow_transpositions(budget, meter);

        let start = meter.ticks();
        let deadline = AtomicU64::new(start + ticks.min(TICKS_PER_CHECKPOINT));
        let threads = budget.threads_for(ticks);
        let workers = if self.growth.searched < LONE_WORKER_TICKS { 1 } else { WORKERS_PER_THREAD };
        let (lookup, move_order) = self.lookup_and_order();
        let search = NullWindow { lookup, move_order, busy: &BusyTable::new() };
        let results = run_together(threads, || {
            let result =
                search.interleaved(sides, threshold, workers, &mut Tally::new(meter, &deadline));
            deadline.store(0, Relaxed);
            result
        });
        let result = results.into_iter().find(Result::is_ok).unwrap_or(Err(Stopped));
        // The workers stored the answer with the nodes of the last round alone. It is stored again
        // with those of the whole search, so that the table knows how costly it is to lose.
        if let (Ok(Some(bound)), Source::Transpositions(key)) = (result, lookup.locate(sides)) {
            let bounds = lookup.bounds(sides).narrowed(threshold, bound);
            lookup.transpositions.store(key, bounds, meter.nodes());
        }
        self.add_work(meter.ticks() - start, meter.control);
        result
    }

    fn add_work(&mut self, ticks: u64, control: Control<'_>) {
        let checkpoints = self.growth.searched / TICKS_PER_CHECKPOINT;
        self.growth.searched += ticks;
        if self.growth.searched / TICKS_PER_CHECKPOINT > checkpoints
            && self.contradiction().is_none()
        {
            control.keep(|| self.checkpoint());
        }
    }

    /// The nodes that one worker takes to prove the share when the rule of thumb has these
    /// `weights`. It starts from an empty transposition table, enlarges no table, and gives up
    /// after the work of `most_nodes`.
    #[cfg(feature = "training")]
    pub fn proof_size(&mut self, sides: Sides<R>, weights: &Weights, most_nodes: u64) -> u64 {
        self.admit(sides.seeds() as usize);
        self.move_order = MoveOrder::by(RuleOfThumb::new(&self.sower, weights));
        self.transpositions = ProofTable::new(4 * FIRST_TABLE_BYTES).expect("it is small");
        let (lookup, move_order) = self.lookup_and_order();
        let search = NullWindow { lookup, move_order, busy: &BusyTable::new() };
        let meter = Meter::new(most_nodes, Control::default());
        let mut bounds = lookup.bounds(sides);
        while !bounds.is_exact() {
            let threshold = bounds.next_threshold(sides.seeds() / 2);
            match search.interleaved(sides, threshold, 1, &mut Tally::without_deadline(&meter)) {
                Ok(Some(bound)) => bounds = bounds.narrowed(threshold, bound),
                Ok(None) | Err(Stopped) => break,
            }
        }
        meter.nodes()
    }

    fn lookup_and_order(&mut self) -> (Lookup<'_, R>, &MoveOrder) {
        let Self { sower, ranking, tables, transpositions, move_order, .. } = self;
        (Lookup { sower, ranking, tables, transpositions: transpositions.entries() }, move_order)
    }

    /// The memory of both tables, and of the checkpoint that may be copied out of one.
    fn table_bytes(&self) -> u64 {
        let copied = if self.keeps_checkpoints { self.most_facts() } else { 0 };
        self.tables.bytes() + self.transpositions.bytes() + (copied * size_of::<Record>()) as u64
    }

    fn grow_tables(&mut self, seeds: usize, budget: Budget, meter: &Meter<'_>) {
        let (houses, threads) = (self.sower.houses(), budget.threads());
        for layer in self.tables.layers()..self.ranking.layers() {
            let ticks = Builder::ticks(&self.sower, layer);
            let position = (seeds, self.sower.rules().sowing());
            if !self.growth.layer_is_due((layer, ticks), position, meter) {
                return;
            }
            let scratch = Builder::<R>::scratch_bytes(houses, layer, threads);
            let bytes = Ranking::layer_size(houses, layer) + scratch;
            if bytes > self.growth.room(self.table_bytes(), budget) {
                return;
            }
            let board = (&self.sower, &self.ranking);
            match self.builder.add_layer(&mut self.tables, board, layer, threads, meter.control) {
                Ok(()) => meter.add(0, ticks),
                Err(TablesError::Stopped) => return self.growth.note_stop(),
                Err(_) => return self.growth.refuse(self.table_bytes() + bytes),
            }
            self.growth.built += ticks;
        }
    }

    fn grow_transpositions(&mut self, budget: Budget, meter: &Meter<'_>) {
        let room = self.growth.room(self.bytes(), budget);
        let Some(bytes) = self.growth.next_table_bytes(self.transpositions.bytes(), room) else {
            return;
        };
        if self.growth.has_time_for(bytes / TABLE_BYTES_PER_TICK, meter.ticks(), meter) {
            match self.transpositions.grow(bytes, meter.control) {
                Ok(Ok(())) => (),
                Ok(Err(Stopped)) => self.growth.note_stop(),
                Err(_) => self.growth.refuse(self.bytes() + bytes),
            }
        }
    }
}
