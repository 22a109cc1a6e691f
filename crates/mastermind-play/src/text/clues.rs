//! A clue, and what a guess has overlooked.

use game_dialogue::{sentence, wrapped};
use mastermind_solver::{Nudge, Oversight, Unknown};

use super::facts::facts;
use super::narrator::Narrator;
use super::terms::{numbered, terms};

pub const NO_CLUE_AFTER_THE_GAME: &str =
    "The game is over. Type review to see what you missed, or new.";

impl Narrator<'_> {
    pub fn nudge(self, nudge: &Nudge) -> String {
        wrapped(&match nudge {
            Nudge::Look(rows) => {
                let mut rows = rows.clone();
                rows.sort_unstable();
                format!(
                    "Look at {}. Type clue again to hear what follows.",
                    numbered("row", &rows, "and")
                )
            }
            Nudge::Step(step) => self.step(step),
            Nudge::Solved(secret) => {
                format!("Every place is known now: it must be {}.", self.notation.write(*secret))
            }
            Nudge::Test(..) if self.rows.is_empty() => format!(
                "Nothing is known yet. A first guess should test a few {}s at once.",
                terms(self.notation).color
            ),
            Nudge::Test(codes, unknown) => self.test(*codes, unknown),
        })
    }

    /// `Rows 1 and 2 had shown that there is no green.`
    pub fn oversight(self, oversight: &Oversight) -> String {
        let fact = facts(&[oversight.fact], None, self.notation);
        sentence(format!("{} had shown that {fact}", numbered("row", &oversight.rows, "and")))
    }

    fn test(self, codes: u64, unknown: &Unknown) -> String {
        let advice = match unknown {
            Unknown::Untried(colors) => {
                let them = if colors.len() == 1 { "it" } else { "some of them" };
                format!("No row has tried {} yet, so play {them}.", self.colors(colors, "or"))
            }
            Unknown::Counts(colors) => format!(
                "It is still open how often {} occur. Play some of them and leave out the others.",
                self.colors(colors, "and")
            ),
            Unknown::Order(places) => format!(
                "Only the order in {} is still open. Try an order that no row has ruled out.",
                numbered("place", places, "and")
            ),
        };
        format!("Nothing more follows simply, and {codes} codes are left. {advice}")
    }
}
