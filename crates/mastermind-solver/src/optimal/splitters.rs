//! A shortcut to lower bounds for the parts of a set.
//!
//! The lower bound of a part depends on the most parts that any guess can split it into in turn. To
//! find that number would take a pass over all guesses, for each part of each trial.
//!
//! But a guess that splits the whole set into only six parts cannot split a subset into more than
//! six. So the guesses are ranked once, by the parts that they make of the whole set, and the best
//! of them are kept: these are the *splitters*. A part is scored against them alone. No other guess
//! can do better on the part than the best of the others did on the whole set.

use super::node::SMALL;
use crate::packed::Code;
use crate::request::Pruning;
use crate::sieve::{Guesses, LANES, most_parts, ranked_by_parts};

/// The best quarter of the guesses is kept as splitters.
const KEPT: usize = 4;

/// A part of the set, and what is known of the parts that it can be split into in turn.
pub struct Part<'a> {
    pub secrets: &'a [Code],
    /// No guess splits it into more parts than this, a win counting as two.
    pub most_parts: usize,
    /// The most parts that any guess tried so far has split it into.
    found: usize,
}

impl Part<'_> {
    /// Whether no further guess can lower `most_parts`.
    pub const fn is_settled(&self) -> bool {
        self.found == self.most_parts
    }
}

/// A block of 512 splitters that follow each other in the ranking.
pub struct Tier {
    guesses: Guesses,
    /// The most parts that any guess ranked below this tier makes of the whole set.
    below: usize,
}

pub struct Splitters {
    most_parts: usize,
    tiers: Vec<Tier>,
}

impl Splitters {
    /// No splitters, only the knowledge that no guess makes more than `most_parts` parts.
    pub const fn none(most_parts: usize) -> Self {
        Self { most_parts, tiers: Vec::new() }
    }

    /// `guesses` must hold all that are worth trying for any subset of `secrets`.
    pub fn new(guesses: &Guesses, secrets: &[Code]) -> Self {
        let kept = guesses.block_count() / KEPT * LANES;
        let ranked = ranked_by_parts(guesses, secrets, kept + 1);
        let tier = |start: usize| {
            let codes = ranked[start..][..LANES].iter().map(|&(code, _)| code).collect();
            Tier { guesses: Guesses::new(guesses.rules(), codes), below: ranked[start + LANES].1 }
        };
        Self { most_parts: ranked[0].1, tiers: (0..kept).step_by(LANES).map(tier).collect() }
    }

    pub const fn most_parts(&self) -> usize {
        self.most_parts
    }

    pub const fn part<'a>(&self, secrets: &'a [Code]) -> Part<'a> {
        Part { secrets, most_parts: self.most_parts, found: 0 }
    }

    /// The tiers, best first. A part must be passed to [`Tier::tighten`] in this order, with no
    /// tier left out.
    pub fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// Whether the tiers are likely to raise the lower bound of `part`. They do not for a large
    /// part, which can be split into as many parts as the whole set. Nor do they for a part so
    /// small that a guess below the last tier might still tell all its secrets apart.
    pub fn can_help(&self, part: &Part) -> bool {
        let fits = |last: &Tier| (last.below..=SMALL).contains(&part.secrets.len());
        !part.is_settled() && self.tiers.last().is_some_and(fits) && Pruning::Tiers.is_on()
    }
}

impl Tier {
    /// Scores `part` against this tier, and lowers its `most_parts` if it can. All the tiers above
    /// must have had their turn.
    pub fn tighten(&self, part: &mut Part) {
        part.found = part.found.max(most_parts(&self.guesses, part.secrets, part.most_parts));
        part.most_parts = part.found.max(self.below);
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::Rules;

    use super::*;
    use crate::packed::Partition;

    #[test]
    fn the_tiers_close_in_on_the_most_parts_and_never_pass_it() {
        let rules = Rules::new(4, 9).unwrap();
        let all = Code::all_secrets(rules, 0..4);
        let secrets: Vec<_> =
            all.iter().copied().step_by(47).filter(|c| c.count_of(0) > 0).collect();
        let guesses = Guesses::new(rules, all.clone());
        let splitters = Splitters::new(&guesses, &secrets);
        let (mut lowered, mut settled) = (0, 0);
        for &guess in all.iter().step_by(101) {
            for secrets in Partition::new(rules, guess, &secrets).parts() {
                let (mut part, most) = (splitters.part(secrets), most_parts(&guesses, secrets, 99));
                for tier in splitters.tiers() {
                    tier.tighten(&mut part);
                    assert!((part.found..=part.most_parts).contains(&most));
                }
                lowered += usize::from(part.most_parts < splitters.most_parts());
                settled += usize::from(part.is_settled());
            }
        }
        assert!(lowered > settled && settled > 0, "{lowered} lowered, {settled} settled");
    }
}
