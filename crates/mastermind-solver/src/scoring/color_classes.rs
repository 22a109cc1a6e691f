//! Colors that are interchangeable, so that of guesses that differ only in them one is enough.
//!
//! Colors that no guess has used can be swapped for each other. Colors that no secret has are all
//! as good as a blank.

use mastermind_core::Rules;

use crate::packed::Code;
use crate::request::Pruning;

/// The colors of a position, sorted into three kinds. Each set has a bit for each color.
#[derive(Clone, Copy, Debug)]
pub struct ColorClasses {
    /// In none of the secrets.
    pub dead: u16,
    /// In some secret, but in no guess yet.
    pub fresh: u16,
    /// All the others.
    plain: u16,
}

impl ColorClasses {
    /// `secrets` must be all the codes that are left after `played`.
    pub fn new(rules: Rules, played: &[Code], secrets: &[Code]) -> Self {
        let (used, alive) = (Code::colors_in(played), Code::colors_in(secrets));
        let all = (1 << rules.colors()) - 1;
        if !Pruning::ColorClasses.is_on() {
            return Self { dead: 0, fresh: 0, plain: all };
        }
        Self { dead: all & !alive, fresh: alive & !used, plain: alive & used }
    }

    pub const fn is_dead(self, color: usize) -> bool {
        self.dead >> color & 1 == 1
    }

    /// A number of its own for each way to sort the colors: a one, and then the kind of each color in base three.
    pub fn index(self) -> usize {
        let colors = (self.dead | self.fresh | self.plain).trailing_ones();
        let kind = |color| usize::from((self.dead >> color & 1) + 2 * (self.fresh >> color & 1));
        (0..colors).fold(1, |index, color| 3 * index + kind(color))
    }

    pub const fn index_bound(rules: Rules) -> usize {
        2 * 3_usize.pow(rules.colors() as u32)
    }

    /// Strikes out the dead colors that no guess needs, and renumbers the rest in their order.
    /// Returns their classes, and their old numbers. Hundreds of cases shrink to the same few.
    pub fn squeeze(self, rules: Rules) -> (Self, Vec<usize>) {
        if !rules.allows_repeats() {
            // Here a guess may need several dead colors, so they stay, and count as plain ones.
            let classes = Self { dead: 0, plain: self.plain | self.dead, ..self };
            return (classes, (0..rules.colors()).collect());
        }
        let needed = self.plain | self.fresh | lowest_bit(self.dead);
        let kept: Vec<_> = (0..rules.colors()).filter(|color| needed >> color & 1 == 1).collect();
        let fresh = kept.iter().rev().fold(0, |fresh, color| 2 * fresh + (self.fresh >> color & 1));
        (Self { dead: 0, fresh, plain: ((1 << kept.len()) - 1) & !fresh }, kept)
    }

    /// Whether `secret` brings in the fresh colors in their order, so that no swap makes it lower.
    pub fn is_lowest(self, rules: Rules, secret: Code) -> bool {
        let mut unused = self.fresh;
        (0..rules.pegs()).all(|place| {
            let color = unused & 1 << secret.color_at(place);
            let is_next = color == 0 || color == lowest_bit(unused);
            unused &= !color;
            is_next
        })
    }

    /// Every code, lowest first, but for those that a swap of interchangeable colors makes lower.
    pub fn codes(self, rules: Rules) -> Vec<Code> {
        let mut codes = Vec::new();
        self.extend(rules, Code::default(), 0, 0, &mut codes);
        codes
    }

    /// Adds the codes that begin with `start`, which has the colors `taken` and ends at `place`.
    fn extend(self, rules: Rules, start: Code, place: usize, taken: u16, codes: &mut Vec<Code>) {
        let spent = if rules.allows_repeats() { 0 } else { taken };
        let next_of_a_kind = lowest_bit(self.dead & !spent) | lowest_bit(self.fresh & !taken);
        let mut choices = (self.plain | taken | next_of_a_kind) & !spent;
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
}

const fn lowest_bit(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}
