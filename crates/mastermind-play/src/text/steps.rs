//! The steps of a deduction, each in a sentence or two.

use game_dialogue::listed;
use mastermind_core::Move;
use mastermind_solver::{Fact, Misfit, Step, Way};

use super::facts::facts;
use super::narrator::Narrator;
use super::terms::numbered;

impl Narrator<'_> {
    pub fn step(self, step: &Step) -> String {
        let found = match step.way() {
            Way::AllChits | Way::Full(_) => {
                format!("the code has just these {}s, in some order", self.peg())
            }
            _ => self.found(step),
        };
        format!("{} So {found}.{}", self.reason(step), self.leftovers(step.leftovers()))
    }

    pub(super) fn leftovers(self, left: &[Fact]) -> String {
        match left {
            [] => String::new(),
            _ => format!(" With no other choice left, {}.", facts(left, None, self.notation)),
        }
    }

    /// From a supposition to the row that fails.
    pub(super) fn failure(self, links: &[Step], row: usize, misfit: Misfit) -> String {
        let links: String = links.iter().map(|link| self.link(link)).collect();
        format!("{links} {}", self.misfit(row, misfit))
    }

    pub(super) fn trial(self, supposed: Fact, codes: Option<&[Move]>, rows: &[usize]) -> String {
        let verb = if rows.len() == 1 { "rules" } else { "rule" };
        let rows = numbered("row", rows, "and");
        let failure = match codes {
            None => format!("Then no code fits {rows}, though it takes a search to see that."),
            Some([]) => "Then no code would fit what is known.".into(),
            Some(codes) => {
                let them = if codes.len() == 1 { "that" } else { "them" };
                let codes = listed(codes.iter().map(|&code| self.notation.write(code)), "or");
                format!("Then the code would be {codes}, but {rows} {verb} {them} out.")
            }
        };
        format!("{} {failure}", self.suppose(supposed))
    }

    pub(super) fn suppose(self, supposed: Fact) -> String {
        format!("Suppose that {}.", facts(&[supposed], None, self.notation))
    }

    fn link(self, link: &Step) -> String {
        let mut found = self.found(link);
        if !link.leftovers().is_empty() {
            found += &format!(", and so {}", facts(link.leftovers(), None, self.notation));
        }
        match link.rows() {
            [] => format!(" Then {found}."),
            rows => format!(" Then {} shows that {found}.", numbered("row", rows, "and")),
        }
    }

    fn misfit(self, index: usize, misfit: Misfit) -> String {
        let response = self.rows[index].response();
        let (black, white) = (response.black(), response.white());
        let (bound, would, got) = match misfit {
            Misfit::MoreBlacks(count) => ("at least", self.blacks(count), black),
            Misfit::FewerBlacks(count) => ("at most", self.blacks(count), black),
            Misfit::MoreChits(count) => ("at least", self.chits(count), black + white),
            Misfit::FewerChits(count) => ("at most", self.chits(count), black + white),
            Misfit::MoreWhites(count) => ("at least", self.whites(count), white),
        };
        let (row, peg) = (index + 1, self.peg());
        match misfit {
            Misfit::FewerBlacks(0) => format!(
                "Then every {peg} of row {row} is ruled out of its place, but the row has {}.",
                self.blacks(got)
            ),
            Misfit::FewerChits(0) => format!(
                "Then every {peg} of row {row} is ruled out of the code, but the row has {}.",
                self.chits(got)
            ),
            _ => format!("Then row {row} would have {bound} {would}, but it has {got}."),
        }
    }

    fn found(self, step: &Step) -> String {
        facts(step.facts(), Some(step.notes()), self.notation)
    }
}
