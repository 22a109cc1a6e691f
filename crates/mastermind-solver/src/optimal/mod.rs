//! The strategy with the least total of guesses, by branch and bound.

mod memo;

use std::sync::atomic::{AtomicU64, Ordering};

use mastermind_core::{Move, Rules};

use crate::code::{Clue, Code, Reply};
use crate::guess_lists::GuessLists;
use crate::partition::{Partition, Sizes, perfect_guess};
use crate::score::Scorer;
use crate::sieve::{Demand, Judge, sift};
use crate::symmetry::Palette;
use crate::{Control, SolveError};
use memo::Memo;

/// The most colors that [`Strategy::Optimal`](crate::Strategy::Optimal) takes with one peg, with
/// two, and so on.
pub const MAX_OPTIMAL_COLORS: [usize; Move::MAX_PEGS] = [10, 10, 10, 7, 4, 3, 2, 2, 2, 2];

/// The same for games without repeats. Zero means that no game with so many pegs is taken.
pub const MAX_OPTIMAL_COLORS_NO_REPEATS: [usize; Move::MAX_PEGS] =
    [10, 10, 10, 10, 6, 0, 0, 0, 0, 0];

pub fn check_limits(rules: Rules) -> Result<(), SolveError> {
    let (pegs, colors) = (rules.pegs(), rules.colors());
    let limit = if rules.allows_repeats() {
        MAX_OPTIMAL_COLORS[pegs - 1]
    } else {
        MAX_OPTIMAL_COLORS_NO_REPEATS[pegs - 1]
    };
    if colors <= limit {
        Ok(())
    } else {
        Err(SolveError::TooLargeForOptimal { pegs, colors, limit })
    }
}

const IMPOSSIBLE: u32 = 1 << 24;

#[derive(Clone, Copy, Debug)]
struct Verdict {
    cost: u32,
    guess: Option<Code>,
}

pub struct Search<'a> {
    rules: Rules,
    guesses: Option<usize>,
    control: Control<'a>,
    lists: GuessLists,
    memo: Memo,
    floors: Vec<u32>,
    order: Scorer,
    nodes: AtomicU64,
}

struct Trials<'a> {
    search: &'a Search<'a>,
    secrets: usize,
    limit: u32,
    floor: u32,
    list: Vec<(u32, u64, Code)>,
}

impl Judge for Trials<'_> {
    fn demand(&self) -> Option<Demand> {
        let bar = self.limit.max(self.floor) as usize;
        let parts = (3 * self.secrets).saturating_sub(bar).max(2);
        Some(Demand { parts, largest: self.secrets - 1 })
    }

    fn consider(&mut self, guess: Code, sizes: &Sizes) {
        let floors = sizes.open().iter().map(|&size| self.search.floors[size as usize]);
        let bound = self.secrets as u32 + floors.sum::<u32>();
        if bound < self.limit {
            self.list.push((bound, self.search.order.score(sizes), guess));
        } else {
            self.floor = self.floor.min(bound);
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, guesses: Option<usize>, control: Control<'a>) -> Self {
        let count = rules.code_count() as usize;
        let branches = (Reply::count(rules.pegs()) - 2).max(1);
        let mut floors = vec![0];
        let (mut depth, mut room, mut left) = (1, 1usize, 1);
        for size in 0..count {
            floors.push(floors[size] + depth);
            left -= 1;
            if left == 0 {
                (depth, room) = (depth + 1, room.saturating_mul(branches));
                left = room;
            }
        }
        let (lists, order) = (GuessLists::new(rules), Scorer::entropy(count));
        Self {
            rules,
            guesses,
            control,
            lists,
            memo: Memo::default(),
            floors,
            order,
            nodes: 0.into(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    pub fn best_opening(&self, opening: Option<Code>) -> Result<(Code, u64), SolveError> {
        let secrets = Code::all(self.rules, 0..self.rules.pegs());
        let verdict = match opening {
            _ if self.guesses == Some(0) => Verdict { cost: IMPOSSIBLE, guess: None },
            Some(guess) => {
                let cost = self.try_guess(&mut Vec::new(), &secrets, guess, IMPOSSIBLE)?;
                Verdict { cost, guess: (cost < IMPOSSIBLE).then_some(guess) }
            }
            None => self.solve(&mut Vec::new(), &secrets, IMPOSSIBLE)?,
        };
        self.control.report(1, 1);
        let guess = verdict.guess.ok_or(SolveError::NothingFits(self.guesses.unwrap_or(0)))?;
        Ok((guess, verdict.cost.into()))
    }

    pub fn choose(&self, clues: &[Clue], secrets: &[Code]) -> Result<Code, SolveError> {
        self.solve(&mut clues.to_vec(), secrets, IMPOSSIBLE)?.guess.ok_or(SolveError::Unverified)
    }

    fn solve(
        &self,
        clues: &mut Vec<Clue>,
        secrets: &[Code],
        limit: u32,
    ) -> Result<Verdict, SolveError> {
        let n = secrets.len();
        let left = self.guesses.map_or(n, |guesses| (guesses - clues.len()).min(n));
        if left < n.min(2) {
            return Ok(Verdict { cost: IMPOSSIBLE, guess: None });
        }
        if let Some(guess) = perfect_guess(self.rules, secrets) {
            return Ok(Verdict { cost: 2 * n as u32 - 1, guess: Some(guess) });
        }
        let key = memo::key(self.rules, secrets, left);
        if let Some(known) = self.memo.get(&key)
            && (known.guess.is_some() || known.cost >= limit)
        {
            return Ok(known);
        }
        self.control.check_stop()?;
        self.nodes.fetch_add(1, Ordering::Relaxed);
        let palette = Palette::new(self.rules, clues, secrets);
        let mut trials =
            Trials { search: self, secrets: n, limit, floor: IMPOSSIBLE, list: Vec::new() };
        sift(&self.lists.for_palette(palette), secrets, &mut trials);
        let mut verdict = Verdict { cost: trials.floor, guess: None };
        if !trials.list.is_empty() {
            let symmetry = self.lists.symmetry(clues, palette);
            trials.list.sort_unstable_by_key(|&(bound, order, guess)| (order, bound, guess));
            let mut limit = limit;
            for (bound, _, guess) in trials.list {
                if bound >= limit || !symmetry.is_lowest(guess) {
                    continue;
                }
                let cost = self.try_guess(clues, secrets, guess, limit)?;
                if cost < limit {
                    limit = cost;
                    verdict = Verdict { cost, guess: Some(guess) };
                }
                verdict.cost = verdict.cost.min(cost);
            }
        }
        self.memo.put(key, verdict);
        Ok(verdict)
    }

    fn try_guess(
        &self,
        clues: &mut Vec<Clue>,
        secrets: &[Code],
        guess: Code,
        limit: u32,
    ) -> Result<u32, SolveError> {
        let partition = Partition::new(self.rules, guess, secrets);
        let mut parts: Vec<_> =
            partition.parts().map(|part| (part, self.floors[part.len()])).collect();
        if parts.iter().any(|(part, _)| part.len() == secrets.len()) && !clues.is_empty() {
            return Ok(IMPOSSIBLE);
        }
        parts.sort_by_key(|(part, _)| std::cmp::Reverse(part.len()));
        let mut total = secrets.len() as u32 + parts.iter().map(|part| part.1).sum::<u32>();
        for deep in [false, true] {
            for (part, floor) in &mut parts {
                if total >= limit {
                    return Ok(total);
                }
                clues.push(Clue::between(guess, part[0]));
                let verdict =
                    self.solve(clues, part, if deep { limit - (total - *floor) } else { 0 })?;
                clues.pop();
                total += verdict.cost.max(*floor) - *floor;
                *floor = verdict.cost.max(*floor);
            }
        }
        Ok(total)
    }
}
