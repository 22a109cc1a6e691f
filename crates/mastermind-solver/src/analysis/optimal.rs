//! The tree of the optimal strategy, checked against the rules.

use std::iter;
use std::num::NonZeroUsize;

use mastermind_core::{Genie, Rules};

use super::constraints::Constraints;
use super::report::{Analysis, Standing};
use crate::optimal::Search;
use crate::packed::Code;
use crate::request::{Meter, Request, SolveError, Threads};

/// For reporting progress: in a game of this many codes, a full search takes about as long as one
/// of width 1. With twice as many codes it takes as long as one of width 4, and so on.
const CODES_OF_WIDTH_ONE: usize = 700;
/// A full search of fewer codes is over before anyone could stop it.
const CODES_OF_A_LONG_SEARCH: usize = 2000;
/// The greatest width of the quick searches that give a stopped analysis something to return.
const WIDEST_FALLBACK: usize = 16;

pub fn analyze(
    request: Request,
    constraints: &Constraints,
    secrets: &[Code],
) -> Result<Analysis, SolveError> {
    let meter = Meter::new(request.control);
    Threads::run(request.budget, |threads| {
        let (search, steps) = (Search::new(request, constraints.guesses, threads), meter.steps());
        request.control.earlier.map_or(Ok(()), |earlier| search.resume(earlier))?;
        let pass = |width: Option<NonZeroUsize>, steps| {
            let (tree, cost) =
                search.best_tree(constraints.forced_guess(0), secrets, width, steps)?;
            let analysis = Analysis::new(tree, constraints)?;
            verify(request.rules, &analysis, cost)?;
            Ok::<_, SolveError>(analysis)
        };
        let Request { budget, control, .. } = request;
        let as_long_as_all = (secrets.len() / CODES_OF_WIDTH_ONE).pow(2);
        let target = budget.width.map_or(as_long_as_all, NonZeroUsize::get);
        let is_long = budget.width.is_some() || secrets.len() >= CODES_OF_A_LONG_SEARCH;
        let narrow = if control.keeps_best && is_long { widths_below(target) } else { Vec::new() };

        let whole = narrow.iter().map(|width| weight(width.get())).sum::<u64>() + weight(target);
        let mut best = None;
        let quick = narrow.into_iter().try_for_each(|width| {
            match pass(Some(width), steps.take(weight(width.get()), whole)) {
                Ok(analysis) => best = Some(analysis),
                // A wider pass may succeed.
                Err(SolveError::NothingFitsWidth { .. }) => {}
                Err(error) => return Err(error),
            }
            Ok(())
        });
        let last = quick.and_then(|()| pass(budget.width, steps.take(weight(target), whole)));
        let revision = control.earlier_revision();
        if is_refuted(&last, best.as_ref().filter(|_| budget.width.is_none())) {
            return Err(revision.map_or(SolveError::Unverified, |_| SolveError::FalseCheckpoint));
        }
        search.keep(control);
        let (analysis, standing) = match last {
            Err(SolveError::Stopped) => (best.ok_or(SolveError::Stopped)?, Standing::Stopped),
            last if budget.width.is_none() => (last?, Standing::Proved),
            last => (last?, Standing::Unproved),
        };
        Ok(analysis.searched(search.nodes(), standing, revision))
    })
}

/// Whether a search has contradicted itself, or a `known` strategy does what it proves impossible.
fn is_refuted(result: &Result<Analysis, SolveError>, known: Option<&Analysis>) -> bool {
    match result {
        Ok(least) => known.is_some_and(|known| known.total() < least.total()),
        Err(SolveError::NothingFits(_)) => known.is_some(),
        Err(error) => *error == SolveError::Unverified,
    }
}

/// About how long a pass of this width takes, relative to others. The first three guesses of a
/// width weigh most, since they are also tried in the largest sets.
fn weight(width: usize) -> u64 {
    (width.min(3).pow(2) * (width.min(1 << 16) + 8)) as u64
}

/// The widths of the quick passes before the real one, narrowest first, up to 1/16 of `target`.
/// Together they take at most a sixth of its time. Each leaves a whole strategy, which is returned
/// if the analysis is stopped.
fn widths_below(target: usize) -> Vec<NonZeroUsize> {
    let narrower = |&width: &usize| (width > 1).then(|| (width / 16).clamp(1, WIDEST_FALLBACK));
    let mut widths: Vec<_> =
        iter::successors(Some(target), narrower).skip(1).filter_map(NonZeroUsize::new).collect();
    widths.reverse();
    widths
}

/// Plays every secret through the tree against the core's own genie.
fn verify(rules: Rules, analysis: &Analysis, cost: u64) -> Result<(), SolveError> {
    let mut total = 0;
    for secret in rules.secrets() {
        total += analysis.tree().play(Genie::new(rules, secret)?).ok_or(SolveError::Unverified)?;
    }
    if total == cost && total == analysis.total() { Ok(()) } else { Err(SolveError::Unverified) }
}
