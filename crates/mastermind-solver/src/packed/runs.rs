//! *Ceilings* for the parts that a guess can make, which follow from the mixes of the secrets alone.
//!
//! A guess gets a chit for every peg only from the secrets of its own mix. So a *stranger*, a guess
//! whose mix no secret has, misses all those responses. To make more parts than a stranger can, a
//! guess must have one of the few mixes of the secrets themselves.

use mastermind_core::Move;

use super::code::{Code, Reply};

/// How many secrets give the guesses of a mix no chit, one chit, two, ...
pub type ByChits = [u32; Move::MAX_PEGS + 1];

/// For each reply to a guess: no next guess makes more parts than this of the secrets that give it.
pub type Ceilings = [u8; Reply::MAX_COUNT];

pub const fn ceiling_of_strangers(pegs: usize) -> usize {
    Reply::count(pegs - 1)
}

/// A set of secrets, as runs of one mix: the first secret of each run, and its length.
pub struct Runs {
    pegs: usize,
    runs: Vec<(Code, u32)>,
}

impl Runs {
    pub fn new(pegs: usize, secrets: &[Code]) -> Self {
        let mut runs = Vec::with_capacity(secrets.len());
        let chunks = secrets.chunk_by(|one, other| one.mix() == other.mix());
        runs.extend(chunks.map(|run| (run[0], run.len() as u32)));
        Self { pegs, runs }
    }

    pub fn by_chits(&self, guess: Code) -> ByChits {
        let mut by_chits = ByChits::default();
        self.runs.iter().for_each(|&(first, len)| by_chits[guess.shared(first)] += len);
        by_chits
    }

    /// A secret of each run, and the most parts that a guess of its mix could make. That is if the
    /// secrets that give equally many chits all differ in their black ones, as far as they can.
    pub fn own_mixes(&self) -> impl Iterator<Item = (Code, usize)> {
        self.runs.iter().map(|&(guess, _)| {
            let by_chits = self.by_chits(guess);
            let with_fewer = (1..).zip(&by_chits[..self.pegs]).map(|(kinds, &it)| it.min(kinds));
            // A lone white never occurs, but the win counts as two.
            let with_all = by_chits[self.pegs].min(self.pegs as u32) + 1;
            (guess, (with_all + with_fewer.sum::<u32>()) as usize)
        })
    }

    /// The ceilings for every guess of a mix, none higher than `known`. The secrets that give
    /// equally many chits are the same for all those guesses, and each part lies among them.
    pub fn ceilings_after(&self, guess: Code, known: usize) -> Ceilings {
        let (strangers, mut ceilings) = (ceiling_of_strangers(self.pegs), [known as u8; _]);
        for (chits, &count) in self.by_chits(guess).iter().enumerate() {
            // Of so few secrets, a ceiling would tell little more than their number does.
            if count as usize <= strangers {
                continue;
            }
            let mut alike = Self { pegs: self.pegs, runs: self.runs.clone() };
            alike.runs.retain(|&(first, _)| guess.shared(first) == chits);
            // The fold ends at the first mix that may reach `known`.
            let lower = alike.own_mixes().try_fold(strangers, |most, (_, ceiling)| {
                Some(most.max(ceiling)).filter(|&most| most < known)
            });
            ceilings[Reply::with_chits(chits)].fill(lower.unwrap_or(known) as u8);
        }
        ceilings
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::{Move, Rules};

    use super::*;
    use crate::packed::{Partition, Sizes};

    #[test]
    fn no_guess_makes_more_parts_than_a_ceiling_and_some_reach_it() {
        for (pegs, colors, opening) in [(3, 9, "RWG"), (4, 6, "RRWG"), (5, 4, "RRWWG")] {
            let rules = Rules::new(pegs, colors).unwrap();
            let mut all = Code::all_secrets(rules, 0..pegs);
            Code::sort_by_mix(&mut all);
            let parts_of = |guess: Code, secrets: &[Code]| {
                let sizes = Sizes::of(rules, guess, secrets);
                sizes.all().iter().filter(|&&size| size > 0).count() + usize::from(sizes.can_win())
            };
            let (known, mut reached) = (Reply::count(pegs), 0);
            let opening = opening.parse::<Move>().unwrap().into();
            for secrets in Partition::new(rules, opening, &all).parts() {
                for &guess in all.iter().step_by(61) {
                    let ceilings = Runs::new(pegs, secrets).ceilings_after(guess, known);
                    for part in Partition::new(rules, guess, secrets).parts() {
                        let ceiling = usize::from(ceilings[guess.reply(part[0]).0]);
                        let most = all.iter().map(|&next| parts_of(next, part)).max().unwrap();
                        assert!(most <= ceiling, "after {} in {rules:?}", guess.to_move());
                        reached += usize::from(most == ceiling && ceiling < known);
                    }
                }
            }
            assert!(reached > 0, "{rules:?}");
        }
    }
}
