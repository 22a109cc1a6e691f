//! Growing a tree by asking a strategy in every position that can arise.

use mastermind_core::{Board, Rules};

use super::constraints::Constraints;
use crate::packed::{Clue, Code, Partition};
use crate::request::{SolveError, Steps, Threads};
use crate::scoring::own_work;
use crate::tree::Tree;

/// A strategy. It is given the clues so far and the sorted secrets that fit them, and returns its
/// guess.
pub type Choose<'a> = &'a (dyn Fn(&[Clue], &[Code], Steps) -> Result<Code, SolveError> + Sync);

pub struct Grower<'a> {
    pub rules: Rules,
    pub constraints: &'a Constraints,
    pub choose: Choose<'a>,
    pub threads: Threads,
}

/// A branch with fewer secrets is grown by one thread.
const WORTH_SHARING: usize = 64;

impl Grower<'_> {
    pub fn grow(&self, clues: &[Clue], secrets: &[Code], steps: Steps) -> Result<Tree, SolveError> {
        steps.check_stop()?;
        if clues.len() == Board::MAX_ROWS {
            return Err(SolveError::NeverFinishes(Board::MAX_ROWS));
        }
        let (own, whole) = own_work(clues.len(), secrets.len());
        let guess = match self.constraints.forced_guess(clues.len()) {
            Some(guess) => guess,
            None => (self.choose)(clues, secrets, steps.take(own, whole))?,
        };
        if secrets == [guess] {
            return Ok(Tree::new(guess, secrets.len(), Vec::new()));
        }
        let partition = Partition::new(self.rules, guess, secrets);
        let parts: Vec<_> = partition.parts().collect();
        let branches =
            self.threads.only_if(secrets.len() >= WORTH_SHARING).try_map(&parts, |part| {
                let clue = Clue::between(guess, part[0]);
                let steps =
                    steps.take((whole - own) * part.len() as u64, whole * secrets.len() as u64);
                Ok((clue.response(), self.grow(&[clues, &[clue]].concat(), part, steps)?))
            })?;
        Ok(Tree::new(guess, secrets.len(), branches))
    }
}
