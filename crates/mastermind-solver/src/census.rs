//! Counting and picking the codes that fit the clues, without looking at all ten billion.
//!
//! A code is a front half and a back half, and there are at most 100,000 of each. Black chits add
//! up over the halves, so each clue pairs the fronts that score so many with the backs that score
//! the rest. Black and white together depend only on the mix of colors, of which a half has at most
//! 2,002, so halves with the same mix are counted in one step.

use mastermind_core::{Move, Rules};
use rustc_hash::FxHashMap;

use crate::code::{Clue, Code};

/// Half a code, and the number of its mix of colors.
#[derive(Clone, Copy)]
struct Half {
    mix: usize,
    code: Code,
}

/// Halves of which any front with any back has the right black chits for every clue. Both are
/// sorted by mix and then by code.
struct Group {
    fronts: Vec<Half>,
    backs: Vec<Half>,
}

/// The codes that fit some clues.
pub struct Census {
    groups: Vec<Group>,
    /// For a front's mix and a back's mix, whether together they fit every clue.
    fits: Vec<Vec<bool>>,
    /// For each run of fronts with one mix, in order, how many backs complete them.
    completions: Vec<u64>,
    count: u64,
}

impl Census {
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let middle = rules.pegs() / 2;
        let (mut fronts, front_mixes) = halves(Code::all(rules, 0..middle));
        let (mut backs, back_mixes) = halves(Code::all(rules, middle..rules.pegs()));
        let fit = |code: Code| {
            (rules.allows_repeats() || !code.has_repeats())
                && clues.iter().all(|clue| clue.guess.shared(code) == clue.shared)
        };
        let fits: Vec<Vec<bool>> = front_mixes
            .iter()
            .map(|front| back_mixes.iter().map(|&back| fit(front.join(back))).collect())
            .collect();

        // A half whose mix fits with no other is dropped before the clues sort it again and again.
        let live_fronts: Vec<_> = fits.iter().map(|row| row.contains(&true)).collect();
        let mut live_backs = vec![false; back_mixes.len()];
        for row in &fits {
            live_backs.iter_mut().zip(row).for_each(|(live, fits)| *live |= fits);
        }
        fronts.retain(|front| live_fronts[front.mix]);
        backs.retain(|back| live_backs[back.mix]);

        let groups = clues.iter().fold(vec![Group { fronts, backs }], |groups, &clue| {
            groups.iter().flat_map(|group| group.split(clue)).collect()
        });
        let (mut completions, mut count) = (Vec::new(), 0);
        for group in &groups {
            let backs: Vec<_> = runs(&group.backs).map(|run| (run[0].mix, run.len())).collect();
            for fronts in runs(&group.fronts) {
                let fits = &fits[fronts[0].mix];
                let fitting = backs.iter().map(|&(mix, len)| u64::from(fits[mix]) * len as u64);
                let fitting: u64 = fitting.sum();
                completions.push(fitting);
                count += fitting * fronts.len() as u64;
            }
        }
        Self { groups, fits, completions, count }
    }

    pub const fn count(&self) -> u64 {
        self.count
    }

    /// All the codes if there are at most `limit`, and otherwise about so many, spread evenly and
    /// always with the lowest. They are in order.
    pub fn sample(&self, limit: usize) -> Vec<Code> {
        let picks = self.count.min(limit as u64);
        let mut codes = self.pick((0..picks).map(|index| {
            // One code from each stretch of ranks, at a scrambled offset: a fixed step could fall
            // in with a pattern of the codes.
            let (start, end) = (index * self.count / picks, (index + 1) * self.count / picks);
            start + (index.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 24) % (end - start)
        }));
        codes.sort_unstable();
        if let (Some(first), Some(lowest)) = (codes.first_mut(), self.lowest()) {
            *first = lowest;
        }
        codes
    }

    /// Each run of fronts that some back completes, with how many do, and all backs of its group.
    fn live_runs(&self) -> impl Iterator<Item = (&[Half], u64, &[Half])> {
        let all = self.groups.iter().flat_map(|g| runs(&g.fronts).map(|run| (run, &g.backs[..])));
        let counted = all.zip(&self.completions).map(|((run, backs), &count)| (run, count, backs));
        counted.filter(|&(_, count, _)| count > 0)
    }

    fn lowest(&self) -> Option<Code> {
        let (fronts, _, backs) = self.live_runs().min_by_key(|(fronts, ..)| fronts[0].code)?;
        let fitting = backs.iter().filter(|back| self.fits[fronts[0].mix][back.mix]);
        fitting.map(|back| fronts[0].code.join(back.code)).min()
    }

    /// The codes with these ranks, which rise, in the order in which they were counted.
    fn pick(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let mut ranks = ranks.peekable();
        let (mut codes, mut start) = (Vec::new(), 0);
        let mut back_runs: Vec<&[Half]> = Vec::new();
        for (fronts, completions, backs) in self.live_runs() {
            let end = start + completions * fronts.len() as u64;
            if ranks.peek().is_some_and(|&rank| rank < end) {
                if back_runs.first().is_none_or(|run| run.as_ptr() != backs.as_ptr()) {
                    back_runs = runs(backs).collect();
                }
                for run in back_runs.iter().filter(|run| self.fits[fronts[0].mix][run[0].mix]) {
                    let pairs = (fronts.len() * run.len()) as u64;
                    while let Some(rank) = ranks.next_if(|&rank| rank < start + pairs) {
                        let pair = (rank - start) as usize;
                        codes.push(fronts[pair / run.len()].code.join(run[pair % run.len()].code));
                    }
                    start += pairs;
                }
            }
            start = end;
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
fn halves(codes: Vec<Code>) -> (Vec<Half>, Vec<Code>) {
    let mut by_mix = FxHashMap::<u64, Vec<Code>>::default();
    codes.into_iter().for_each(|code| by_mix.entry(code.mix()).or_default().push(code));
    let mut mixes: Vec<_> = by_mix.into_values().collect();
    mixes.sort_unstable_by_key(|codes| codes[0]);
    let numbered = mixes.iter().enumerate();
    let halves =
        numbered.flat_map(|(mix, codes)| codes.iter().map(move |&code| Half { mix, code }));
    (halves.collect(), mixes.iter().map(|codes| codes[0]).collect())
}

fn runs(halves: &[Half]) -> impl Iterator<Item = &[Half]> {
    halves.chunk_by(|one, other| one.mix == other.mix)
}
