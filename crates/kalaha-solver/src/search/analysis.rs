//! From questions of yes and no to values, moves and lines.

use std::cmp::Reverse;

use kalaha_core::Game;

use super::Request;
use super::bounds::Bounds;
use super::knowledge::Knowledge;
use super::lookahead::Lookahead;
use super::meter::Meter;
use super::proof::Unanswered;
use crate::packed::{Move, Row, Sides};
use crate::{Control, HouseValue, Solution, SolveError};

/// Why the proofs are incomplete.
enum Unproved {
    /// The work ran out, or the stop signal came.
    Halted,
    TooDeep,
    Failed(SolveError),
}

/// What is proved about a move from the root.
struct Finding<R> {
    played: Move<R>,
    /// The share of the player who makes it.
    bounds: Bounds,
    /// The move and its best extra turns, or nothing until they are proved.
    chain: Vec<Move<R>>,
}

/// The work on one request.
pub(super) struct Analysis<'a, R> {
    knowledge: &'a mut Knowledge<R>,
    request: &'a Request,
    meter: Meter<'a>,
    root: Sides<R>,
    /// The mover's store less the other.
    lead: i32,
    lookahead: Lookahead<R>,
    /// The mover's share at the root.
    bounds: Bounds,
    /// In the order of preference, as the estimates of the lookahead are.
    findings: Vec<Finding<R>>,
    /// Best play from the root, or nothing until it is proved.
    line: Vec<Move<R>>,
}

impl<'a, R: Row> Analysis<'a, R> {
    pub fn new(
        knowledge: &'a mut Knowledge<R>,
        game: &Game,
        request: &'a Request,
        control: Control<'a>,
    ) -> Self {
        let root = Sides::of(game);
        let store = |player| i32::from(game.board().store(player));
        let lookahead = Lookahead::new(&knowledge.sower, root, &request.preference);
        let bounds = Bounds::widest(root.seeds());
        let findings = (lookahead.estimates().iter())
            .map(|estimate| Finding { played: estimate.played, bounds, chain: Vec::new() })
            .collect();
        Self {
            knowledge,
            request,
            meter: Meter::new(request.nodes, control),
            root,
            lead: store(game.active_player()) - store(game.active_player().opponent()),
            lookahead,
            bounds,
            findings,
            line: Vec::new(),
        }
    }

    pub fn run(mut self) -> Result<Solution, SolveError> {
        // Should the proofs fail, some work must be left for a good estimate.
        let limit = self.meter.limit;
        self.meter.limit -= limit / 8;
        match self.prove() {
            Ok(()) => {}
            Err(Unproved::Failed(error)) => return Err(error),
            Err(Unproved::Halted | Unproved::TooDeep) => {
                self.meter.limit = limit;
                while self.lookahead.deepen(&self.knowledge.sower, &self.meter) {}
            }
        }
        Ok(self.into_solution())
    }

    /// Proves what the request asks for, the most important first.
    fn prove(&mut self) -> Result<(), Unproved> {
        let seeds = self.root.seeds();
        let guess = self.lookahead.estimates().iter().map(|estimate| estimate.share(seeds)).max();
        let mut need = guess.unwrap_or(0);
        while !self.bounds.is_exact() {
            self.meter.margins = (self.margin(self.bounds.lower), self.margin(self.bounds.upper));
            need = self.bounds.next_need(need);
            self.bounds = self.bounds.narrowed(need, self.answer(self.root, need)?);
        }
        let share = self.bounds.lower;
        self.meter.margins = (self.margin(share), self.margin(share));

        let moves = self.findings.iter().map(|finding| finding.played).collect();
        let best = self.first_to_reach(self.root, share, moves)?;
        let whole_line = self.request.whole_line;
        self.line = self.play_on(best, share, |_| whole_line)?;

        for index in 0..self.findings.len() {
            let played = self.findings[index].played;
            let mut bounds =
                Bounds { lower: if played.house == best.house { share } else { 0 }, upper: share };
            self.findings[index].bounds = bounds;
            if !self.request.also.contains(&played.house_number()) {
                continue;
            }
            while !bounds.is_exact() {
                bounds =
                    bounds.narrowed(bounds.upper, self.answer_for(&played, seeds, bounds.upper)?);
                self.findings[index].bounds = bounds;
            }
            self.findings[index].chain = self.play_on(played, bounds.lower, |last| last.again)?;
        }
        Ok(())
    }

    /// Best play after a move from the root that gets exactly `share`, for as long as is `wanted`.
    fn play_on(
        &mut self,
        first: Move<R>,
        mut share: i32,
        wanted: impl Fn(&Move<R>) -> bool,
    ) -> Result<Vec<Move<R>>, Unproved> {
        let (mut line, mut last, mut seeds) = (vec![first], first, self.root.seeds());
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
        loop {
            let grown = self.knowledge.grow(sides.seeds() as usize, &self.meter);
            grown.map_err(|error| Unproved::Failed(error.into()))?;
            match self.knowledge.search_round(sides, need, &self.meter) {
                Ok(bound) => return Ok(bound),
                Err(Unanswered::TooDeep) => return Err(Unproved::TooDeep),
                Err(Unanswered::Halted) if self.meter.is_spent() => return Err(Unproved::Halted),
                Err(Unanswered::Halted) => {}
            }
            // The stop signal can come at any time, so the estimate has to keep up.
            while self.lookahead.ticks < self.meter.ticks() / self.request.proof_per_estimate / 2
                && self.lookahead.deepen(&self.knowledge.sower, &self.meter)
            {}
        }
    }

    fn margin(&self, share: i32) -> i32 {
        self.lead + 2 * share - self.root.seeds()
    }

    /// Puts together what is proved, and fills the gaps with estimates.
    fn into_solution(mut self) -> Solution {
        let seeds = self.root.seeds();
        let facts = self.knowledge.facts();
        for Finding { played, bounds, .. } in &mut self.findings {
            let known = facts.bounds(played.after).before(played, seeds);
            bounds.lower = bounds.lower.max(known.lower);
            bounds.upper = bounds.upper.min(known.upper).min(self.bounds.upper);
        }

        let numbers = |moves: &[Move<R>]| moves.iter().map(Move::house_number).collect::<Vec<_>>();
        let proved_best = self.line.first().map(|best| best.house);
        let mut ranked: Vec<_> = self.findings.iter().zip(self.lookahead.estimates()).collect();
        ranked.sort_by_key(|(finding, estimate)| {
            let share = finding.bounds.nearest(estimate.share(seeds));
            let is_best = proved_best == Some(finding.played.house);
            Reverse((is_best, share, finding.bounds.lower >= self.bounds.lower, estimate.score))
        });
        let houses: Vec<_> = (ranked.into_iter())
            .map(|(finding, estimate)| {
                let exact = !finding.chain.is_empty();
                let house = finding.played.house_number();
                let chain = match exact {
                    true => numbers(&finding.chain),
                    false if self.request.whole_line && self.request.also.contains(&house) => {
                        numbers(&estimate.chain(&self.knowledge.sower))
                    }
                    false => vec![house],
                };
                HouseValue {
                    house,
                    value: self.margin(finding.bounds.nearest(estimate.share(seeds))),
                    exact,
                    chain,
                }
            })
            .collect();
        let exact = proved_best.is_some();
        Solution {
            value: houses[0].value.max(self.margin(self.bounds.lower)),
            exact,
            line: if exact { numbers(&self.line) } else { houses[0].chain.clone() },
            houses,
            nodes: self.meter.nodes(),
        }
    }
}
