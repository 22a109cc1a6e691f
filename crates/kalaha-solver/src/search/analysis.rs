//! From questions of yes and no to values, moves and lines.

use kalaha_core::Game;

use super::Request;
use super::findings::Findings;
use super::knowledge::Knowledge;
use super::lookahead::Lookahead;
use super::meter::Meter;
use super::proof::Unanswered;
use crate::packed::{Move, Row, Sides};
use crate::{Control, Solution, SolveError};

/// Why the proofs are incomplete.
enum Unproved {
    /// The work ran out, the stop signal came, or the game goes on for too long.
    GaveUp,
    Failed(SolveError),
}

/// The work on one request.
pub(super) struct Analysis<'a, R> {
    knowledge: &'a mut Knowledge<R>,
    request: &'a Request,
    meter: Meter<'a>,
    lookahead: Lookahead<R>,
    findings: Findings<R>,
}

impl<'a, R: Row> Analysis<'a, R> {
    pub fn new(
        knowledge: &'a mut Knowledge<R>,
        game: &Game,
        request: &'a Request,
        control: Control<'a>,
    ) -> Self {
        let findings = Findings::new(&knowledge.sower, game, &request.preference);
        let lookahead = Lookahead::new(&knowledge.sower, findings.root, &request.preference);
        Self { knowledge, request, meter: Meter::new(request.nodes, control), lookahead, findings }
    }

    pub fn run(mut self) -> Result<Solution, SolveError> {
        // Should the proofs fail, some work must be left for a good estimate.
        let limit = self.meter.limit;
        self.meter.limit -= limit / 8;
        match self.prove() {
            Ok(()) => {}
            Err(Unproved::Failed(error)) => return Err(error),
            Err(Unproved::GaveUp) => {
                self.meter.limit = limit;
                while self.lookahead.deepen(&self.knowledge.sower, &self.meter) {}
            }
        }
        let facts = self.knowledge.facts();
        Ok(self.findings.into_solution(&facts, &self.lookahead, self.request, &self.meter))
    }

    /// Proves what the request asks for, the most important first.
    fn prove(&mut self) -> Result<(), Unproved> {
        let share = self.prove_share()?;
        let moves = self.findings.moves.iter().map(|finding| finding.played).collect();
        let best = self.first_to_reach(self.findings.root, share, moves)?;
        let whole_line = self.request.whole_line;
        self.findings.line = self.play_on(best, share, |_| whole_line)?;

        for index in 0..self.findings.moves.len() {
            if self.request.also.contains(&self.findings.moves[index].played.house_number()) {
                self.prove_move(index)?;
            }
        }
        Ok(())
    }

    /// Closes in on the share from a guess, as MTD(f) does: questions far from the truth are
    /// cheap, and each leaves bounds in the cache for the next.
    fn prove_share(&mut self) -> Result<i32, Unproved> {
        let root = self.findings.root;
        let shares = self.lookahead.estimates().iter().map(|estimate| estimate.share(root.seeds()));
        let guess = shares.max().unwrap_or(0);
        loop {
            let bounds = self.findings.bounds;
            self.meter.margins =
                [bounds.lower, bounds.upper].map(|share| self.findings.margin(share));
            if bounds.is_exact() {
                return Ok(bounds.lower);
            }
            let need = bounds.next_need(guess);
            self.findings.bounds = bounds.narrowed(need, self.answer(root, need)?);
        }
    }

    /// Works down from the share of the root, which no move can beat.
    fn prove_move(&mut self, index: usize) -> Result<(), Unproved> {
        let (played, seeds) = (self.findings.moves[index].played, self.findings.root.seeds());
        let mut share = self.findings.bounds.upper;
        loop {
            self.findings.moves[index].bounds.upper = share;
            match self.answer_for(&played, seeds, share)? {
                upper if upper < share => share = upper,
                _ => break,
            }
        }
        self.findings.moves[index].bounds.lower = share;
        self.findings.moves[index].chain = self.play_on(played, share, |last| last.again)?;
        Ok(())
    }

    /// Best play after a move from the root that gets exactly `share`, for as long as is `wanted`.
    fn play_on(
        &mut self,
        first: Move<R>,
        mut share: i32,
        wanted: impl Fn(&Move<R>) -> bool,
    ) -> Result<Vec<Move<R>>, Unproved> {
        let (mut line, mut last, mut seeds) = (vec![first], first, self.findings.root.seeds());
        while wanted(&last) && !self.knowledge.sower.is_over(last.after) {
            share = if last.again { share - last.banked } else { seeds - share };
            seeds = last.after.seeds();
            // A move that is known to do needs no search, so it goes first.
            let facts = self.knowledge.facts();
            let mut moves: Vec<_> = facts.sower.moves(last.after).collect();
            moves.sort_by_key(|played| {
                facts.bounds(played.after).before(played, seeds).lower < share
            });
            last = self.first_to_reach(last.after, share, moves)?;
            line.push(last);
        }
        Ok(line)
    }

    /// The first of `moves` that gets the share that the position is proved to have.
    fn first_to_reach(
        &mut self,
        sides: Sides<R>,
        share: i32,
        moves: Vec<Move<R>>,
    ) -> Result<Move<R>, Unproved> {
        for played in moves {
            if self.answer_for(&played, sides.seeds(), share)? >= share {
                return Ok(played);
            }
        }
        Err(Unproved::Failed(SolveError::FalseTables))
    }

    /// As [`Self::answer`], for the player who makes a move in a position with so many seeds.
    fn answer_for(&mut self, played: &Move<R>, seeds: i32, need: i32) -> Result<i32, Unproved> {
        Ok(played.share_given(seeds, self.answer(played.after, played.need_after(seeds, need))?))
    }

    /// Whether the mover's share reaches `need`, as a bound that says so.
    fn answer(&mut self, sides: Sides<R>, need: i32) -> Result<i32, Unproved> {
        while !self.meter.is_spent() {
            let grown = self.knowledge.grow(sides.seeds() as usize, &self.meter);
            grown.map_err(|error| Unproved::Failed(error.into()))?;
            match self.knowledge.search_round(sides, need, &self.meter) {
                Ok(bound) => return Ok(bound),
                Err(Unanswered::TooDeep) => break,
                Err(Unanswered::Halted) => {}
            }
            // The stop signal can come at any time, so the estimate has to keep up.
            while self.lookahead.ticks < self.meter.ticks() / self.request.work_per_estimate
                && self.lookahead.deepen(&self.knowledge.sower, &self.meter)
            {}
        }
        Err(Unproved::GaveUp)
    }
}
