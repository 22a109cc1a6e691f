//! A whole strategy as a tree, and how one is grown.

use mastermind_core::{Board, Genie, Move, Response, Rules};
use rayon::prelude::*;

use crate::code::{Clue, Code};
use crate::partition::Partition;
use crate::progress::Share;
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
}

/// A branch with fewer secrets is grown by one thread.
const WORTH_SHARING: usize = 64;

impl Grower<'_> {
    pub fn grow(&self, clues: &[Clue], secrets: &[Code], share: Share) -> Result<Tree, SolveError> {
        self.control.check_stop()?;
        if clues.len() == Board::MAX_ROWS {
            return Err(SolveError::NeverFinishes(Board::MAX_ROWS));
        }
        let guess = (self.choose)(clues, secrets)?;
        let codes = secrets.len() as u64;
        if secrets == [guess] {
            return Ok(Tree { guess: guess.to_move(), codes, can_win: true, branches: Vec::new() });
        }
        let partition = Partition::new(self.rules, guess, secrets);
        let parts: Vec<_> = partition.parts().collect();
        let branch = |part: &&[Code]| {
            let clue = Clue::between(guess, part[0]);
            let share = share.take(part.len() as u64, codes);
            Ok((clue.response(), self.grow(&[clues, &[clue]].concat(), part, share)?))
        };
        let branches: Vec<Result<_, SolveError>> = if secrets.len() < WORTH_SHARING {
            parts.iter().map(branch).collect()
        } else {
            parts.par_iter().with_max_len(1).map(branch).collect()
        };
        let mut branches = branches.into_iter().collect::<Result<Vec<_>, _>>()?;
        branches.sort_unstable_by_key(|&(response, _)| response);
        Ok(Tree { guess: guess.to_move(), codes, can_win: partition.can_win(), branches })
    }
}
