//! Renumbering places and colors, which changes no response and so no cost.

use std::array;

use mastermind_core::{Move, Peg, Rules};

use crate::packed::Code;
use crate::request::Pruning;

/// A new number for each place and each color.
#[derive(Clone, Copy)]
pub struct Relabeling {
    pegs: usize,
    places: [u8; Move::MAX_PEGS],
    colors: [u8; Rules::MAX_COLORS],
}

impl Relabeling {
    pub fn identity(rules: Rules) -> Self {
        Self { pegs: rules.pegs(), places: in_order(), colors: in_order() }
    }

    /// The relabeling that brings a set into its standard form. It sorts the places, and then the
    /// colors, by how often the `secrets` have each color in each place.
    ///
    /// Sets that differ only by their labels nearly always come out the same. Where a tie keeps two
    /// apart, both are searched: that costs time, and nothing else.
    ///
    /// If the secret may not begin with some color, that color and the first place keep their
    /// numbers while any secret has the color. So the rules still tell which symmetries a set has.
    pub fn normalizing(rules: Rules, secrets: &[Code]) -> Self {
        if !Pruning::Relabeling.is_on() {
            return Self::identity(rules);
        }
        let (pegs, colors) = (rules.pegs(), rules.colors());
        let mut counts = [[0_u32; Rules::MAX_COLORS]; Move::MAX_PEGS];
        for secret in secrets {
            for (place, counts) in counts[..pegs].iter_mut().enumerate() {
                counts[secret.color_at(place)] += 1;
            }
        }
        let mut totals = [0; Rules::MAX_COLORS];
        for counts in &counts[..pegs] {
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        }
        let barred = rules.never_first().map(Peg::index).filter(|&color| totals[color] > 0);
        let places = ranks(pegs, barred.and(Some(0)), |place| {
            let pairs = counts[place].iter().zip(totals);
            pairs.map(|(&count, total)| u64::from(count).pow(2) * u64::from(total + count)).sum()
        });
        let colors = ranks(colors, barred, |color| {
            let digit = |place: usize| u64::from(counts[place][color]) << (4 * places[place]);
            (u64::from(totals[color]) << 40) + (0..pegs).map(digit).sum::<u64>()
        });
        Self { pegs, places, colors }
    }

    pub fn apply(&self, code: Code) -> Code {
        let places = self.places[..self.pegs].iter().enumerate();
        places.fold(Code::default(), |image, (old, &new)| {
            image.with_peg(new.into(), self.colors[code.color_at(old)].into())
        })
    }

    /// The relabeling that undoes this one, and then applies `next`.
    pub fn undone_before(&self, next: &Self) -> Self {
        let mut both = *next;
        self.places
            .iter()
            .zip(next.places)
            .for_each(|(&new, image)| both.places[usize::from(new)] = image);
        self.colors
            .iter()
            .zip(next.colors)
            .for_each(|(&new, image)| both.colors[usize::from(new)] = image);
        both
    }
}

fn in_order<const N: usize>() -> [u8; N] {
    array::from_fn(|index| index as u8)
}

/// Ranks the first `count` places or colors by `key`, and returns the rank of each. The greatest
/// key gets rank 0, and ties keep their order. The `pinned` one gets its own number, which the
/// others pass over.
fn ranks<const N: usize>(
    count: usize,
    pinned: Option<usize>,
    key: impl Fn(usize) -> u64,
) -> [u8; N] {
    let key = |label| if label < count { key(label) } else { 0 };
    let keys: [_; N] = array::from_fn(|label| key(label) << 4 | (N - label) as u64);
    let ranks = keys.map(|key| keys.iter().filter(|&&other| other > key).count() as u8);
    let Some(pinned) = pinned else { return ranks };
    let (from, to) = (ranks[pinned], pinned as u8);
    ranks.map(|rank| {
        let among_others = rank - u8::from(rank > from);
        if rank == from { to } else { among_others + u8::from(among_others >= to) }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{codes, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_relabeling_keeps_every_reply_and_can_be_undone((rules, codes) in codes(2, 30)) {
            let labels = Relabeling::normalizing(rules, &codes);
            let next = Relabeling::normalizing(rules, &codes[..1]);
            for &code in &codes {
                let image = labels.apply(code);
                prop_assert!(rules.check_move(image.to_move()).is_ok());
                prop_assert_eq!(image.reply(labels.apply(codes[0])), code.reply(codes[0]));
                prop_assert_eq!(labels.undone_before(&next).apply(image), next.apply(code));
            }
        }
    }

    #[test]
    fn sets_that_differ_only_by_their_labels_become_equal() {
        let normal = |texts: [&str; 3]| {
            let codes = texts.map(|text| Code::from(text.parse::<Move>().unwrap()));
            codes.map(|code| Relabeling::normalizing(Rules::default(), &codes).apply(code))
        };
        assert_eq!(normal(["RRWG", "RWWB", "RRRR"]), normal(["WYKK", "GYYK", "KKKK"]));
    }
}
