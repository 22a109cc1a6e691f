//! The guesses worth trying in a position, laid out for the sieve and kept for the next like it.

use std::sync::{Arc, OnceLock};

use mastermind_core::Rules;

use crate::code::{Clue, Code};
use crate::sieve::Guesses;
use crate::symmetry::{self, Palette, Shuffle, Symmetry};

type Cache = std::sync::Mutex<rustc_hash::FxHashMap<Palette, Arc<OnceLock<Arc<Guesses>>>>>;

/// The lists of one game.
pub struct GuessLists {
    rules: Rules,
    shuffles: Vec<Shuffle>,
    by_palette: Cache,
}

impl GuessLists {
    pub fn new(rules: Rules) -> Self {
        Self { rules, shuffles: symmetry::shuffles(rules.pegs()), by_palette: Cache::default() }
    }

    pub fn symmetry(&self, clues: &[Clue], palette: Palette) -> Symmetry {
        Symmetry::new(self.rules, &self.shuffles, clues, palette)
    }

    /// One guess for each way to use the palette.
    pub fn for_palette(&self, palette: Palette) -> Arc<Guesses> {
        let slot = self.by_palette.lock().unwrap().entry(palette).or_default().clone();
        slot.get_or_init(|| Arc::new(Guesses::new(self.rules, palette.codes(self.rules)))).clone()
    }

    /// One guess of each class that the symmetries of the position leave.
    pub fn distinct(&self, clues: &[Clue], secrets: &[Code]) -> Vec<Code> {
        let palette = Palette::new(self.rules, clues, secrets);
        let symmetry = self.symmetry(clues, palette);
        let mut codes = palette.codes(self.rules);
        codes.retain(|&code| symmetry.is_lowest(code));
        codes
    }
}
