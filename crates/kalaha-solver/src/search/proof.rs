//! The exact search. It answers one kind of question: does the mover get at least so many seeds?
//!
//! That is alpha-beta with a null window. One move that gets them settles it; to deny it, every
//! move must fail.
//!
//! Every node has to wait for its look-ups to come from memory. So the search is not recursive: a
//! [`Prover`] keeps its line of play in a list and pauses at each new node, while another prover on
//! the same thread takes a turn.

use super::bounds::Bounds;
use super::cache::Key;
use super::crew::{Crew, Sign};
use super::facts::{Facts, Source};
use super::guide::Guide;
use super::meter::{Halted, Tally};
use crate::packed::{Move, Row, Sides};

/// Longer lines of play are given up: they would take much memory and never be proved.
const MAX_DEPTH: usize = 1000;

/// The work of a node, apart from its sowings.
const NODE_TICKS: u64 = 4;

/// Provers do not share out positions this near the tables: the signs would cost more.
const SHARED_FROM_SEEDS: usize = 4;

/// Why a question was left open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unanswered {
    Halted,
    TooDeep,
}

/// What all provers on all threads work with.
#[derive(Clone, Copy)]
pub(super) struct Proof<'a, R> {
    pub facts: Facts<'a, R>,
    pub guide: &'a Guide,
    pub crew: &'a Crew,
}

impl<R: Row> Proof<'_, R> {
    /// Whether the mover's share reaches `need`, as a bound on it: a lower bound of at least
    /// `need` if it does, and an upper bound below `need` if it does not.
    ///
    /// So many `provers`, at least one, take turns until one of them has the answer.
    pub fn answer(
        self,
        sides: Sides<R>,
        need: i32,
        provers: usize,
        tally: &mut Tally<'_>,
    ) -> Result<i32, Unanswered> {
        let source = self.facts.locate(sides);
        let known = self.facts.read(source, sides);
        if let Some(bound) = known.answer(need) {
            return Ok(bound);
        }
        let played = Move { after: sides, ..Move::default() };
        let root = Candidate { played, source, known, promise: 0 };
        let mut provers: Vec<_> = (0..provers).map(|_| Prover::new(self, root, need)).collect();
        for prover in &mut provers {
            prover.expand(tally)?;
        }
        loop {
            for prover in &mut provers {
                if let Some(bound) = prover.take_turn(tally)? {
                    return Ok(bound);
                }
            }
        }
    }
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

/// A position on the current line of play, at which what was known left the question open.
struct Node<'a, R> {
    reached_by: Candidate<'a, R>,
    seeds: i32,
    need: i32,
    /// The best bound of the moves that are decided.
    best: i32,
    /// Where its candidates start.
    first: usize,
    nodes_before: u64,
    _sign: Option<Sign<'a>>,
}

/// One walk through the tree, depth first.
struct Prover<'a, R> {
    proof: Proof<'a, R>,
    node: Node<'a, R>,
    /// The positions before `node`, from the root on.
    line: Vec<Node<'a, R>>,
    /// The candidates of all those positions.
    candidates: Vec<Candidate<'a, R>>,
    nodes: u64,
}

impl<'a, R: Row> Prover<'a, R> {
    fn new(proof: Proof<'a, R>, root: Candidate<'a, R>, need: i32) -> Self {
        let seeds = root.played.after.seeds();
        let node =
            Node { reached_by: root, seeds, need, best: 0, first: 0, nodes_before: 0, _sign: None };
        Self { proof, node, line: Vec::new(), candidates: Vec::new(), nodes: 0 }
    }

    /// Goes on to the next new node and asks for its look-ups, or returns the answer at the root.
    #[inline(never)]
    fn take_turn(&mut self, tally: &mut Tally<'_>) -> Result<Option<i32>, Unanswered> {
        self.sift();
        let mut eldest = true;
        loop {
            if self.node.best < self.node.need
                && let Some(next) = self.take_next(eldest)
            {
                self.descend(next)?;
                self.expand(tally)?;
                return Ok(None);
            }
            if let Some(bound) = self.ascend() {
                return Ok(Some(bound));
            }
            eldest = false;
        }
    }

    #[inline(always)]
    fn descend(&mut self, next: Candidate<'a, R>) -> Result<(), Unanswered> {
        if self.line.len() == MAX_DEPTH {
            return Err(Unanswered::TooDeep);
        }
        let child = Node {
            reached_by: next,
            seeds: self.node.seeds - next.played.banked,
            need: next.played.need_after(self.node.seeds, self.node.need),
            best: 0,
            first: self.candidates.len(),
            nodes_before: self.nodes,
            _sign: self.shared(&next).map(|key| self.proof.crew.enter(key)),
        };
        self.line.push(std::mem::replace(&mut self.node, child));
        Ok(())
    }

    /// Records the decided node and hands its bound to its parent, or returns it from the root.
    #[inline(always)]
    fn ascend(&mut self) -> Option<i32> {
        let Node { reached_by, need, best, first, nodes_before, .. } = self.node;
        self.candidates.truncate(first);
        if let Source::Cache(key) = reached_by.source {
            let bounds = reached_by.known.narrowed(need, best);
            self.proof.facts.cache.store(key, bounds, self.nodes - nodes_before);
        }
        let Some(parent) = self.line.pop() else { return Some(best) };
        self.node = parent;
        self.node.best = self.node.best.max(reached_by.played.share_given(self.node.seeds, best));
        None
    }

    /// Lists the moves of a new node and starts to look them all up, since one of them may be known
    /// to do.
    #[inline(always)]
    fn expand(&mut self, tally: &mut Tally<'_>) -> Result<(), Unanswered> {
        let (facts, node) = (&self.proof.facts, &mut self.node);
        let mut ticks = NODE_TICKS;
        self.nodes += 1;
        for played in facts.sower.moves(node.reached_by.played.after) {
            ticks += u64::from(played.ticks);
            if played.banked >= node.need {
                node.best = played.banked;
                self.candidates.truncate(node.first);
                break;
            }
            let (source, known) = (facts.locate(played.after), Bounds::widest(node.seeds));
            self.candidates.push(Candidate { played, source, known, promise: 0 });
        }
        tally.count_node(ticks).map_err(|Halted| Unanswered::Halted)
    }

    /// Reads the look-ups of a new node. Unless a move is known to do, drops those that are known
    /// to fail, and judges the rest.
    #[inline(always)]
    fn sift(&mut self) {
        let node = &mut self.node;
        let mut kept = node.first;
        for index in node.first..self.candidates.len() {
            let candidate = self.candidates[index];
            let known = self.proof.facts.read(candidate.source, candidate.played.after);
            if let Some(bound) = known.before(&candidate.played, node.seeds).answer(node.need) {
                node.best = node.best.max(bound);
                if bound >= node.need {
                    return;
                }
            } else {
                self.candidates[kept] = Candidate { known, ..candidate };
                kept += 1;
            }
        }
        self.candidates.truncate(kept);
        if let choices @ [_, _, ..] = &mut self.candidates[node.first..] {
            for candidate in choices {
                candidate.promise = self.proof.guide.promise(&candidate.played);
            }
        }
    }

    /// Removes the node's most promising candidate. All provers go down the eldest move, which
    /// mostly settles the matter; of the later ones, they prefer those that are free.
    #[inline(always)]
    fn take_next(&mut self, eldest: bool) -> Option<Candidate<'a, R>> {
        let is_busy = |next| self.shared(next).is_some_and(|key| self.proof.crew.is_busy(key));
        let candidates = self.candidates[self.node.first..].iter().enumerate();
        let (index, _) =
            candidates.max_by_key(|&(_, next)| (eldest || !is_busy(next), next.promise))?;
        Some(self.candidates.swap_remove(self.node.first + index))
    }

    /// The key of a candidate, if it is worth sharing out among provers.
    #[inline]
    fn shared(&self, candidate: &Candidate<'a, R>) -> Option<Key> {
        let Source::Cache(key) = candidate.source else { return None };
        let seeds = candidate.played.after.seeds() as usize;
        (seeds >= self.proof.facts.tables.layers() + SHARED_FROM_SEEDS).then_some(key)
    }
}
