//! One position, cut down to what the budget allows, and the ratings of guesses in it.

use mastermind_core::{Move, Rules};

use crate::SolveError;
use crate::census::Census;
use crate::code::{Clue, Code};
use crate::palette::Palette;
use crate::partition::{Sizes, perfect_guess};
use crate::ranking::best_guesses;
use crate::score::Scorer;
use crate::sieve::Guesses;
use crate::symmetry::Symmetry;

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
const MIN_LISTED: u64 = 128;
/// A sample of guesses is so much shorter than the longest list, to leave work for the secrets.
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
    /// `census` has the codes that fit `clues`, and `everything` all those of the game.
    pub fn new(
        rules: Rules,
        clues: &'a [Clue],
        census: &Census,
        everything: &Census,
        work: u64,
    ) -> Result<Self, SolveError> {
        let count = census.count();
        if count == 0 {
            return Err(SolveError::Contradiction);
        }
        let listable = (work / WORK_PER_CODE).clamp(MIN_LISTED, MAX_LISTED);
        let all_guesses = rules.code_count() <= listable;
        let mut guesses = if all_guesses {
            let played = Clue::guesses(clues);
            let palette = Palette::new(rules, &played, &census.sample(count as usize));
            Symmetry::new(rules, &played, palette).codes()
        } else {
            let sample = (listable / GUESS_SAMPLE_DIVISOR).max(MIN_LISTED) as usize;
            [census.sample(sample), everything.sample(sample)].concat()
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

    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The best guesses by `scorer`: at least one, and at most `how_many`.
    pub fn best(&self, scorer: &Scorer, how_many: usize) -> Vec<Code> {
        best_guesses(scorer, &self.secrets, &self.winners, &self.others, how_many)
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
