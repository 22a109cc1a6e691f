//! The best guesses in one position, within a budget.

use mastermind_core::{Move, Rules};

use crate::census::Census;
use crate::code::{Clue, Code};
use crate::guess_lists::GuessLists;
use crate::heuristic::Ranking;
use crate::optimal::{self, Search};
use crate::partition::{Sizes, perfect_guess};
use crate::score::Scorer;
use crate::sieve::Guesses;
use crate::{Budget, Candidates, Control, SolveError, Strategy};

/// What to play next, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    candidates: Candidates,
    ratings: Vec<Rating>,
    is_exact: bool,
}

impl Advice {
    /// The codes that can still be the secret.
    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The strategy's guess, and then the next best. There is always at least one.
    ///
    /// Guesses that tell nothing are left out, and so are most that differ from a lower one only
    /// by a symmetry. [`Strategy::Optimal`] proves only its first; the others go by entropy.
    pub fn ratings(&self) -> &[Rating] {
        &self.ratings
    }

    /// False if the budget allowed only a sample of the guesses or of the secrets. Then there may
    /// be a better guess, and the ratings are estimates.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// How many codes a guess leaves. A win counts as leaving one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    guess: Move,
    worst: u64,
    expected: f64,
    can_win: bool,
}

impl Rating {
    /// The guess that is rated.
    pub const fn guess(self) -> Move {
        self.guess
    }

    /// The codes left after the least helpful response.
    pub const fn worst(self) -> u64 {
        self.worst
    }

    /// The codes left on average, if every secret is as likely as any other.
    pub const fn expected(self) -> f64 {
        self.expected
    }

    /// Whether the guess can be the secret.
    pub const fn can_win(self) -> bool {
        self.can_win
    }
}

/// Listing a code and laying it out takes about as long as comparing so many pairs.
const WORK_PER_CODE: u64 = 1024;
/// No list is longer than this whatever the budget, which bounds the memory,
const MAX_LISTED: u64 = 1 << 21;
/// and no sample is shorter than this.
const MIN_LISTED: u64 = 64;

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
    pub fn new(
        rules: Rules,
        clues: &'a [Clue],
        census: &Census,
        work: u64,
    ) -> Result<Self, SolveError> {
        let count = census.count();
        if count == 0 {
            return Err(SolveError::Contradiction);
        }
        let listable = (work / WORK_PER_CODE).clamp(MIN_LISTED, MAX_LISTED);
        let all_guesses = rules.code_count() <= listable;
        let mut guesses = if all_guesses {
            GuessLists::new(rules).distinct(clues, &census.sample(count as usize))
        } else {
            let sample = (listable / 32).max(MIN_LISTED) as usize;
            [census.sample(sample), Census::new(rules, &[]).sample(sample)].concat()
        };
        let affordable = (work / guesses.len() as u64).clamp(MIN_LISTED, listable);
        let secrets = census.sample(affordable as usize);
        let all_secrets = secrets.len() as u64 == count;
        // When few codes are left each is worth a rating, however alike they are.
        if count <= MIN_LISTED {
            guesses.extend(&secrets);
        }
        guesses.sort_unstable();
        guesses.dedup();
        let (winners, others) = guesses.iter().partition(|&&guess| allows(clues, guess));
        let is_exact = all_secrets && (all_guesses || perfect_guess(rules, &secrets).is_some());
        let (winners, others) = (Guesses::new(rules, winners), Guesses::new(rules, others));
        Ok(Self { rules, clues, count, secrets, winners, others, is_exact })
    }

    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The best guesses by `scorer`: at least one, and at most `how_many`.
    pub fn best(&self, scorer: &Scorer, how_many: usize) -> Vec<Code> {
        Ranking::best(scorer, &self.secrets, &self.winners, &self.others, how_many)
    }

    pub fn rate(&self, guess: Code) -> Rating {
        let sizes = Sizes::of(self.rules, guess, &self.secrets);
        let sample = self.secrets.len() as u64;
        let squares: u64 = sizes.all().iter().map(|&size| u64::from(size).pow(2)).sum();
        Rating {
            guess: guess.to_move(),
            worst: (u64::from(sizes.largest()) * self.count).div_ceil(sample),
            expected: squares as f64 / sample as f64 * (self.count as f64 / sample as f64),
            can_win: allows(self.clues, guess),
        }
    }
}

fn allows(clues: &[Clue], code: Code) -> bool {
    clues.iter().all(|clue| clue.allows(code))
}

pub fn advise(
    rules: Rules,
    budget: Budget,
    clues: &[Clue],
    strategy: Strategy,
    how_many: usize,
) -> Result<Advice, SolveError> {
    let how_many = how_many.clamp(1, Candidates::MAX_LISTED);
    let mut work = budget.work;
    if strategy == Strategy::Optimal {
        optimal::check_limits(rules)?;
        work = u64::MAX;
    }
    let census = Census::new(rules, clues);
    let position = Position::new(rules, clues, &census, work)?;
    let secrets = &position.secrets;
    let mut guesses = match Scorer::new(strategy, secrets.len()) {
        Some(scorer) => position.best(&scorer, how_many),
        None if strategy == Strategy::Optimal => {
            let search = Search::new(rules, None, Control::default());
            let best = budget.run(|| search.choose(clues, secrets))?;
            let mut guesses = position.best(&Scorer::entropy(secrets.len()), how_many);
            guesses.retain(|&guess| guess != best);
            guesses.insert(0, best);
            guesses
        }
        None => secrets.clone(),
    };
    guesses.truncate(how_many);
    Ok(Advice {
        candidates: Candidates::new(&census),
        ratings: guesses.into_iter().map(|guess| position.rate(guess)).collect(),
        is_exact: position.is_exact,
    })
}
