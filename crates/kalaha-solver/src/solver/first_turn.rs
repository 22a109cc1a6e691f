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
use crate::packed::sort_moves;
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
    let (mut newest, mut begun) = (VecDeque::from_iter(first), VecDeque::new());
    let mut seen = HashSet::new();
    iter::from_fn(move || {
        loop {
            // A turn is handed out as soon as it is found. Under relay sowing nearly every move
            // earns another, so each step deeper takes many times the work of all before it.
            while let Some(turn) = newest.pop_front() {
                if turn.end.is_over() || turn.end.may_swap() {
                    return Some(turn);
                }
                begun.push_back(turn);
            }
            let turn = begun.pop_front()?;
            for house in turn.end.valid_moves() {
                let end = turn.end.after(house).ok().filter(|end| seen.insert(end.position()));
                let houses = [&turn.houses[..], &[house]].concat();
                newest.extend(end.map(|end| FirstTurn { houses, end }));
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
    has_estimate: bool,
}

impl Branch {
    /// Lists at least one turn, and then up to the `most`, unless the stop signal comes.
    fn new(game: &Game, house: usize, most: usize, control: Control<'_>) -> Self {
        let mut branch =
            Self { house, candidates: Vec::new(), left_out: None, has_estimate: false };
        for turn in first_turns(game, house) {
            let listed = branch.candidates.len();
            if listed > 0 && (listed >= most || control.is_stopped()) {
                branch.left_out = Some(game.num_seeds().into());
                break;
            }
            branch.candidates.push(Candidate::new(turn, game));
        }
        branch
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
        let each = affordable / query.preference.len();
        let branches =
            query.preference.iter().map(|&house| Branch::new(game, house, each, control)).collect();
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
                // Every turn gets a first estimate, however little work is left. After the stop
                // signal, one for each house has to do.
                let is_due = match self.control.is_stopped() {
                    true => !self.branches[branch].has_estimate,
                    false => {
                        is_first || (fair_part >= round / GROWTH && self.is_open(branch, index))
                    }
                };
                if is_due {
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
        if candidate.bounds.is_empty() {
            return Err(SolveError::contradiction(self.solver.earlier));
        }
        // A search that was cut short may know less than that of the round before.
        if is_first || !self.control.is_stopped() {
            candidate.estimate = -reply.value;
        }
        self.branches[branch].has_estimate = true;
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
        let query = Query::new(end, self.query.budget.with_nodes(nodes));
        let query = Query { whole_line, whole_turns: whole_line, ..query };
        let reply = self.solver.search(end, &query, control.with_progress(&report))?;
        (self.nodes, self.work) = (self.nodes + reply.nodes, self.work + reply.work);
        Ok(reply)
    }

    fn into_solution(mut self) -> Result<Solution, SolveError> {
        sort_moves(&mut self.branches, |branch| Reverse(branch.best().merit()));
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
        let (nodes, work, checkpoint_revision) = (self.nodes, self.work, self.solver.earlier);
        Ok(Solution { value, bounds, exact, line, houses, nodes, work, checkpoint_revision })
    }
}
