//! All guesses of a game, grouped by their *mix*: their colors, in any order.
//!
//! Guesses of one mix get the same number of chits from a secret, and differ only in how many are
//! black. So the chits alone tell how well a whole mix can do at best. Most mixes are ruled out in
//! that way, and only the guesses of the others have to be scored.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use fearless_simd::{Level, Simd, dispatch};
use mastermind_core::{Move, Rules};
use rustc_hash::FxHashMap;

use super::circuit::{LANES, WORD, WORDS, at_least, highest, is_empty};
use super::columns::{Column, ColumnIndices, Guesses, Interchangeable, Words};
use super::parts::{count_parts, count_possible_parts};
use super::sizes::SizeCounters;
use crate::packed::{ByChits, Code, Reply, Runs, Sizes, ceiling_of_strangers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mix {
    number: usize,
    /// One of its guesses.
    pub sample: Code,
}

pub struct Mixes {
    /// One guess of each mix. The mixes with most guesses come first, since they tend to be best.
    samples: Guesses,
    words: Words,
    /// For each mix, the words that hold its guesses.
    places: Vec<Range<usize>>,
    /// The number of each mix, by its [key](Code::mix).
    numbers: FxHashMap<u64, usize>,
}

impl Mixes {
    pub fn new(rules: Rules) -> Self {
        let mut codes = Code::all_secrets(rules.with_any_secret(), 0..rules.pegs());
        Code::sort_by_mix(&mut codes);
        let mut mixes: Vec<_> = codes.chunk_by(|one, other| one.mix() == other.mix()).collect();
        mixes.sort_by_key(|codes| Reverse(codes.len()));
        let samples = Guesses::new(rules, mixes.iter().map(|codes| codes[0]).collect());
        let (words, places) = Words::new(rules, &mixes);
        let numbers = mixes.iter().map(|codes| codes[0].mix()).zip(0..).collect();
        Self { samples, words, places, numbers }
    }

    /// How many lanes the guesses of `mix` take in a list.
    pub fn lanes(&self, mix: Mix) -> usize {
        self.places[mix.number].len() * WORD
    }

    /// A list of all guesses of these mixes. Empty codes fill the gaps between two mixes.
    pub fn guesses(&self, mixes: impl Iterator<Item = Mix>) -> Guesses {
        let words: Vec<_> = mixes.flat_map(|mix| self.places[mix.number].clone()).collect();
        self.words.list(&words)
    }

    /// The most parts that any guess makes, a win counting as two, clamped to the range `wanted`.
    pub fn most_parts(
        &self,
        secrets: &[Code],
        colors: Interchangeable,
        wanted: RangeInclusive<usize>,
    ) -> usize {
        let (pegs, (least, enough)) = (self.pegs(), wanted.into_inner());
        let strangers = ceiling_of_strangers(pegs);
        // The mixes of the secrets are few, so they go first. Often no other has to be looked at.
        if enough > strangers {
            let wanted = least.max(strangers)..=enough;
            let most = dispatch!(Level::new(), simd => scan_own_mixes(simd, self, secrets, wanted));
            if most > strangers || least == strangers {
                return most;
            }
        }
        let wanted = least..=enough.min(strangers);
        dispatch!(Level::new(), simd => scan_mixes(simd, self, secrets, colors, wanted))
    }

    /// Shows `visit` each mix whose guesses might make so many `parts`.
    pub fn each_with(
        &self,
        parts: usize,
        secrets: &[Code],
        colors: Interchangeable,
        visit: &mut dyn FnMut(Mix, &ByChits),
    ) {
        dispatch!(Level::new(), simd => visit_mixes(simd, self, parts, secrets, colors, visit));
    }

    const fn pegs(&self) -> usize {
        self.samples.rules().pegs()
    }
}

/// Room for a block of the game of `$mixes`, on the stack: an allocation would take a good part of
/// the time, and so would clearing the room for ten pegs.
macro_rules! room {
    ($mixes:expr) => {
        if $mixes.pegs() <= 5 {
            &mut [Column::default(); most_columns(5)][..]
        } else {
            &mut [Column::default(); most_columns(Move::MAX_PEGS)][..]
        }
    };
}

const fn most_columns(pegs: usize) -> usize {
    1 + 2 * pegs * Rules::MAX_COLORS
}

/// The most parts that any guess in up to eight `words` makes, or `most` if that is more.
#[inline(always)]
fn scan_words<S: Simd>(
    simd: S,
    mixes: &Mixes,
    words: &[usize],
    secrets: &[ColumnIndices],
    room: &mut [Column],
    most: usize,
) -> usize {
    let block = mixes.words.gather(words, room);
    highest(simd, &count_parts(simd, block, secrets), most)
}

/// Scans the guesses that have the mix of a secret.
#[inline(always)]
fn scan_own_mixes<S: Simd>(
    simd: S,
    mixes: &Mixes,
    secrets: &[Code],
    wanted: RangeInclusive<usize>,
) -> usize {
    let (mut most, enough) = wanted.into_inner();
    let runs = Runs::new(mixes.pegs(), secrets);
    let promising = runs.own_mixes().filter(|&(_, ceiling)| ceiling > most);
    let words: Vec<_> =
        promising.flat_map(|(code, _)| mixes.places[mixes.numbers[&code.mix()]].clone()).collect();
    if words.is_empty() {
        return most;
    }
    let indices = ColumnIndices::of_all(simd, mixes.samples.rules(), secrets);
    let room = room!(mixes);
    for words in words.chunks(WORDS) {
        most = scan_words(simd, mixes, words, &indices, room, most);
        if most >= enough {
            return enough;
        }
    }
    most
}

#[inline(always)]
fn scan_mixes<S: Simd>(
    simd: S,
    mixes: &Mixes,
    secrets: &[Code],
    colors: Interchangeable,
    wanted: RangeInclusive<usize>,
) -> usize {
    let indices = ColumnIndices::of_all(simd, mixes.samples.rules(), secrets);
    let (mut most, enough) = wanted.into_inner();
    let room = room!(mixes);
    for (first, samples) in (0..).step_by(LANES).zip(mixes.samples.blocks()) {
        let possible = count_possible_parts(simd, samples, &indices);
        let mut untried = !samples.needless(simd, colors);
        let mut queue = Vec::with_capacity(4 * WORDS);
        // The mixes that might make most parts go first. Their guesses wait until they fill a block,
        // or until no further mix can join them.
        for ceiling in (most + 1..=enough).rev() {
            if ceiling <= most {
                break;
            }
            let lanes = untried & at_least(simd, &possible, ceiling);
            untried ^= lanes;
            for (lane, _) in samples.select(lanes) {
                queue.extend(mixes.places[first + lane].clone());
            }
            while most < ceiling && queue.len() >= if ceiling == most + 1 { 1 } else { WORDS } {
                let count = queue.len().min(WORDS);
                most = scan_words(simd, mixes, &queue[..count], &indices, room, most);
                queue.drain(..count);
            }
        }
        if most >= enough {
            return enough;
        }
    }
    most
}

#[inline(always)]
fn visit_mixes<S: Simd>(
    simd: S,
    mixes: &Mixes,
    parts: usize,
    secrets: &[Code],
    colors: Interchangeable,
    visit: &mut dyn FnMut(Mix, &ByChits),
) {
    let rules = mixes.samples.rules();
    let indices = ColumnIndices::of_all(simd, rules, secrets);
    let (mut counters, mut sizes) = (None, Sizes::empty(rules));
    for (first, samples) in (0..).step_by(LANES).zip(mixes.samples.blocks()) {
        let possible = count_possible_parts(simd, samples, &indices);
        let lanes = at_least(simd, &possible, parts) & !samples.needless(simd, colors);
        if is_empty(lanes) {
            continue;
        }
        let counters =
            counters.get_or_insert_with(|| SizeCounters::new(simd, rules, secrets.len()));
        counters.count(samples, &indices);
        counters.unpack();
        for (lane, sample) in samples.select(lanes) {
            counters.read(lane, &mut sizes);
            let mut by_chits = ByChits::default();
            for (chits, count) in by_chits[..=rules.pegs()].iter_mut().enumerate() {
                *count = sizes.all()[Reply::with_chits(chits)].iter().sum();
            }
            visit(Mix { number: first + lane, sample }, &by_chits);
        }
    }
}
