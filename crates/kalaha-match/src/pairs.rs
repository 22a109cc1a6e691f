//! The pairs of games that share an opening. A pair that repeats another tells nothing new.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::evidence::Results;
use crate::played::Played;
use crate::seat::as_south;

/// After so many repeats in a row, a match is taken to have nothing more to show.
const REPEATS_TO_GIVE_UP: u32 = 50;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pairs {
    /// Of the distinct pairs.
    pub results: Results,
    /// How often each pair was played, under a hash of its games.
    times_played: HashMap<[u64; 2], u32>,
    pub repeats: u32,
    repeats_in_a_row: u32,
    /// A game that waits for its second.
    waiting: Option<Half>,
}

/// One game of a pair.
#[derive(Clone, Copy, Debug)]
struct Half {
    number: u32,
    hash: u64,
    half_points: usize,
}

impl Pairs {
    /// Counts a game in which the first seat took 0 to 2 `half_points`.
    pub fn add(&mut self, played: &Played, half_points: usize) {
        let second = Half { number: played.number, hash: hash(played), half_points };
        match self.waiting.take() {
            _ if second.number % 2 == 1 => self.waiting = Some(second),
            Some(first) if first.number + 1 == second.number => self.add_pair(first, second),
            _ => {}
        }
    }

    fn add_pair(&mut self, first: Half, second: Half) {
        let key = [first.hash.min(second.hash), first.hash.max(second.hash)];
        let times = self.times_played.entry(key).or_default();
        *times += 1;
        if *times == 1 {
            self.results.0[first.half_points + second.half_points] += 1.0;
            self.repeats_in_a_row = 0;
        } else {
            self.repeats += 1;
            self.repeats_in_a_row += 1;
        }
    }

    pub fn distinct(&self) -> u32 {
        self.times_played.len() as u32
    }

    pub fn have_run_out(&self) -> bool {
        self.repeats_in_a_row >= REPEATS_TO_GIVE_UP
    }

    /// The results to expect after so many more `pairs`, if the new ones go like those so far.
    ///
    /// As in Good and Toulmin's count of unseen species, the pairs that came up once tell how often
    /// a new one comes, and those that came up twice how soon that will slow down.
    pub fn forecast(&self) -> impl Fn(f64) -> Results {
        let came_up = |times| self.times_played.values().filter(|&&it| it == times).count() as f64;
        let (once, twice) = (came_up(1), came_up(2));
        move |pairs| {
            if once == 0.0 {
                return self.results;
            }
            let further = pairs / f64::from(self.distinct() + self.repeats);
            let new = further * once * once / (once + further * twice);
            self.results.times(1.0 + new / self.results.pairs())
        }
    }
}

/// A game as its players see it, to whom South and North are all one: the position after the
/// opening, which seat moves first in it, and their moves.
fn hash(played: &Played) -> u64 {
    let (start, mut hasher) = (played.opening().game(), DefaultHasher::new());
    (as_south(start), start.active_player() == played.sides()[0]).hash(&mut hasher);
    played.own_moves().iter().for_each(|it| it.house().hash(&mut hasher));
    hasher.finish()
}
