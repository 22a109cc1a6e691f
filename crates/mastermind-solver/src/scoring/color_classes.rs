//! Interchangeable colors. Guesses that differ only in such colors are equally good, so one of them
//! is enough to try.
//!
//! There are two kinds. *Fresh* colors, which no guess has used yet, can be swapped for each other.
//! *Dead* colors, which no remaining secret has, never earn a chit, so any one does as well as
//! another. A color that the secret may not begin with is never fresh: the rules have used it.

use mastermind_core::Rules;

use crate::packed::Code;
use crate::request::Pruning;
use crate::sieve::Interchangeable;

/// The colors of a position, sorted into three kinds. Each set has a bit for each color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let barred = rules.never_first().map_or(0, |peg| 1 << peg.index());
        let (used, alive) = (Code::colors_in(played) | barred, Code::colors_in(secrets));
        let all = (1 << rules.colors()) - 1;
        if !Pruning::ColorClasses.is_on() {
            return Self { dead: 0, fresh: 0, plain: all };
        }
        Self { dead: all & !alive, fresh: alive & !used, plain: alive & used }
    }

    pub const fn interchangeable(self) -> Interchangeable {
        Interchangeable { dead: self.dead, fresh: self.fresh }
    }

    pub const fn is_dead(self, color: usize) -> bool {
        self.dead >> color & 1 == 1
    }

    /// Counts a color as plain if no other is of its kind, since it has none to be swapped for. The
    /// [`codes`](Self::codes) stay the same.
    pub const fn without_lone_colors(self) -> Self {
        let dead = if self.dead.is_power_of_two() { 0 } else { self.dead };
        let fresh = if self.fresh.is_power_of_two() { 0 } else { self.fresh };
        Self { dead, fresh, plain: (self.dead | self.fresh | self.plain) & !(dead | fresh) }
    }

    /// Drops all dead colors but one, and renumbers the remaining colors in their order. Returns
    /// the classes under the new numbers, and the old number of each color. Hundreds of different
    /// classes become the same few in this way, and can then share a list of guesses.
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

    /// Whether the fresh colors first appear in `secret` in their own order, with none skipped. If
    /// so, no swap of fresh colors turns it into a lower code.
    pub fn is_lowest(self, rules: Rules, secret: Code) -> bool {
        let mut unused = self.fresh;
        (0..rules.pegs()).all(|place| {
            let color = unused & 1 << secret.color_at(place);
            let is_next = color == 0 || color == lowest_bit(unused);
            unused &= !color;
            is_next
        })
    }

    /// The guesses worth trying, lowest first: of the codes that differ only by interchangeable
    /// colors, the lowest.
    pub fn codes(self, rules: Rules) -> Vec<Code> {
        let mut codes = Vec::new();
        self.extend(rules, Code::default(), 0, 0, &mut codes);
        codes
    }

    /// Adds to `codes` those that begin with `start`, which fills the places before `place` and
    /// uses the colors `taken`.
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
