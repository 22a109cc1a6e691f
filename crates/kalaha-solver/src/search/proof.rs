//! The exact search. It answers one kind of question: does the mover get at least so many seeds?
//!
//! That is alpha-beta with a null window. One move that gets them settles it; to deny it, every
//! move must fail.

use super::bounds::Bounds;
use super::cache::Key;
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

/// A position, with what is known of it and where to record more.
#[derive(Clone, Copy)]
struct Node<'a, R> {
    sides: Sides<R>,
    source: Source<'a>,
    known: Bounds,
}

/// A move that is still to be tried.
#[derive(Clone, Copy)]
struct Candidate<'a, R> {
    played: Move<R>,
    source: Source<'a>,
    /// What is known of the position after the move.
    known: Bounds,
    promise: i32,
}

impl<'a, R: Row> Candidate<'a, R> {
    fn node(&self) -> Node<'a, R> {
        Node { sides: self.played.after, source: self.source, known: self.known }
    }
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
            known => self.search(Node { sides, source, known }, need, 0),
        }
    }

    /// As [`Self::answer`], for a node at which what is known leaves the question open.
    fn search(&mut self, node: Node<'a, R>, need: i32, depth: usize) -> Result<i32, Unanswered> {
        if depth == MAX_DEPTH {
            return Err(Unanswered::TooDeep);
        }
        let (first, nodes_before) = (self.candidates.len(), self.nodes);
        let seeds = node.sides.seeds();
        let mut best = self.expand(node.sides, need).map_err(|Halted| Unanswered::Halted)?;
        let mut eldest = true;
        while best < need
            && let Some(next) = self.take_next(first, eldest)
        {
            let _sign = self.shared(&next).map(|(crew, key)| crew.enter(key));
            let reply = self.search(next.node(), next.played.need_after(seeds, need), depth + 1)?;
            best = best.max(next.played.share_given(seeds, reply));
            eldest = false;
        }
        self.candidates.truncate(first);
        if let Source::Cache(key) = node.source {
            self.facts.cache.store(key, node.known.narrowed(need, best), self.nodes - nodes_before);
        }
        Ok(best)
    }

    /// Looks up all moves before any is searched, since one of them may be known to do.
    ///
    /// Leaves the undecided moves as candidates, and returns the best bound of the others.
    #[inline(never)]
    fn expand(&mut self, sides: Sides<R>, need: i32) -> Result<i32, Halted> {
        let first = self.candidates.len();
        let mut ticks = NODE_TICKS;
        self.nodes += 1;
        for played in self.facts.sower.moves(sides) {
            ticks += u64::from(played.ticks);
            if played.banked >= need {
                self.tally.count_node(ticks)?;
                return Ok(played.banked);
            }
            let source = self.facts.locate(played.after);
            let known = Bounds::widest(sides.seeds());
            self.candidates.push(Candidate { played, source, known, promise: 0 });
        }
        self.tally.count_node(ticks)?;

        let best = self.sift(first, sides.seeds(), need);
        // Most nodes are decided by now, or have no choice to make.
        if best < need && self.candidates.len() > first + 1 {
            for candidate in &mut self.candidates[first..] {
                candidate.promise = self.guide.promise(&candidate.played);
            }
        }
        Ok(best)
    }

    /// Reads what is known of the candidates from `first` on. Returns the bound of one that is
    /// known to do, or else drops those known to fail and returns the best of their bounds.
    #[inline(always)]
    fn sift(&mut self, first: usize, seeds: i32, need: i32) -> i32 {
        let (mut best, mut kept) = (0, first);
        for index in first..self.candidates.len() {
            let candidate = self.candidates[index];
            let known = self.facts.read(candidate.source, candidate.played.after);
            match known.before(&candidate.played, seeds) {
                Bounds { lower, .. } if lower >= need => return lower,
                Bounds { upper, .. } if upper < need => best = best.max(upper),
                _ => {
                    self.candidates[kept] = Candidate { known, ..candidate };
                    kept += 1;
                }
            }
        }
        self.candidates.truncate(kept);
        best
    }

    /// Removes the most promising candidate from `first` on. All threads go down the eldest move,
    /// which mostly settles the matter; of the later ones, they prefer those that are free.
    #[inline]
    fn take_next(&mut self, first: usize, eldest: bool) -> Option<Candidate<'a, R>> {
        let is_busy =
            |candidate| self.shared(candidate).is_some_and(|(crew, key)| crew.is_busy(key));
        let candidates = self.candidates[first..].iter().enumerate();
        let (index, _) =
            candidates.max_by_key(|&(_, next)| (eldest || !is_busy(next), next.promise))?;
        Some(self.candidates.swap_remove(first + index))
    }

    /// The crew and the key of a candidate, if it is worth sharing out among threads.
    #[inline]
    fn shared(&self, candidate: &Candidate<'a, R>) -> Option<(&'a Crew, Key)> {
        let crew = self.crew?;
        let Source::Cache(key) = candidate.source else { return None };
        let seeds = candidate.played.after.seeds() as usize;
        (seeds >= self.facts.tables.layers() + SHARED_FROM_SEEDS).then_some((crew, key))
    }
}
