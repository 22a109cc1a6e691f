//! Choosing guesses by their score.

use std::sync::atomic::{AtomicU64, Ordering};

use mastermind_core::Rules;

use crate::code::{Clue, Code, Reply};
use crate::guess_lists::GuessLists;
use crate::partition::{Sizes, perfect_guess};
use crate::score::Scorer;
use crate::sieve::{Demand, Guesses, Judge, sift};
use crate::symmetry::Palette;

/// The best guesses seen so far, best first. Of two with the same score the earlier stays ahead.
pub struct Ranking<'a> {
    scorer: &'a Scorer,
    secrets: usize,
    replies: usize,
    room: usize,
    best: Vec<(u64, Code)>,
    /// The score to beat, and what that takes.
    bar: u64,
    demand: Option<Demand>,
    /// Whether the guesses now being sifted are the ones that can win.
    winners: bool,
}

impl<'a> Ranking<'a> {
    /// The `room` best guesses, at least one. `winners` can be the secret, so they are seen first
    /// and take the ties; `others` may hold them again. Both are in order.
    pub fn best(
        scorer: &'a Scorer,
        secrets: &[Code],
        winners: &Guesses,
        others: &Guesses,
        room: usize,
    ) -> Vec<Code> {
        let mut ranking = Self {
            scorer,
            secrets: secrets.len(),
            replies: Reply::count(winners.rules().pegs()),
            room,
            best: Vec::new(),
            bar: u64::MAX,
            demand: Some(Demand { parts: 1, largest: secrets.len() }),
            winners: true,
        };
        sift(winners, secrets, &mut ranking);
        ranking.winners = false;
        sift(others, secrets, &mut ranking);
        ranking.best.into_iter().map(|(_, guess)| guess).collect()
    }
}

impl Judge for Ranking<'_> {
    fn demand(&self) -> Option<Demand> {
        self.demand
    }

    fn consider(&mut self, guess: Code, sizes: &Sizes) {
        let score = self.scorer.score(sizes);
        if score >= self.bar {
            return;
        }
        if !self.winners && (sizes.can_win() || sizes.largest() as usize == self.secrets) {
            return;
        }
        let rank = self.best.partition_point(|&(other, _)| other <= score);
        self.best.insert(rank, (score, guess));
        self.best.truncate(self.room);
        if self.best.len() == self.room {
            self.bar = self.best[self.room - 1].0;
            self.demand = self.scorer.demand(self.bar, self.secrets, self.replies);
        }
    }
}

/// Plays a scoring strategy through a whole game tree.
pub struct Heuristic {
    rules: Rules,
    scorer: Scorer,
    lists: GuessLists,
    nodes: AtomicU64,
}

/// From so many secrets up, a list of guesses made for the one position repays its making.
const MANY_SECRETS: usize = 400;

impl Heuristic {
    pub fn new(rules: Rules, scorer: Scorer) -> Self {
        Self { rules, scorer, lists: GuessLists::new(rules), nodes: AtomicU64::new(0) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The guess for `secrets`, which are all that `clues` allow, in order.
    pub fn choose(&self, clues: &[Clue], secrets: &[Code]) -> Code {
        if let Some(guess) = perfect_guess(self.rules, secrets) {
            return guess;
        }
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let palette = Palette::new(self.rules, clues, secrets);
        let mut winners = secrets.to_vec();
        let mut others = self.lists.for_palette(palette);
        if secrets.len() >= MANY_SECRETS {
            let symmetry = self.lists.symmetry(clues, palette);
            let mut codes = others.codes().to_vec();
            if !symmetry.is_trivial() {
                codes.retain(|&code| symmetry.is_lowest(code));
                others = Guesses::new(self.rules, codes.clone()).into();
            }
            winners.retain(|code| codes.binary_search(code).is_ok());
        }
        Ranking::best(&self.scorer, secrets, &Guesses::new(self.rules, winners), &others, 1)[0]
    }
}
