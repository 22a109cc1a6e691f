//! Interchangeable places. Guesses that are mirror images of each other are equally good, so one of
//! them is enough to try.
//!
//! Suppose that reordering the places and renaming the colors leaves every earlier guess as it was,
//! as swapping the first two places does with `RRWG`. Then it turns every remaining secret into
//! another remaining secret. So a guess and its image split the secrets into parts of the same
//! sizes and costs.
//!
//! If the secret may not begin with some color, that color and the first place must stay as they are
//! too, for as long as any secret has the color.

use std::sync::OnceLock;

use mastermind_core::{Move, Peg, Rules};

use super::color_classes::ColorClasses;
use crate::packed::Code;
use crate::request::Pruning;

/// A position with this many secrets or more gets a list of guesses of its own, without mirror
/// images. With fewer, making the list takes longer than it saves.
const MANY_SECRETS: usize = 250;

/// A reordering of the places: for each place, the one that its peg comes from.
type Shuffle = [u8; Move::MAX_PEGS];

/// The shuffles worth trying, simplest first. Leaving some out costs only speed, so those that move
/// more than four pegs are left out: ten places have millions of them.
fn shuffles(pegs: usize) -> Vec<Shuffle> {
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
    classes: ColorClasses,
    maps: Vec<(Shuffle, Recoloring)>,
}

impl Symmetry {
    pub fn new(rules: Rules, played: &[Code], classes: ColorClasses) -> Self {
        static SHUFFLES: [OnceLock<Vec<Shuffle>>; Move::MAX_PEGS] = [const { OnceLock::new() }; _];
        let shuffles = SHUFFLES[rules.pegs() - 1].get_or_init(|| shuffles(rules.pegs()));
        let shuffles = if Pruning::Symmetry.is_on() { &shuffles[..] } else { &[] };
        let barred = rules.never_first().map(Peg::index).filter(|&it| !classes.is_dead(it));
        let with_colors = |shuffle: &Shuffle| {
            Some((*shuffle, undoing_recoloring(&shuffle[..rules.pegs()], played, barred, classes)?))
        };
        Self { rules, classes, maps: shuffles.iter().filter_map(with_colors).collect() }
    }

    /// The symmetry of a position, if there is any and the position has enough `secrets` to be
    /// worth a list of guesses of its own.
    pub fn worth_a_list(
        rules: Rules,
        played: &[Code],
        classes: ColorClasses,
        secrets: usize,
    ) -> Option<Self> {
        let symmetry = (secrets >= MANY_SECRETS).then(|| Self::new(rules, played, classes));
        symmetry.filter(|symmetry| !symmetry.maps.is_empty())
    }

    /// The guesses worth trying, lowest first: of the codes that differ only by interchangeable
    /// colors or places, the lowest.
    pub fn codes(&self) -> Vec<Code> {
        let mut codes = self.classes.codes(self.rules);
        codes.retain(|&code| self.is_lowest(code));
        codes
    }

    /// Those of the `secrets` that are among [`codes`](Self::codes).
    pub fn codes_among(&self, secrets: &[Code]) -> Vec<Code> {
        let is_kept =
            |&code: &Code| self.classes.is_lowest(self.rules, code) && self.is_lowest(code);
        secrets.iter().copied().filter(is_kept).collect()
    }

    /// Whether no symmetry turns `guess` into a lower code.
    pub fn is_lowest(&self, guess: Code) -> bool {
        !self.maps.iter().any(|(shuffle, colors)| self.lowers(guess, shuffle, *colors))
    }

    fn lowers(&self, guess: Code, shuffle: &Shuffle, mut colors: Recoloring) -> bool {
        let ColorClasses { mut dead, mut fresh, .. } = self.classes;
        for (place, &from) in shuffle[..self.rules.pegs()].iter().enumerate() {
            let color = guess.color_at(from.into());
            // The earlier guesses do not settle what a fresh or dead color turns into. It becomes
            // the lowest color of its kind that is still free.
            let image = *colors[color].get_or_insert_with(|| {
                let is_dead = self.classes.is_dead(color);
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
fn undoing_recoloring(
    shuffle: &[u8],
    played: &[Code],
    barred: Option<usize>,
    classes: ColorClasses,
) -> Option<Recoloring> {
    let mut colors = Recoloring::default();
    if let Some(color) = barred {
        if shuffle[0] != 0 {
            return None;
        }
        colors[color] = Some(color as u8);
    }
    for guess in played {
        for (place, &from) in shuffle.iter().enumerate() {
            let (color, image) = (guess.color_at(from.into()), guess.color_at(place));
            let fits = match (classes.is_dead(color), classes.is_dead(image)) {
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
