//! Guesses that are bound to split the secrets alike, so that only the lowest needs a look.
//!
//! Three things make guesses alike. Colors that no guess has used can be swapped. Colors that no
//! secret has are all as good as a blank. And places can be swapped, along with colors, if that
//! leaves every earlier guess as it was.

use mastermind_core::{Move, Rules};

use crate::code::{Clue, Code};

/// Which colors are interchangeable: a bit for each color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette {
    /// In none of the secrets.
    dead: u16,
    /// In some secret, but in no guess yet.
    fresh: u16,
}

impl Palette {
    /// `secrets` must be all the codes that `clues` allow.
    pub fn new(rules: Rules, clues: &[Clue], secrets: &[Code]) -> Self {
        let alive = Code::colors_in(secrets.iter().copied());
        let used = Code::colors_in(clues.iter().map(|clue| clue.guess));
        Self { dead: ((1 << rules.colors()) - 1) & !alive, fresh: alive & !used }
    }

    /// Every code, lowest first, but for those that a swap of interchangeable colors makes lower.
    pub fn codes(self, rules: Rules) -> Vec<Code> {
        let mut codes = Vec::new();
        self.extend(rules, Code::default(), 0, 0, &mut codes);
        codes
    }

    fn extend(self, rules: Rules, start: Code, place: usize, taken: u16, codes: &mut Vec<Code>) {
        let plain = ((1 << rules.colors()) - 1) & !self.dead & !self.fresh;
        let spent = if rules.allows_repeats() { 0 } else { taken };
        let next_of_a_kind = lowest_bit(self.dead & !spent) | lowest_bit(self.fresh & !taken);
        let mut choices = (plain | taken | next_of_a_kind) & !spent;
        while choices != 0 {
            let code = start.with_peg(place, choices.trailing_zeros() as usize);
            if place + 1 == rules.pegs() {
                codes.push(code);
            } else {
                self.extend(rules, code, place + 1, taken | lowest_bit(choices), codes);
            }
            choices &= choices - 1;
        }
    }

    const fn is_dead(self, color: usize) -> bool {
        self.dead >> color & 1 == 1
    }
}

const fn lowest_bit(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}

/// A reordering of the places: for each place, the one that its peg comes from.
pub type Shuffle = [u8; Move::MAX_PEGS];

/// The shuffles worth trying, simplest first. Leaving some out costs only speed, so those that move
/// more than four pegs are left out: ten places have millions of them.
pub fn shuffles(pegs: usize) -> Vec<Shuffle> {
    let moved = |shuffle: &Shuffle| (0..).zip(shuffle).filter(|&(to, &from)| to != from).count();
    let mut shuffles = vec![std::array::from_fn(|place| place as u8)];
    for place in 1..pegs {
        for index in 0..shuffles.len() {
            for earlier in 0..place {
                let mut shuffle: Shuffle = shuffles[index];
                shuffle.swap(earlier, place);
                if moved(&shuffle) <= 4 {
                    shuffles.push(shuffle);
                }
            }
        }
    }
    shuffles.sort_by_key(moved);
    shuffles.split_off(1)
}

/// For each color, the color that it turns into, once that is settled.
type Recoloring = [Option<u8>; Rules::MAX_COLORS];

/// The ways to shuffle places and colors that map the secrets onto themselves.
pub struct Symmetry {
    rules: Rules,
    palette: Palette,
    maps: Vec<(Shuffle, Recoloring)>,
}

impl Symmetry {
    pub fn new(rules: Rules, shuffles: &[Shuffle], clues: &[Clue], palette: Palette) -> Self {
        let with_colors = |shuffle: &Shuffle| {
            Some((*shuffle, undoing_recoloring(&shuffle[..rules.pegs()], clues, palette)?))
        };
        Self { rules, palette, maps: shuffles.iter().filter_map(with_colors).collect() }
    }

    pub fn is_trivial(&self) -> bool {
        self.maps.is_empty()
    }

    /// Whether no symmetry turns `guess` into a lower code.
    pub fn is_lowest(&self, guess: Code) -> bool {
        !self.maps.iter().any(|(shuffle, colors)| self.lowers(guess, shuffle, *colors))
    }

    fn lowers(&self, guess: Code, shuffle: &Shuffle, mut colors: Recoloring) -> bool {
        let Palette { mut dead, mut fresh } = self.palette;
        for (place, &from) in shuffle[..self.rules.pegs()].iter().enumerate() {
            let color = guess.color_at(from.into());
            // A color that the clues leave open becomes the lowest of its kind that is still free.
            let image = *colors[color].get_or_insert_with(|| {
                let is_dead = self.palette.is_dead(color);
                let free = if is_dead { &mut dead } else { &mut fresh };
                let lowest = free.trailing_zeros() as u8;
                if !(is_dead && self.rules.allows_repeats()) {
                    *free &= *free - 1;
                }
                lowest
            });
            if usize::from(image) != guess.color_at(place) {
                return usize::from(image) < guess.color_at(place);
            }
        }
        false
    }
}

/// The recoloring that turns every guess back into itself after `shuffle`, if there is one.
fn undoing_recoloring(shuffle: &[u8], clues: &[Clue], palette: Palette) -> Option<Recoloring> {
    let mut colors = Recoloring::default();
    for clue in clues {
        for (place, &from) in shuffle.iter().enumerate() {
            let (color, image) = (clue.guess.color_at(from.into()), clue.guess.color_at(place));
            let fits = match (palette.is_dead(color), palette.is_dead(image)) {
                (false, false) => *colors[color].get_or_insert(image as u8) == image as u8,
                (one, other) => one == other,
            };
            if !fits {
                return None;
            }
        }
    }
    Some(colors)
}
