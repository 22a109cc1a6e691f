//! Counting and picking the codes that fit the clues, without looking at all ten billion.
//!
//! A code is a front half and a back half, and there are at most 100,000 of each. The black chits
//! of a code are those of its front plus those of its back. So a clue with two black chits pairs
//! the fronts that earn none with the backs that earn two, those that earn one with those that earn
//! one, and so on.
//!
//! The number of black and white chits together depends only on the *mix* of a code: its colors, in
//! any order. A half has at most 2,002 different mixes, so all the halves with one mix are counted
//! in one step.

mod mixes;

use mastermind_core::{Move, Rules};

use crate::packed::{Clue, Code};
use mixes::Mixes;

/// Half a code, and the number of its mix of colors.
#[derive(Clone, Copy)]
struct Half {
    mix: usize,
    code: Code,
}

/// Fronts and backs that go together: any of these fronts with any of these backs earns the right
/// black chits for every clue. Both lists are sorted by mix and then by code.
struct Group {
    fronts: Vec<Half>,
    backs: Vec<Half>,
}

/// The codes that fit some clues.
pub struct Census {
    mixes: Mixes,
    groups: Vec<Group>,
    /// For each group in turn, and each mix among its fronts: how many of its backs make a fitting
    /// code with a front of that mix.
    completions: Vec<u64>,
    count: u64,
}

impl Census {
    /// All secrets of the game.
    pub fn new(rules: Rules) -> Self {
        let middle = rules.pegs() / 2;
        let (fronts, front_mixes) = halves(Code::all_secrets(rules, 0..middle));
        let (backs, back_mixes) = halves(Code::all_secrets(rules, middle..rules.pegs()));
        Self::counted(Mixes::new(rules, front_mixes, back_mixes), vec![Group { fronts, backs }])
    }

    /// Those of the codes that also fit `clues`.
    pub fn fitting(&self, clues: &[Clue]) -> Self {
        let mixes = self.mixes.fitting(clues);
        // A half whose mix fits with no mix of the other half is dropped first, so that the clues
        // do not have to sort it into groups.
        let (live_fronts, live_backs) = mixes.live();
        let keep = |halves: &[Half], live: &[bool]| {
            halves.iter().copied().filter(|half| live[half.mix]).collect()
        };
        let live = self.groups.iter().map(|group| Group {
            fronts: keep(&group.fronts, &live_fronts),
            backs: keep(&group.backs, &live_backs),
        });
        let groups = clues.iter().fold(live.collect(), |groups: Vec<_>, &clue| {
            groups.iter().flat_map(|group| group.split(clue)).collect()
        });
        Self::counted(mixes, groups)
    }

    fn counted(mixes: Mixes, groups: Vec<Group>) -> Self {
        let (mut completions, mut count) = (Vec::new(), 0);
        for group in &groups {
            let backs: Vec<_> = runs(&group.backs).map(|run| (run[0].mix, run.len())).collect();
            for fronts in runs(&group.fronts) {
                let fits = mixes.backs_for(fronts[0].mix);
                let fitting =
                    backs.iter().map(|&(mix, len)| u64::from(fits[mix]) * len as u64).sum();
                completions.push(fitting);
                count += fitting * fronts.len() as u64;
            }
        }
        Self { mixes, groups, completions, count }
    }

    pub const fn count(&self) -> u64 {
        self.count
    }

    /// All the codes if there are at most `limit`, and otherwise so many, spread evenly and
    /// always with the lowest. They are in order.
    pub fn sample(&self, limit: usize) -> Vec<Code> {
        let picks = self.count.min(limit as u64);
        let mut codes = self.pick((0..picks).map(|index| {
            // The codes are numbered, and the numbers cut into equal stretches. One code is taken
            // from each stretch, at a scrambled offset, since a fixed offset could fall in with a
            // pattern in the codes.
            let (start, end) = (index * self.count / picks, (index + 1) * self.count / picks);
            start + (index.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 24) % (end - start)
        }));
        codes.sort_unstable();
        if let (Some(first), Some(lowest)) = (codes.first_mut(), self.lowest()) {
            *first = lowest;
        }
        codes
    }

    fn lowest(&self) -> Option<Code> {
        let fronts = self
            .groups
            .iter()
            .flat_map(|group| runs(&group.fronts).map(move |run| (run[0], group)));
        let completed = fronts.zip(&self.completions).filter(|&(_, &completions)| completions > 0);
        let ((front, group), _) = completed.min_by_key(|((front, _), _)| front.code)?;
        let backs = group.backs.iter().filter(|back| self.mixes.backs_for(front.mix)[back.mix]);
        backs.map(|back| front.code.join(back.code)).min()
    }

    /// The codes with these `ranks`, which must be in rising order. The rank of a code is its place
    /// in the order in which [`counted`](Self::counted) goes through them.
    fn pick(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let (mut ranks, mut completions) = (ranks.peekable(), self.completions.iter());
        let (mut codes, mut start) = (Vec::new(), 0);
        for group in &self.groups {
            let back_runs: Vec<_> = runs(&group.backs).collect();
            for (fronts, completions) in runs(&group.fronts).zip(&mut completions) {
                let end = start + completions * fronts.len() as u64;
                let fits = self.mixes.backs_for(fronts[0].mix);
                let mut back_runs = back_runs.iter().filter(|backs| fits[backs[0].mix]);
                while ranks.peek().is_some_and(|&rank| rank < end)
                    && let Some(backs) = back_runs.next()
                {
                    let pairs = (fronts.len() * backs.len()) as u64;
                    while let Some(rank) = ranks.next_if(|&rank| rank < start + pairs) {
                        let pair = (rank - start) as usize;
                        codes.push(
                            fronts[pair / backs.len()].code.join(backs[pair % backs.len()].code),
                        );
                    }
                    start += pairs;
                }
                start = end;
            }
        }
        codes
    }
}

impl Group {
    /// The groups that remain when the black chits of `clue` must be right too.
    fn split(&self, clue: Clue) -> impl Iterator<Item = Self> + use<> {
        let by_black = |halves: &[Half]| {
            let mut buckets: [Vec<Half>; Move::MAX_PEGS + 1] = Default::default();
            halves.iter().for_each(|&half| buckets[clue.guess.black(half.code)].push(half));
            buckets.into_iter().take(clue.black + 1)
        };
        by_black(&self.fronts)
            .zip(by_black(&self.backs).rev())
            .filter(|(fronts, backs)| !fronts.is_empty() && !backs.is_empty())
            .map(|(fronts, backs)| Self { fronts, backs })
    }
}

/// The halves, sorted by mix, and one code for each mix.
fn halves(mut codes: Vec<Code>) -> (Vec<Half>, Vec<Code>) {
    Code::sort_by_mix(&mut codes);
    let by_mix = || codes.chunk_by(|one, other| one.mix() == other.mix());
    let halves =
        by_mix().enumerate().flat_map(|(mix, run)| run.iter().map(move |&code| Half { mix, code }));
    (halves.collect(), by_mix().map(|run| run[0]).collect())
}

fn runs(halves: &[Half]) -> impl Iterator<Item = &[Half]> {
    halves.chunk_by(|one, other| one.mix == other.mix)
}
