//! Which games the search accepts. Advice takes minutes at most. An analysis, which can be left and
//! taken up again, may take hours or more.

use mastermind_core::{Move, Rules};

use crate::request::{Budget, MAX_ANALYZE_CODES, SolveError};

/// The most colors that [`Strategy::Optimal`](crate::Strategy::Optimal) accepts without a
/// [width](Budget::with_width). The first entry is for one peg, the second for two, and so on. In
/// an analysis, or if the rules are [`consistent_only`](Rules::consistent_only), it accepts one
/// more color.
pub const MAX_OPTIMAL_COLORS: [usize; Move::MAX_PEGS] = [10, 10, 10, 10, 7, 4, 3, 2, 2, 2];

/// The same for games without repeats. Zero means that no game with so many pegs is taken.
pub const MAX_OPTIMAL_COLORS_NO_REPEATS: [usize; Move::MAX_PEGS] =
    [10, 10, 10, 10, 7, 0, 0, 0, 0, 0];

/// Refuses a game whose secrets are too many to list.
pub fn check_size(rules: Rules) -> Result<(), SolveError> {
    match rules.code_count() {
        ..=MAX_ANALYZE_CODES => Ok(()),
        codes => Err(SolveError::TooLargeToAnalyze(codes)),
    }
}

pub fn check_limits(rules: Rules, budget: Budget, is_analysis: bool) -> Result<(), SolveError> {
    if budget.width.is_some() {
        return check_size(rules);
    }
    let limits =
        if rules.allows_repeats() { MAX_OPTIMAL_COLORS } else { MAX_OPTIMAL_COLORS_NO_REPEATS };
    let (pegs, colors, limit) = (rules.pegs(), rules.colors(), limits[rules.pegs() - 1]);
    if limit == 0 {
        let limit = limits.iter().filter(|&&colors| colors > 0).count();
        return Err(SolveError::TooManyPegsForOptimal { pegs, limit });
    }
    // With only the secrets to guess from, there is far less to try.
    let limit = limit + usize::from(is_analysis || rules.requires_consistency());
    if colors > limit {
        return Err(SolveError::TooLargeForOptimal { pegs, colors, limit });
    }
    Ok(())
}
