//! Guesses turned on their side: a column of bits for each fact about a code.
//!
//! A code of four pegs is spelled out in eight facts. Four say "this place has this color", and
//! four say "this color occurs a first (second, ...) time". Two codes have as many facts of the
//! first kind in common as they score black, and as many of the second as black and white together.

use mastermind_core::{Move, Rules};

use crate::code::Code;

/// The guesses in a block.
pub const LANES: usize = 512;

/// One bit for each guess of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Bits(pub [u64; LANES / 64]);

impl Bits {
    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }
}

/// The columns of the facts about one code. Entries past its last peg name column zero, which is
/// always empty.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub places: [u8; Move::MAX_PEGS],
    pub occurrences: [u8; Move::MAX_PEGS],
}

impl Facts {
    fn columns(rules: Rules) -> usize {
        1 + 2 * rules.pegs() * rules.colors()
    }

    #[inline]
    fn of(rules: Rules, code: Code) -> Self {
        let column = |row: usize, color: usize| (1 + row * rules.colors() + color) as u8;
        let mut facts = Self::default();
        let mut seen = Code::default();
        for place in 0..rules.pegs() {
            let color = code.color_at(place);
            facts.places[place] = column(place, color);
            facts.occurrences[place] = column(rules.pegs() + seen.count_of(color), color);
            seen = seen.with_peg(place, color);
        }
        facts
    }
}

/// Secrets, spelled out once for all blocks.
pub struct Secrets {
    pub pegs: usize,
    pub facts: Vec<Facts>,
}

impl Secrets {
    pub fn new(rules: Rules, codes: &[Code]) -> Self {
        Self { pegs: rules.pegs(), facts: codes.iter().map(|&c| Facts::of(rules, c)).collect() }
    }
}

/// A list of guesses, in blocks.
pub struct Guesses {
    rules: Rules,
    codes: Vec<Code>,
    columns: Vec<Bits>,
}

impl Guesses {
    pub fn new(rules: Rules, codes: Vec<Code>) -> Self {
        let width = Facts::columns(rules);
        let mut columns = vec![Bits::default(); codes.len().div_ceil(LANES) * width];
        for (codes, columns) in codes.chunks(LANES).zip(columns.chunks_mut(width)) {
            for (lane, &code) in codes.iter().enumerate() {
                let facts = Facts::of(rules, code);
                for place in 0..rules.pegs() {
                    columns[usize::from(facts.places[place])].set(lane);
                    columns[usize::from(facts.occurrences[place])].set(lane);
                }
            }
        }
        Self { rules, codes, columns }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let columns = self.columns.chunks(Facts::columns(self.rules));
        self.codes.chunks(LANES).zip(columns).map(|(codes, columns)| Block { codes, columns })
    }
}

/// Up to [`LANES`] guesses.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    codes: &'a [Code],
    pub columns: &'a [Bits],
}

impl Block<'_> {
    /// The guesses whose bits are set, with their lanes.
    pub fn select(self, Bits(mut words): Bits) -> impl Iterator<Item = (usize, Code)> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let lane = index * 64 + words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some((lane, *self.codes.get(lane)?))
        })
    }
}
