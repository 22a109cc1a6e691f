//! The exact search. It answers one kind of question: does the mover get at least so many seeds?
//!
//! That is alpha-beta with a null window. One move that gets them settles it; to deny it, every
//! move must fail.

use super::bounds::Bounds;
use super::crew::Crew;
use super::facts::{Facts, Source};
use super::guide::Guide;
use super::meter::{Halted, Tally};
use crate::packed::{Move, Row, Sides};

/// Longer lines of play are given up, before they overflow the stack.
const MAX_DEPTH: usize = 1000;

/// The work of a node, apart from its sowings.
const NODE_TICKS: u64 = 4;

/// Threads do not share out positions this near the tables: the signs would cost more.
const SHARED_FROM_SEEDS: usize = 4;

/// Why a question was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unanswered {
    Halted,
    TooDeep,
}

/// A move that is still to be tried.
#[derive(Clone, Copy)]
struct Candidate<'a, R> {
    played: Move<R>,
    source: Source<'a>,
    /// What is known of the position after the move.
    bounds: Bounds,
    promise: i32,
}

/// One thread's search.
pub(super) struct Prover<'a, R> {
    facts: Facts<'a, R>,
    guide: &'a Guide,
    crew: Option<&'a Crew>,
    tally: Tally<'a>,
    nodes: u64,
    /// The candidates of all positions on the current line of play.
    candidates: Vec<Candidate<'a, R>>,
}

impl<'a, R: Row> Prover<'a, R> {
    pub fn new(
        facts: Facts<'a, R>,
        guide: &'a Guide,
        crew: Option<&'a Crew>,
        tally: Tally<'a>,
    ) -> Self {
        Self { facts, guide, crew, tally, nodes: 0, candidates: Vec::new() }
    }

    /// Whether the mover's share reaches `need`, as a bound on it: a lower bound of at least
    /// `need` if it does, and an upper bound below `need` if it does not.
    pub fn answer(&mut self, sides: Sides<R>, need: i32) -> Result<i32, Unanswered> {
        let source = self.facts.locate(sides);
        match self.facts.read(source, sides) {
            Bounds { lower, .. } if lower >= need => Ok(lower),
            Bounds { upper, .. } if upper < need => Ok(upper),
            known => self.search(sides, source, known, need, 0),
        }
    }

    fn search(
        &mut self,
        sides: Sides<R>,
        source: Source<'a>,
        known: Bounds,
        need: i32,
        depth: usize,
    ) -> Result<i32, Unanswered> {
        if depth == MAX_DEPTH {
            return Err(Unanswered::TooDeep);
        }
        let (first, nodes_before) = (self.candidates.len(), self.nodes);
        let seeds = sides.seeds();
        let mut best = self.expand(sides, need).map_err(|Halted| Unanswered::Halted)?;
        let mut eldest = true;
        while best < need
            && let Some(Candidate { played, source, bounds, .. }) = self.take_next(first, eldest)
        {
            let sign = self.sign(played.after, source);
            sign.inspect(|(crew, number)| crew.enter(*number));
            let reply = self.search(
                played.after,
                source,
                bounds,
                played.need_after(seeds, need),
                depth + 1,
            );
            sign.inspect(|(crew, number)| crew.leave(*number));
            best = best.max(played.share_given(seeds, reply?));
            eldest = false;
        }
        self.candidates.truncate(first);
        if let Source::Cache(key) = source {
            self.facts.cache.store(key, known.narrowed(need, best), self.nodes - nodes_before);
        }
        Ok(best)
    }

    /// Looks up all moves before any is searched, since one of them may be known to do.
    ///
    /// Leaves the undecided moves as candidates, and returns the best bound of the others.
    #[inline(never)]
    fn expand(&mut self, sides: Sides<R>, need: i32) -> Result<i32, Halted> {
        let (first, seeds) = (self.candidates.len(), sides.seeds());
        let mut ticks = NODE_TICKS;
        self.nodes += 1;
        for played in self.facts.sower.moves(sides) {
            ticks += u64::from(played.ticks);
            if played.banked >= need {
                self.tally.count_node(ticks)?;
                return Ok(played.banked);
            }
            let source = self.facts.locate(played.after);
            let promise = self.guide.promise(&played);
            self.candidates.push(Candidate { played, source, bounds: Bounds::exactly(0), promise });
        }
        self.tally.count_node(ticks)?;

        let (mut best, mut kept) = (0, first);
        for index in first..self.candidates.len() {
            let candidate = self.candidates[index];
            let bounds = self.facts.read(candidate.source, candidate.played.after);
            match bounds.before(&candidate.played, seeds) {
                Bounds { lower, .. } if lower >= need => return Ok(lower),
                Bounds { upper, .. } if upper < need => best = best.max(upper),
                _ => {
                    self.candidates[kept] = Candidate { bounds, ..candidate };
                    kept += 1;
                }
            }
        }
        self.candidates.truncate(kept);
        Ok(best)
    }

    /// Removes the most promising candidate from `first` on. All threads go down the eldest move,
    /// which mostly settles the matter; of the later ones, they prefer those that are free.
    #[inline]
    fn take_next(&mut self, first: usize, eldest: bool) -> Option<Candidate<'a, R>> {
        let is_free = |candidate: &Candidate<'a, R>| {
            eldest
                || self
                    .sign(candidate.played.after, candidate.source)
                    .is_none_or(|(crew, number)| !crew.is_busy(number))
        };
        let candidates = self.candidates[first..].iter().enumerate();
        let (index, _) =
            candidates.max_by_key(|(_, candidate)| (is_free(candidate), candidate.promise))?;
        Some(self.candidates.swap_remove(first + index))
    }

    #[inline]
    fn sign(&self, sides: Sides<R>, source: Source<'_>) -> Option<(&'a Crew, u64)> {
        let crew = self.crew?;
        let Source::Cache(key) = source else { return None };
        (sides.seeds() as usize >= self.facts.tables.layers() + SHARED_FROM_SEEDS)
            .then_some((crew, key.number()))
    }
}
