//! One position, cut down to what the budget allows, and the ratings of guesses in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mastermind_core::{Response, Rules};

use super::census::Census;
use super::rating::Rating;
use crate::packed::{Clue, Code, Sizes, perfect_guess};
use crate::request::{Request, SolveError, Steps};
use crate::scoring::{ColorClasses, Scorer, Symmetry, best_guesses};
use crate::sieve::Guesses;

/// Putting one code on a list for the sieve takes about as long as comparing this many pairs of a
/// guess and a secret.
const WORK_PER_CODE: u64 = 1024;
/// No list is longer than this whatever the budget, which bounds the memory.
const MAX_LISTED: u64 = 1 << 21;
/// No sample is shorter than this whatever the budget.
const MIN_LISTED: u64 = 128;
/// A sample of guesses is this many times shorter than the longest list that the budget allows,
/// which leaves more of the work for the secrets.
const GUESS_SAMPLE_DIVISOR: u64 = 32;

/// A position, with as many of its secrets and guesses as the work allows.
pub struct Position<'a> {
    rules: Rules,
    clues: &'a [Clue],
    count: u64,
    /// The secrets that guesses are scored against.
    secrets: Vec<Code>,
    /// The guesses that can win, and the others.
    winners: Guesses,
    others: Guesses,
    is_exact: bool,
}

impl<'a> Position<'a> {
    /// `census` has the codes that fit `clues`, and `everything` all the secrets of the game.
    pub fn new(
        Request { rules, budget, control }: Request,
        clues: &'a [Clue],
        census: &Census,
        everything: &Census,
    ) -> Result<Self, SolveError> {
        control.check_stop()?;
        let (count, work) = (census.count(), budget.work);
        if count == 0 {
            return Err(SolveError::Contradiction);
        }
        let listable = (work / WORK_PER_CODE).clamp(MIN_LISTED, MAX_LISTED);
        let is_consistent = rules.requires_consistency();
        let all_guesses = if is_consistent { count } else { rules.code_count() } <= listable;
        let mut guesses = if all_guesses {
            let played = Clue::guesses(clues);
            let secrets = census.sample(count as usize);
            let symmetry =
                Symmetry::new(rules, &played, ColorClasses::new(rules, &played, &secrets));
            if is_consistent { symmetry.codes_among(&secrets) } else { symmetry.codes() }
        } else {
            let sample = (listable / GUESS_SAMPLE_DIVISOR).max(MIN_LISTED) as usize;
            let others = match rules.with_any_secret() {
                _ if is_consistent => Vec::new(),
                free if free == rules => everything.sample(sample),
                free => Census::new(free).sample(sample),
            };
            [census.sample(sample), others].concat()
        };
        let affordable = (work / guesses.len() as u64).clamp(MIN_LISTED, listable);
        let secrets = census.sample(affordable as usize);
        let all_secrets = secrets.len() as u64 == count;
        // When few codes are left, each gets a rating, even if it is the mirror image of another.
        if count <= MIN_LISTED {
            guesses.extend(&secrets);
        }
        guesses.sort_unstable();
        guesses.dedup();
        let (winners, others) =
            guesses.iter().partition(|&&guess| Clue::all_allow(rules, clues, guess));
        let is_exact = all_secrets && (all_guesses || perfect_guess(rules, &secrets).is_some());
        let (winners, others) = (Guesses::new(rules, winners), Guesses::new(rules, others));
        Ok(Self { rules, clues, count, secrets, winners, others, is_exact })
    }

    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    pub const fn count(&self) -> u64 {
        self.count
    }

    /// Whether the [`secrets`](Self::secrets) are only some of those that are left.
    pub const fn is_sampled(&self) -> bool {
        (self.secrets.len() as u64) < self.count
    }

    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The best guesses by `scorer`: at least one, and at most `how_many`.
    pub fn best(
        &self,
        scorer: &Scorer,
        how_many: usize,
        steps: Steps,
    ) -> Result<Vec<Code>, SolveError> {
        best_guesses(scorer, &self.secrets, &self.winners, &self.others, how_many, steps)
    }

    /// Whether `guess` can be the secret.
    pub fn can_win(&self, guess: Code) -> bool {
        Clue::all_allow(self.rules, self.clues, guess)
    }

    pub fn rate(&self, guess: Code) -> Rating {
        let sizes = Sizes::of(self.rules, guess, &self.secrets);
        Rating::new(guess, &sizes, self.count, self.can_win(guess))
    }

    /// The responses that `guess` can get and the codes that each leaves, the most first.
    pub fn split(&self, guess: Code) -> Vec<(Response, u64)> {
        let mut sizes = BTreeMap::new();
        for &secret in &self.secrets {
            *sizes.entry(Clue::between(guess, secret).response()).or_insert(0) += self.count;
        }
        let scaled =
            |(response, size): (_, u64)| (response, size.div_ceil(self.secrets.len() as u64));
        let mut parts: Vec<_> = sizes.into_iter().map(scaled).collect();
        parts.sort_by_key(|&(_, size)| Reverse(size));
        parts
    }
}
