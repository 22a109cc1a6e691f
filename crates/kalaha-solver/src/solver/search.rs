//! From questions of yes and no to values, moves and lines.

use std::cmp::Reverse;

use kalaha_core::Game;

use super::effort::Effort;
use super::request::Request;
use super::root::Root;
use crate::control::Stopped;
use crate::estimate::{Estimates, Estimator};
use crate::meter::Meter;
use crate::packed::{Move, Row};
use crate::proof::{Prover, Question};
use crate::{Control, Solution, SolveError};

/// The shortest round. Later ones add a quarter to the work on their question.
const FIRST_ROUND_TICKS: u64 = 1 << 14;

/// The work on one request.
pub(super) struct Search<'a, R> {
    prover: &'a mut Prover<R>,
    request: &'a Request,
    effort: Effort,
    meter: Meter<'a>,
    /// The reading of the meter at which the present question gives way to others.
    pause: u64,
    estimates: Estimates<'a, R>,
    root: Root<R>,
    /// Whether a position had no move with the share that was proved for it.
    is_contradicted: bool,
}

impl<'a, R: Row> Search<'a, R> {
    pub fn new(
        prover: &'a mut Prover<R>,
        estimator: &'a mut Estimator,
        game: &Game,
        request: &'a Request,
        control: Control<'a>,
    ) -> Self {
        let root = Root::new(&prover.lookup(), game, &request.preference);
        let (houses, wanted) = (&request.preference, &request.also);
        Self {
            estimates: Estimates::new(estimator, prover.sower(), root.sides, houses, wanted),
            prover,
            request,
            effort: Effort::new(request.budget, game),
            meter: Meter::new(0, control),
            pause: u64::MAX,
            root,
            is_contradicted: false,
        }
    }

    pub fn run(mut self) -> Result<Solution, SolveError> {
        let proved = self.prove();
        if self.is_contradicted {
            return Err(SolveError::FalseTables);
        }
        if proved.is_err() {
            self.meter.limit =
                self.effort.for_estimates(self.meter.ticks(), self.root.bounds().is_exact());
            while self.deepen() {}
        }
        Ok(self.root.into_solution(&self.prover.lookup(), &self.estimates, &self.meter))
    }

    /// Proves what the request asks for, the most important first.
    fn prove(&mut self) -> Result<(), Stopped> {
        self.meter.limit = self.effort.for_value();
        let share = self.prove_share()?;

        let for_houses = self.effort.for_houses(self.meter.ticks());
        self.meter.limit = for_houses;
        let best = self.preferred_best(share);

        self.meter.limit = for_houses.max(self.effort.for_value());
        let line = self.play_on(best, self.request.whole_line)?;
        let first_turn = line.split_inclusive(|played| !played.again).next().unwrap_or_default();
        self.root.moves[best].chain = first_turn.to_vec();
        self.root.line = line;

        self.meter.limit = for_houses;
        self.prove_houses()
    }

    /// Closes in on the share from a guess, as MTD(f) does: questions far from the truth are
    /// cheap, and each leaves bounds in the transposition table for the next.
    fn prove_share(&mut self) -> Result<i32, Stopped> {
        let mut order: Vec<_> = (0..self.root.moves.len()).collect();
        let promise =
            |index: usize| self.prover.promise(&self.root.moves[index].played, self.guess());
        order.sort_by_key(|&index| Reverse(promise(index)));
        loop {
            let bounds = self.root.bounds();
            self.meter.margins = [bounds.lower, bounds.upper].map(|share| self.root.margin(share));
            if bounds.is_exact() {
                return Ok(bounds.lower);
            }
            let need = bounds.next_need(self.guess());
            for place in 0..order.len() {
                if self.reaches(order[place], need)? {
                    order[..=place].rotate_right(1);
                    break;
                }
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

    /// The first move in the order of preference that can be shown to get the root's share.
    fn preferred_best(&mut self, share: i32) -> usize {
        let found =
            (0..self.root.moves.len()).find(|&index| self.reaches(index, share) == Ok(true));
        found.expect("the root has its lower bound from one of its moves")
    }

    /// Proves the houses that are asked for. They take ever longer turns, so that a hard one does
    /// not leave the others without bounds when the work runs out.
    fn prove_houses(&mut self) -> Result<(), Stopped> {
        let is_asked = |&index: &usize| {
            self.request.also.contains(&self.root.moves[index].played.house_number())
        };
        let mut open: Vec<_> = (0..self.root.moves.len()).filter(is_asked).collect();
        let mut ticks = FIRST_ROUND_TICKS;
        loop {
            open.retain(|&index| {
                self.pause = self.meter.ticks().saturating_add(ticks);
                self.prove_house(index).is_err()
            });
            if open.is_empty() {
                return Ok(());
            }
            self.meter.check()?;
            ticks = ticks.saturating_mul(2);
        }
    }

    /// Works down from the upper bound, which is what a player most wants to know of a worse move.
    fn prove_house(&mut self, index: usize) -> Result<(), Stopped> {
        while !self.reaches(index, self.root.moves[index].bounds.upper)? {}
        if self.root.moves[index].chain.is_empty() {
            self.root.moves[index].chain = self.play_on(index, false)?;
        }
        Ok(())
    }

    /// Whether a move from the root gets `need`.
    fn reaches(&mut self, index: usize, need: i32) -> Result<bool, Stopped> {
        let (played, bounds) = (self.root.moves[index].played, self.root.moves[index].bounds);
        let bound = bounds.settles(need).map_or_else(|| self.settle(&played, need), Ok)?;
        self.root.moves[index].bounds = bounds.narrowed(need, bound);
        Ok(bound >= need)
    }

    /// Best play from a move of the root whose share is proved, to the end of the turn or the game.
    fn play_on(&mut self, index: usize, whole_line: bool) -> Result<Vec<Move<R>>, Stopped> {
        let (mut last, mut share) =
            (self.root.moves[index].played, self.root.moves[index].bounds.lower);
        let mut line = vec![last];
        while (whole_line || last.again) && !self.prover.sower().is_over(last.after) {
            share = if last.again { share - last.banked } else { last.seeds_before() - share };
            let mut moves: Vec<_> = self.prover.sower().moves(last.after).collect();
            // A move that is known to do needs no search, so it goes first.
            moves.sort_by_cached_key(|played| {
                let is_known = self.prover.lookup().bounds_of(played).lower >= share;
                (!is_known).then(|| Reverse(self.prover.promise(played, share)))
            });
            last = self.first_to_reach(share, moves)?;
            line.push(last);
        }
        Ok(line)
    }

    /// The first of `moves` that gets the share that their position is proved to have.
    fn first_to_reach(&mut self, share: i32, moves: Vec<Move<R>>) -> Result<Move<R>, Stopped> {
        for played in moves {
            if self.settle(&played, share)? >= share {
                return Ok(played);
            }
        }
        self.is_contradicted = true;
        Err(self.give_up())
    }

    /// Whether the player who makes a move gets `need`, as a bound on the share that says so.
    fn settle(&mut self, played: &Move<R>, need: i32) -> Result<i32, Stopped> {
        if let Some(bound) = self.prover.lookup().bounds_of(played).settles(need) {
            return Ok(bound);
        }
        let (seeds, start) = (played.seeds_before(), self.meter.ticks());
        let question = Question { sides: played.after, need: played.need_after(seeds, need) };
        while self.meter.ticks() < self.pause && !self.meter.is_spent() {
            let ticks = FIRST_ROUND_TICKS.max((self.meter.ticks() - start) / 4);
            let result = self.prover.round(question, ticks, self.request.budget, &self.meter);
            self.keep_estimate_ready();
            match result {
                Ok(Some(bound)) => return Ok(played.share_given(seeds, bound)),
                Ok(None) => return Err(self.give_up()),
                Err(Stopped) => {}
            }
        }
        Err(Stopped)
    }

    fn deepen(&mut self) -> bool {
        let lookup = self.prover.lookup();
        self.estimates.deepen(lookup.sower, |sides| lookup.bounds(sides), &self.meter)
    }

    /// The stop signal can come at any time, so the estimate has to keep up with the proof.
    fn keep_estimate_ready(&mut self) {
        while self.effort.estimate_is_due(self.estimates.ticks, self.meter.ticks()) && self.deepen()
        {
        }
    }

    /// Ends the present stage, since more work would not help it.
    fn give_up(&mut self) -> Stopped {
        self.meter.limit = 0;
        Stopped
    }
}
