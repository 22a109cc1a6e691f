//! A whole strategy as a tree.

use mastermind_core::{Genie, Move, Response};

use crate::packed::Code;

/// A guess, and what to play after each response to it.
///
/// ```
/// # use mastermind_core::Rules;
/// # use mastermind_solver::*;
/// # let solver = Solver::new(Rules::default(), Budget::default());
/// let analysis = solver.analyze(Strategy::Knuth, &Constraints::default(), Control::default())?;
/// let (response, next) = analysis.tree().branches().next().unwrap();
/// assert_eq!(response.to_string(), "0 black, 0 white");
/// assert_eq!((next.codes(), next.guess()), (256, "GGBY".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Move,
    codes: u64,
    can_win: bool,
    branches: Vec<(Response, Tree)>,
}

impl Tree {
    /// `codes` is the number of secrets for which a game reaches this guess. The `branches` may be
    /// in any order.
    pub(crate) fn new(guess: Code, codes: usize, mut branches: Vec<(Response, Self)>) -> Self {
        branches.sort_unstable_by_key(|&(response, _)| response);
        branches.shrink_to_fit();
        let codes = codes as u64;
        let can_win = branches.iter().map(|(_, tree)| tree.codes).sum::<u64>() < codes;
        Self { guess: guess.to_move(), codes, can_win, branches }
    }

    /// The guess to play.
    pub const fn guess(&self) -> Move {
        self.guess
    }

    /// How many secrets are still possible when this guess is played.
    pub const fn codes(&self) -> u64 {
        self.codes
    }

    /// Whether the guess is one of those secrets.
    pub const fn can_win(&self) -> bool {
        self.can_win
    }

    /// Each response that the guess can get, in order, with the tree to follow after it. The
    /// winning response is left out.
    pub fn branches(&self) -> impl ExactSizeIterator<Item = (Response, &Self)> {
        self.branches.iter().map(|(response, tree)| (*response, tree))
    }

    /// Adds the games that are won in this tree to `histogram`, by their length. `depth` guesses
    /// were played before this one.
    pub(crate) fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.can_win);
        self.branches().for_each(|(_, tree)| tree.count_wins(depth + 1, histogram));
    }

    /// Adds the secrets that are found with exactly so many `guesses`, this one included.
    pub(crate) fn collect_wins(&self, guesses: usize, secrets: &mut Vec<Move>) {
        if guesses > 1 {
            self.branches().for_each(|(_, tree)| tree.collect_wins(guesses - 1, secrets));
        } else if self.can_win {
            secrets.push(self.guess);
        }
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
