//! The first turn under the pie rule.
//!
//! The other player then takes the better side, so the best turn is the one that leaves the game
//! most even. Each way to play the turn is searched as a position of its own. They share the work
//! in rounds, each larger than the last, and a turn drops out once its bounds show that it cannot
//! matter.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::iter;

use kalaha_core::Game;

use super::{HouseValue, Query, Solution, Solver};
use crate::request::Bounds;
use crate::{Control, Progress, SolveError};

/// The work on each turn in the first round, and how it grows from round to round.
const FIRST_ROUND_NODES: u64 = 1 << 8;
const GROWTH: u64 = 8;

/// The most turns that are compared, and the most where somebody waits for the answer. Relay
/// sowing can give far more; the value is then an estimate.
const MOST_TURNS: u64 = 1 << 14;
const MOST_TURNS_IN_A_HURRY: u64 = 1 << 10;

/// One way to play a first turn.
pub(crate) struct FirstTurn {
    pub houses: Vec<usize>,
    /// Either it is over, or the other player may swap.
    pub end: Game,
}

/// The turns that begin with `house` and lead to different positions, the shortest first.
pub(crate) fn first_turns(game: &Game, house: usize) -> impl Iterator<Item = FirstTurn> + use<> {
    let first = game.after(house).map(|end| FirstTurn { houses: vec![house], end });
    let (mut begun, mut seen) = (VecDeque::from_iter(first), HashSet::new());
    iter::from_fn(move || {
        loop {
            let turn = begun.pop_front()?;
            if turn.end.is_over() || turn.end.may_swap() {
                return Some(turn);
            }
            for house in turn.end.valid_moves() {
                let end = turn.end.after(house).ok().filter(|end| seen.insert(end.position()));
                let houses = [&turn.houses[..], &[house]].concat();
                begun.extend(end.map(|end| FirstTurn { houses, end }));
            }
        }
    })
}

/// A turn, with what is known of the final margin of the person who plays it.
struct Candidate {
    turn: FirstTurn,
    bounds: Bounds,
    estimate: i32,
}

impl Candidate {
    fn new(turn: FirstTurn, game: &Game) -> Self {
        let bounds = match turn.end.outcome() {
            Some(outcome) => Bounds::exactly(outcome.margin(game.active_player())),
            None => Bounds { lower: -i32::from(game.num_seeds()), upper: 0 },
        };
        Self { turn, bounds, estimate: bounds.lower }
    }

    fn value(&self) -> i32 {
        self.bounds.nearest(self.estimate)
    }

    /// Of turns with one value, those that are proved to reach it come first.
    fn merit(&self) -> (i32, bool) {
        (self.value(), self.value() == self.bounds.lower)
    }
}

/// The turns that begin with one house.
struct Branch {
    house: usize,
    candidates: Vec<Candidate>,
    /// The most that a turn might get that was left out, if any was.
    left_out: Option<i32>,
}

impl Branch {
    fn new(game: &Game, house: usize, most: usize) -> Self {
        let mut turns = first_turns(game, house).map(|turn| Candidate::new(turn, game));
        let candidates = turns.by_ref().take(most).collect();
        Self { house, candidates, left_out: turns.next().map(|_| game.num_seeds().into()) }
    }

    fn bounds(&self) -> Bounds {
        let known = best_of(self.candidates.iter().map(|candidate| candidate.bounds));
        Bounds { upper: self.left_out.unwrap_or(known.upper), ..known }
    }

    fn best(&self) -> &Candidate {
        let best = self.candidates.iter().min_by_key(|candidate| Reverse(candidate.merit()));
        best.expect("a valid house begins at least one turn")
    }

    fn house_value(&self) -> HouseValue {
        let (best, bounds) = (self.best(), self.bounds());
        HouseValue {
            house: self.house,
            value: best.value(),
            bounds: bounds.lower..=bounds.upper,
            exact: bounds.is_exact(),
            chain: best.turn.houses.clone(),
        }
    }
}

fn best_of(options: impl Iterator<Item = Bounds>) -> Bounds {
    options.fold(Bounds::exactly(i32::MIN), Bounds::or)
}

/// The search of a game in its first turn.
struct Comparison<'a> {
    solver: &'a mut Solver,
    query: &'a Query,
    control: Control<'a>,
    /// In the order of preference.
    branches: Vec<Branch>,
    nodes: u64,
    work: u64,
}

impl Solver {
    pub(super) fn search_first_turn(
        &mut self,
        game: &Game,
        query: &Query,
        control: Control<'_>,
    ) -> Result<Solution, SolveError> {
        let most = if query.budget.favors_estimates() { MOST_TURNS_IN_A_HURRY } else { MOST_TURNS };
        let affordable = most.min(query.budget.nodes() / FIRST_ROUND_NODES) as usize;
        let each = (affordable / query.preference.len()).max(1);
        let branches =
            query.preference.iter().map(|&house| Branch::new(game, house, each)).collect();
        let mut comparison =
            Comparison { solver: self, query, control, branches, nodes: 0, work: 0 };
        comparison.run()?;
        comparison.into_solution()
    }
}

impl Comparison<'_> {
    fn run(&mut self) -> Result<(), SolveError> {
        for round in iter::successors(Some(FIRST_ROUND_NODES), |nodes| nodes.checked_mul(GROWTH)) {
            let is_first = round == FIRST_ROUND_NODES;
            let open = self.open_turns();
            for (done, &(branch, index)) in open.iter().enumerate() {
                let fair_part = self.work_left() / (open.len() - done) as u64;
                let is_spent = fair_part < round / GROWTH || self.control.is_stopped();
                // Whatever happens, every turn needs a first estimate.
                if is_first || (!is_spent && self.is_open(branch, index)) {
                    self.examine(branch, index, round.min(fair_part), is_first)?;
                }
            }
        }
        Ok(())
    }

    /// The places of the turns that may still matter, the most promising first.
    fn open_turns(&self) -> Vec<(usize, usize)> {
        let mut open = Vec::new();
        for (place, branch) in self.branches.iter().enumerate() {
            let to_beat = self.to_beat(branch);
            let turns = branch.candidates.iter().enumerate();
            open.extend(turns.filter(|(_, it)| it.bounds.upper > to_beat).map(|it| (place, it.0)));
        }
        open.sort_by_key(|&(branch, index)| {
            Reverse(self.branches[branch].candidates[index].value())
        });
        open
    }

    fn is_open(&self, branch: usize, index: usize) -> bool {
        self.branches[branch].candidates[index].bounds.upper > self.to_beat(&self.branches[branch])
    }

    /// A turn matters if it may be the best of all, or the best of a house that is asked for.
    fn to_beat(&self, branch: &Branch) -> i32 {
        if self.query.also.contains(&branch.house) { branch.bounds() } else { self.bounds() }.lower
    }

    fn bounds(&self) -> Bounds {
        best_of(self.branches.iter().map(Branch::bounds))
    }

    fn work_left(&self) -> u64 {
        self.query.budget.nodes().saturating_sub(self.work)
    }

    fn examine(
        &mut self,
        branch: usize,
        index: usize,
        nodes: u64,
        is_first: bool,
    ) -> Result<(), SolveError> {
        let end = self.branches[branch].candidates[index].turn.end.clone();
        let reply = self.search_reply(&end, nodes, false)?;
        let candidate = &mut self.branches[branch].candidates[index];
        let (lower, upper) = reply.bounds().into_inner();
        candidate.bounds = candidate.bounds.and(Bounds { lower: -upper, upper: -lower });
        // A search that was cut short may know less than that of the round before.
        if is_first || !self.control.is_stopped() {
            candidate.estimate = -reply.value;
        }
        Ok(())
    }

    /// Searches the game after a turn, and reports progress as that of the whole comparison.
    fn search_reply(
        &mut self,
        end: &Game,
        nodes: u64,
        whole_line: bool,
    ) -> Result<Solution, SolveError> {
        let (control, before, Bounds { lower, upper }) = (self.control, self.nodes, self.bounds());
        let report = |progress| match progress {
            Progress::Search { nodes, .. } => {
                control.report(Progress::Search { nodes: before + nodes, lower, upper });
            }
            other => control.report(other),
        };
        let query = Query { whole_line, ..Query::new(end, self.query.budget.with_nodes(nodes)) };
        let reply = self.solver.search(end, &query, control.with_progress(&report))?;
        (self.nodes, self.work) = (self.nodes + reply.nodes, self.work + reply.work);
        Ok(reply)
    }

    fn into_solution(mut self) -> Result<Solution, SolveError> {
        self.branches.sort_by_key(|branch| Reverse(branch.best().merit()));
        let houses: Vec<_> = self.branches.iter().map(Branch::house_value).collect();
        let (bounds, mut line) = (self.bounds(), houses[0].chain.clone());
        let mut exact = bounds.is_exact();
        if exact && self.query.whole_line {
            let end = self.branches[0].best().turn.end.clone();
            let reply = self.search_reply(&end, self.work_left(), true)?;
            exact = reply.exact;
            line.extend(reply.line);
        }
        let (value, bounds) = (houses[0].value, bounds.lower..=bounds.upper);
        Ok(Solution { value, bounds, exact, line, houses, nodes: self.nodes, work: self.work })
    }
}
