//! Codes as this game writes and reads them: in letters or in digits.

use game_console::{counted, sentence};
use mastermind_core::{Move, MoveError, ParseError, Peg, Rules, RulesError};

#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub rules: Rules,
    pub digits: bool,
}

impl Notation {
    pub fn symbol(self, peg: Peg) -> char {
        if self.digits { peg.digit() } else { peg.letter() }
    }

    pub fn write(self, code: Move) -> String {
        code.pegs().iter().map(|&peg| self.symbol(peg)).collect()
    }

    /// The code that was typed, or a line that says why it is none and what would be.
    pub fn read(self, typed: &str) -> Result<Move, String> {
        let cause = match typed.parse().map(|code| (code, self.rules.check_move(code))) {
            Ok((code, Ok(()))) => return Ok(code),
            Ok((_, Err(MoveError::Length { found, .. })))
            | Err(ParseError::Rules(RulesError::Pegs(found))) => {
                format!("that is {}", counted(found, self.peg_noun()))
            }
            Ok((_, Err(MoveError::Color(peg)))) => {
                format!("{} is not in this game", self.describe(peg))
            }
            Ok((_, Err(MoveError::Repeated(peg)))) => format!("{} is repeated", self.describe(peg)),
            Ok((_, Err(error))) => error.to_string(),
            Err(ParseError::NotAColor(word)) => format!("\"{word}\" is not a code"),
            Err(error) => error.to_string(),
        };
        Err(format!("{} {}", sentence(cause), self.instruction()))
    }

    /// `Type 4 of the colors RWGBYK, such as YRKG.`
    pub fn instruction(self) -> String {
        let symbols: String = self.rules.palette().iter().map(|&peg| self.symbol(peg)).collect();
        let (pegs, noun, example) = (self.rules.pegs(), self.color_noun(), self.example());
        let distinct = if self.rules.allows_repeats() { "" } else { ", each at most once" };
        format!("Type {pegs} of the {noun}s {symbols}{distinct}, such as {example}.")
    }

    /// A valid code, in an order that does not look like the list of colors.
    pub fn example(self) -> String {
        let shuffled = [4, 0, 9, 5, 7, 2, 8, 1, 6, 3].into_iter();
        let in_use = shuffled.filter_map(|index| self.rules.palette().get(index));
        in_use.cycle().take(self.rules.pegs()).map(|&peg| self.symbol(peg)).collect()
    }

    pub fn color_noun(self) -> &'static str {
        if self.digits { "digit" } else { "color" }
    }

    pub fn peg_noun(self) -> &'static str {
        if self.digits { "digit" } else { "peg" }
    }

    fn describe(self, peg: Peg) -> String {
        if self.digits { peg.digit().into() } else { format!("{peg} ({})", peg.name()) }
    }
}
