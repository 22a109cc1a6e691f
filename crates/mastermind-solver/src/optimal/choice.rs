//! From costs to guesses: the best guess of a position, and the whole tree.
//!
//! The table holds only costs. The guess for a set is the first in the move order that reaches its
//! cost, so it is the same whichever thread found that cost.

use std::num::NonZeroUsize;

use super::bound::{Bound, Cost, IMPOSSIBLE};
use super::node::{FULL_WIDTH, Node};
use super::relabeling::Relabeling;
use super::search::Search;
use crate::packed::{Clue, Code, Partition, perfect_guess};
use crate::request::{SolveError, Steps};
use crate::tree::Tree;

/// Gives the guess for a set, under the labels of its node.
type Strategy<'a> = &'a (dyn Fn(&Node, Steps) -> Result<Code, SolveError> + Sync);

impl Search {
    /// The best guess for `secrets`, which are all that are left after `played`.
    pub fn best_guess(
        &self,
        played: &[Code],
        secrets: &[Code],
        width: Option<NonZeroUsize>,
        steps: Steps,
    ) -> Result<Code, SolveError> {
        if let Some(guess) = perfect_guess(self.rules, secrets) {
            return Ok(guess);
        }
        let node = self.root(played, secrets, width);
        let (guess, _) = self.choose(&node, steps)?;
        Ok(self.to_game(&node).apply(guess))
    }

    /// The least total for `secrets` if `guess` is played next.
    pub fn cost_with(
        &self,
        played: &[Code],
        secrets: &[Code],
        guess: Code,
        steps: Steps,
    ) -> Result<u64, SolveError> {
        let node = self.root(played, secrets, None);
        let guess = node.labels.apply(guess);
        Ok(self.try_guess(&node, node.most_parts, guess, IMPOSSIBLE, steps)?.into())
    }

    /// The best strategy for the whole game, which has these `secrets`, and its cost.
    pub fn best_tree(
        &self,
        opening: Option<Code>,
        secrets: &[Code],
        width: Option<NonZeroUsize>,
        steps: Steps,
    ) -> Result<(Tree, u64), SolveError> {
        let node = self.root(&[], secrets, width);
        // For reporting progress: growing the tree takes about as long as a search of width one.
        let work = (node.width.min(100) as u64).pow(2);
        let (searching, growing) = (steps.take(work, work + 1), steps.take(1, work + 1));
        let (guess, cost) = match opening.map(|opening| node.labels.apply(opening)) {
            Some(guess) => {
                (guess, self.try_guess(&node, node.most_parts, guess, IMPOSSIBLE, searching)?)
            }
            None => {
                self.check_resumed(&node, &searching)?;
                self.choose(&node, searching)?
            }
        };
        if cost >= IMPOSSIBLE {
            return Err(self.nothing_fits(&node));
        }
        let best = |part: &Node, steps: Steps| Ok(self.choose(part, steps)?.0);
        Ok((self.grow(&node, guess, &self.to_game(&node), &best, growing)?, cost.into()))
    }

    /// Some strategy for the whole game that keeps the cap on guesses, whatever its total.
    pub fn fitting_tree(
        &self,
        opening: Option<Code>,
        secrets: &[Code],
        width: Option<NonZeroUsize>,
        steps: Steps,
    ) -> Result<Tree, SolveError> {
        let (node, searching) = (self.root(&[], secrets, width), steps.take(9, 10));
        let guess = match opening.map(|opening| node.labels.apply(opening)) {
            Some(guess) => {
                self.guess_fits(&node, node.most_parts, guess, searching)?.then_some(guess)
            }
            None => self.fitting_guess(&node, node.most_parts, searching)?,
        };
        let guess = guess.ok_or_else(|| self.nothing_fits(&node))?;
        let fitting = |part: &Node, steps: Steps| {
            self.fitting_guess(part, part.most_parts, steps)?.ok_or(SolveError::Unverified)
        };
        self.grow(&node, guess, &self.to_game(&node), &fitting, steps.take(1, 10))
    }

    /// Turns the labels of the `root` back into the game's own.
    fn to_game(&self, root: &Node) -> Relabeling {
        root.labels.undone_before(&Relabeling::identity(self.rules))
    }

    fn root(&self, played: &[Code], secrets: &[Code], width: Option<NonZeroUsize>) -> Node {
        // `FULL_WIDTH` means a proof, so a caller's width is kept just below it. No game has that
        // many guesses, so nothing is lost.
        let width = width.map_or(FULL_WIDTH, |width| width.get().min(FULL_WIDTH - 1));
        // The sieve is quicker when secrets with the same mix of colors follow each other. Sorting
        // them once is enough, since every part keeps their order.
        let mut secrets = secrets.to_vec();
        Code::sort_by_mix(&mut secrets);
        Node::new(self.rules, played, &secrets, width, self.lower_bounds.most_parts())
    }

    /// The best guess under the labels of `node`, and its cost.
    fn choose(&self, node: &Node, steps: Steps) -> Result<(Code, Cost), SolveError> {
        if let Some(guess) = self.perfect_guess(&node.secrets) {
            let cost = self.lower_bounds.of_set(
                node.secrets.len(),
                node.most_parts,
                self.guesses_left(node),
            );
            return Ok((guess, cost));
        }
        let known = self.glance(node, steps.none())?;
        let Bound::Exact(cost) = self.solve(node, known, IMPOSSIBLE, steps.take(1, 1))? else {
            return Err(self.nothing_fits(node));
        };
        for trial in self.trials(node, node.most_parts, cost + 1, steps.none())? {
            let found =
                self.try_guess(node, node.most_parts, trial.guess, cost + 1, steps.none())?;
            if found == cost {
                return Ok((trial.guess, cost));
            }
            if found < cost && node.width == FULL_WIDTH {
                break;
            }
        }
        Err(SolveError::Unverified)
    }

    /// The tree that begins with `guess`. `to_game` turns the labels of `node` into the game's own.
    fn grow(
        &self,
        node: &Node,
        guess: Code,
        to_game: &Relabeling,
        strategy: Strategy,
        steps: Steps,
    ) -> Result<Tree, SolveError> {
        steps.check_stop()?;
        let partition = Partition::new(self.rules, guess, &node.secrets);
        let (parts, played): (Vec<_>, _) =
            (partition.parts().collect(), [&node.played[..], &[guess]].concat());
        let branches = self.threads_for(node).try_map(&parts, |&secrets| {
            let response = Clue::between(guess, secrets[0]).response();
            if let [secret] = secrets {
                return Ok((response, Tree::new(to_game.apply(*secret), 1, Vec::new())));
            }
            let part = Node::new(self.rules, &played, secrets, node.width, node.most_parts);
            let (guess, to_game) =
                (strategy(&part, steps.none())?, part.labels.undone_before(to_game));
            let steps = steps.take(secrets.len() as u64, node.secrets.len() as u64);
            Ok((response, self.grow(&part, guess, &to_game, strategy, steps)?))
        })?;
        Ok(Tree::new(to_game.apply(guess), node.secrets.len(), branches))
    }

    const fn nothing_fits(&self, node: &Node) -> SolveError {
        match node.width {
            // To guess one secret after the other would do.
            _ if self.max_guesses > node.played.len() + node.secrets.len() => {
                SolveError::Unverified
            }
            FULL_WIDTH => SolveError::NothingFits(self.max_guesses),
            width => SolveError::NothingFitsWidth { guesses: self.max_guesses, width },
        }
    }
}
