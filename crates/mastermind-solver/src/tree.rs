//! A whole strategy as a tree, and how one is grown.

use mastermind_core::{Board, Genie, Move, Response, Rules};
use rayon::prelude::*;

use crate::code::{Clue, Code};
use crate::partition::Partition;
use crate::{Control, SolveError};

/// A guess, and what to play after each response to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Move,
    codes: u64,
    can_win: bool,
    branches: Vec<(Response, Tree)>,
}

impl Tree {
    /// The guess to play.
    pub const fn guess(&self) -> Move {
        self.guess
    }

    /// How many secrets lead here.
    pub const fn codes(&self) -> u64 {
        self.codes
    }

    /// Whether the guess is one of those secrets.
    pub const fn can_win(&self) -> bool {
        self.can_win
    }

    /// Each response that can occur, but for the win, in order.
    pub fn branches(&self) -> impl ExactSizeIterator<Item = (Response, &Self)> {
        self.branches.iter().map(|(response, tree)| (*response, tree))
    }

    /// Adds the games that are won in this tree, which lies below `depth` guesses.
    pub(crate) fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.can_win);
        self.branches().for_each(|(_, tree)| tree.count_wins(depth + 1, histogram));
    }

    /// Plays against the core's own genie, and counts the guesses to the win.
    pub(crate) fn play(&self, genie: Genie) -> Option<u64> {
        if self.guess == genie.solution() {
            return Some(1);
        }
        let response = genie.evaluate(self.guess).ok()?;
        let (_, tree) = self.branches().find(|&(other, _)| other == response)?;
        Some(1 + tree.play(genie)?)
    }
}

/// A strategy: the guess for the clues so far and the secrets that they allow, in order.
pub type Choose<'a> = &'a (dyn Fn(&[Clue], &[Code]) -> Result<Code, SolveError> + Sync);

/// Grows a tree by asking a strategy in every position that can arise.
pub struct Grower<'a> {
    pub rules: Rules,
    pub choose: Choose<'a>,
    pub control: Control<'a>,
    /// Is told how many more secrets have found their place in the tree.
    pub placed: &'a (dyn Fn(usize) + Sync),
}

/// A branch with fewer secrets is not worth sharing between threads, nor a report of progress.
const LARGE_BRANCH: usize = 64;

impl Grower<'_> {
    pub fn grow(&self, clues: &mut Vec<Clue>, secrets: &[Code]) -> Result<Tree, SolveError> {
        self.control.check_stop()?;
        if clues.len() == Board::MAX_ROWS {
            return Err(SolveError::NeverFinishes(Board::MAX_ROWS));
        }
        let guess = (self.choose)(clues, secrets)?;
        let partition = Partition::new(self.rules, guess, secrets);
        let branch = |clues: &mut Vec<Clue>, part: &[Code]| {
            let clue = Clue::between(guess, part[0]);
            clues.push(clue);
            let tree = self.grow(clues, part);
            clues.pop();
            tree.map(|tree| (clue.response(), tree))
        };
        let mut branches: Vec<_> = if secrets.len() >= LARGE_BRANCH || clues.is_empty() {
            let parts: Vec<_> = partition.parts().collect();
            let grown =
                parts.par_iter().with_max_len(1).map(|part| branch(&mut clues.clone(), part));
            let branches = grown.collect::<Result<_, _>>()?;
            let reported: usize =
                parts.iter().map(|p| p.len()).filter(|&n| n >= LARGE_BRANCH).sum();
            (self.placed)(secrets.len() - reported);
            branches
        } else {
            partition.parts().map(|part| branch(clues, part)).collect::<Result<_, _>>()?
        };
        branches.sort_unstable_by_key(|&(response, _)| response);
        let codes = secrets.len() as u64;
        Ok(Tree { guess: guess.to_move(), codes, can_win: partition.can_win(), branches })
    }
}
