//! One search: it asks the prover yes-or-no questions, and builds the value, the best move and the
//! line from the answers.

use kalaha_core::Game;

use super::effort::Effort;
use super::limits::Limits;
use super::query::Query;
use super::root::Root;
use crate::estimate::{Estimates, Estimator};
use crate::packed::{Move, Question, Row, seeds_in_play};
use crate::proof::Prover;
use crate::request::{Bounds, Meter, Stopped};
use crate::{Control, Solution, SolveError};

/// The shortest round of the prover.
const FIRST_ROUND_TICKS: u64 = 1 << 14;

/// The most work for finding out whether a more preferred move is as good as the best one, unless
/// the values of the houses are wanted anyway.
const TIE_TICKS: u64 = 1 << 20;

/// The work on one query.
pub(super) struct Search<'a, R> {
    pub prover: &'a mut Prover<R>,
    query: &'a Query,
    limits: Limits,
    effort: Effort,
    pub meter: Meter<'a>,
    /// The reading of the meter at which the present question gives way to others.
    pause: u64,
    pub estimates: Estimates<'a, R>,
    pub root: Root<R>,
}

impl<'a, R: Row> Search<'a, R> {
    pub fn new(
        prover: &'a mut Prover<R>,
        estimator: &'a mut Estimator,
        game: &Game,
        query: &'a Query,
        control: Control<'a>,
    ) -> Self {
        let limits = Limits::new(query.budget, game);
        let effort = Effort::new(query.budget, limits.value, game);
        prover.prepare(
            seeds_in_play(game),
            effort.for_lookahead(),
            limits.is_interactive,
            query.also.len() > 1,
        );
        let root = Root::new(&prover.lookup(), game, &query.preference);
        let (houses, wanted) = (&query.preference, &query.also);
        Self {
            estimates: Estimates::new(estimator, prover.sower(), root.sides, houses, wanted),
            prover,
            query,
            limits,
            effort,
            meter: Meter::new(0, control),
            pause: u64::MAX,
            root,
        }
    }

    pub fn run(mut self) -> Result<Solution, SolveError> {
        let proved = self.prove();
        if let Some(error) = self.prover.contradiction() {
            return Err(error);
        }
        if proved.is_err() {
            let limit = if self.root.bounds().is_exact() {
                self.limits.estimates_after_proof
            } else {
                self.limits.estimates_without_proof
            };
            self.meter.limit = limit.after(self.meter.ticks());
            while self.deepen() {}
        }
        let (checkpoint_revision, lookup) = (self.prover.earlier, self.prover.lookup());
        let solution =
            self.root.into_solution(&lookup, &self.estimates, &self.meter, self.query.whole_turns);
        Ok(Solution { checkpoint_revision, ..solution })
    }

    /// Proves what the query asks for, the most important first.
    fn prove(&mut self) -> Result<(), Stopped> {
        self.meter.limit = self.limits.value;
        let share = self.prove_share()?;

        let for_houses = self.limits.houses.after(self.meter.ticks());
        self.meter.limit = for_houses;
        let best = self.preferred_best(share);

        self.meter.limit = for_houses.max(self.limits.value);
        let line = self.play_on(best, self.query.whole_line)?;
        let first_turn = line.split_inclusive(|played| !played.again).next().unwrap_or_default();
        self.root.moves[best].chain = first_turn.to_vec();
        self.root.line = line;

        self.meter.limit = for_houses;
        self.prove_houses()
    }

    /// The first move in the order of preference that can be shown to get the root's share.
    fn preferred_best(&mut self, share: i32) -> usize {
        if self.query.also.is_empty() {
            self.pause_after(TIE_TICKS);
        }
        let found =
            (0..self.root.moves.len()).find(|&index| self.reaches(index, share) == Ok(true));
        self.pause_after(u64::MAX);
        found.expect("the root has its lower bound from one of its moves")
    }

    /// Proves the houses that are asked for. They take turns, in time slices that keep doubling, so
    /// that a hard one does not leave the others without bounds when the work runs out.
    fn prove_houses(&mut self) -> Result<(), Stopped> {
        let is_asked = |&index: &usize| {
            self.query.also.contains(&self.root.moves[index].played.house_number())
        };
        let mut open: Vec<_> = (0..self.root.moves.len()).filter(is_asked).collect();
        let mut ticks = FIRST_ROUND_TICKS;
        loop {
            open.retain(|&index| {
                self.pause_after(ticks);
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

    /// Whether a move from the root gets `threshold`.
    pub fn reaches(&mut self, index: usize, threshold: i32) -> Result<bool, Stopped> {
        let (played, bounds) = (self.root.moves[index].played, self.root.moves[index].bounds);
        let bound =
            bounds.settles(threshold).map_or_else(|| self.settle(&played, threshold), Ok)?;
        self.root.moves[index].bounds = bounds.narrowed(threshold, bound);
        self.prover.check(self.root.moves[index].bounds);
        Ok(bound >= threshold)
    }

    /// Best play from a move of the root whose share is proved, to the end of the turn or the game.
    fn play_on(&mut self, index: usize, whole_line: bool) -> Result<Vec<Move<R>>, Stopped> {
        let (mut last, mut share) =
            (self.root.moves[index].played, self.root.moves[index].bounds.lower);
        let mut line = vec![last];
        while (whole_line || last.again) && !self.prover.sower().is_over(last.after) {
            share = if last.again { share - last.banked } else { last.seeds_before() - share };
            // If a move is already known to get the share, there is nothing to order or search.
            let lookup = self.prover.lookup();
            let is_known = |played: &Move<R>| lookup.bounds_of(played).lower >= share;
            let known = lookup.sower.moves(last.after).find(is_known);
            let question = Question { sides: last.after, threshold: share };
            let moves = match known {
                Some(played) => vec![played],
                None => self.prover.in_order(question, &self.meter)?,
            };
            last = self.first_to_reach(share, moves)?;
            line.push(last);
        }
        Ok(line)
    }

    /// The first of `moves` that gets the share that their position is proved to have. One must,
    /// and none can get more, unless the tables or the checkpoint are false.
    fn first_to_reach(&mut self, share: i32, moves: Vec<Move<R>>) -> Result<Move<R>, Stopped> {
        for played in moves {
            let bound = self.settle(&played, share)?;
            if bound >= share {
                self.prover.check(Bounds { lower: bound, upper: share });
                return Ok(played);
            }
        }
        self.prover.check(Bounds { lower: share, upper: share - 1 });
        Err(self.give_up())
    }

    /// Whether the player who makes a move gets `threshold`, as a bound on the share that says so.
    fn settle(&mut self, played: &Move<R>, threshold: i32) -> Result<i32, Stopped> {
        if let Some(bound) = self.prover.lookup().bounds_of(played).settles(threshold) {
            return Ok(bound);
        }
        let seeds = played.seeds_before();
        let question =
            Question { sides: played.after, threshold: played.threshold_after(seeds, threshold) };
        while self.meter.ticks() < self.pause && !self.meter.is_spent() {
            if self.prover.contradiction().is_some() {
                return Err(self.give_up());
            }
            let (ticks, built) = (self.round_ticks(), self.prover.ticks_built());
            let result = self.prover.round(question, ticks, self.query.budget, &self.meter);
            // New tables serve all questions, so building them does not count against this one's
            // time slice.
            self.pause = self.pause.saturating_add(self.prover.ticks_built() - built);
            self.keep_estimate_ready();
            match result {
                Ok(Some(bound)) => return Ok(played.share_given(seeds, bound)),
                Ok(None) => return Err(self.give_up()),
                Err(Stopped) => {}
            }
        }
        Err(Stopped)
    }

    /// Lets the questions from now on give way to others after so much work.
    pub fn pause_after(&mut self, ticks: u64) {
        self.pause = self.meter.ticks().saturating_add(ticks);
    }

    /// The ticks for the next round: an eighth of the work so far, or less if the pause comes
    /// sooner.
    fn round_ticks(&self) -> u64 {
        let spent = self.meter.ticks();
        (spent / 8).min(self.pause.saturating_sub(spent)).max(FIRST_ROUND_TICKS)
    }

    fn deepen(&mut self) -> bool {
        let lookup = self.prover.lookup();
        self.estimates.deepen(
            lookup.sower,
            |sides| lookup.bounds(sides),
            self.query.budget,
            &self.meter,
        )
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
