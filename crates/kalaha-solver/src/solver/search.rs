//! From questions of yes and no to values, moves and lines.

use kalaha_core::Game;

use super::effort::Effort;
use super::request::Request;
use super::root::Root;
use crate::control::Stopped;
use crate::estimate::Lookahead;
use crate::meter::Meter;
use crate::packed::{Move, Row, Sides};
use crate::proof::Prover;
use crate::{Control, Solution, SolveError};

/// The work on one request.
pub(super) struct Search<'a, R> {
    prover: &'a mut Prover<R>,
    request: &'a Request,
    effort: Effort,
    meter: Meter<'a>,
    lookahead: Lookahead<R>,
    root: Root<R>,
    /// Whether a position had no move with the share that was proved for it.
    is_contradicted: bool,
}

impl<'a, R: Row> Search<'a, R> {
    pub fn new(
        prover: &'a mut Prover<R>,
        game: &Game,
        request: &'a Request,
        control: Control<'a>,
    ) -> Self {
        let root = Root::new(prover.sower(), game, &request.preference);
        let lookahead = Lookahead::new(prover.sower(), root.sides, &request.preference);
        let (effort, meter) = (Effort::new(request.budget), Meter::new(0, control));
        Self { prover, request, effort, meter, lookahead, root, is_contradicted: false }
    }

    pub fn run(mut self) -> Result<Solution, SolveError> {
        self.meter.limit = self.effort.for_proofs();
        if let Err(Stopped) = self.prove() {
            if self.is_contradicted {
                return Err(SolveError::FalseTables);
            }
            self.meter.limit = self.effort.in_all();
            while self.lookahead.deepen(self.prover.sower(), &self.meter) {}
        }
        let lookup = self.prover.lookup();
        Ok(self.root.into_solution(&lookup, &self.lookahead, self.request, &self.meter))
    }

    /// Proves what the request asks for, the most important first.
    fn prove(&mut self) -> Result<(), Stopped> {
        let share = self.prove_share()?;
        let moves = self.root.moves.iter().map(|root_move| root_move.played).collect();
        let best = self.first_to_reach(self.root.sides, share, moves)?;
        let whole_line = self.request.whole_line;
        self.root.line = self.play_on(best, share, |_| whole_line)?;

        for index in 0..self.root.moves.len() {
            if self.request.also.contains(&self.root.moves[index].played.house_number()) {
                self.prove_move(index)?;
            }
        }
        Ok(())
    }

    /// Closes in on the share from a guess, as MTD(f) does: questions far from the truth are
    /// cheap, and each leaves bounds in the transposition table for the next.
    fn prove_share(&mut self) -> Result<i32, Stopped> {
        let root = self.root.sides;
        let shares = self.lookahead.estimates().iter().map(|estimate| estimate.share(root.seeds()));
        let guess = shares.max().unwrap_or(0);
        loop {
            let bounds = self.root.bounds;
            self.meter.margins = [bounds.lower, bounds.upper].map(|share| self.root.margin(share));
            if bounds.is_exact() {
                return Ok(bounds.lower);
            }
            let need = bounds.next_need(guess);
            self.root.bounds = bounds.narrowed(need, self.settle(root, need)?);
        }
    }

    /// Works down from the share of the root, which no move can beat.
    fn prove_move(&mut self, index: usize) -> Result<(), Stopped> {
        let (played, seeds) = (self.root.moves[index].played, self.root.sides.seeds());
        let mut share = self.root.bounds.upper;
        loop {
            self.root.moves[index].bounds.upper = share;
            match self.settle_move(&played, seeds, share)? {
                upper if upper < share => share = upper,
                _ => break,
            }
        }
        self.root.moves[index].bounds.lower = share;
        self.root.moves[index].chain = self.play_on(played, share, |last| last.again)?;
        Ok(())
    }

    /// Best play after a move from the root that gets exactly `share`, for as long as is `wanted`.
    fn play_on(
        &mut self,
        first: Move<R>,
        mut share: i32,
        wanted: impl Fn(&Move<R>) -> bool,
    ) -> Result<Vec<Move<R>>, Stopped> {
        let (mut line, mut last, mut seeds) = (vec![first], first, self.root.sides.seeds());
        while wanted(&last) && !self.prover.sower().is_over(last.after) {
            share = if last.again { share - last.banked } else { seeds - share };
            seeds = last.after.seeds();
            // A move that is known to do needs no search, so it goes first.
            let lookup = self.prover.lookup();
            let mut moves: Vec<_> = lookup.sower.moves(last.after).collect();
            moves.sort_by_key(|played| {
                lookup.bounds(played.after).before(played, seeds).lower < share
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
    ) -> Result<Move<R>, Stopped> {
        for played in moves {
            if self.settle_move(&played, sides.seeds(), share)? >= share {
                return Ok(played);
            }
        }
        self.is_contradicted = true;
        Err(Stopped)
    }

    /// As [`Self::settle`], for the player who makes a move in a position with so many seeds.
    fn settle_move(&mut self, played: &Move<R>, seeds: i32, need: i32) -> Result<i32, Stopped> {
        Ok(played.share_given(seeds, self.settle(played.after, played.need_after(seeds, need))?))
    }

    /// Whether the mover's share reaches `need`, as a bound that says so.
    fn settle(&mut self, sides: Sides<R>, need: i32) -> Result<i32, Stopped> {
        while !self.meter.is_spent() {
            match self.prover.round(sides, need, self.request.budget, &self.meter) {
                Ok(bound) => return bound.ok_or(Stopped),
                Err(Stopped) => self.keep_estimate_ready(),
            }
        }
        Err(Stopped)
    }

    /// The stop signal can come at any time, so the estimate has to keep up with the proof.
    fn keep_estimate_ready(&mut self) {
        while self.effort.estimate_is_due(self.lookahead.ticks, self.meter.ticks())
            && self.lookahead.deepen(self.prover.sower(), &self.meter)
        {}
    }
}
