//! Reading a code: by symbols, by names, or as numbered pegs.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::str::FromStr;

use thiserror::Error;

use super::characters::{self, capital, is_same_word, lower_case};
use super::symbols::Notation;
use crate::{Move, MoveError, ParseError, Peg, Rules};

/// Names are not looked for past this many pegs, which is far more than any code has. So a long text
/// takes little time, however long the names of a palette are.
const MOST_NAMED_PEGS: usize = 10 * Move::MAX_PEGS;

/// Why a text is not a code of this game. The message names each peg as it was typed.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{cause}")]
pub struct CodeError {
    cause: String,
    remedy: Option<Remedy>,
}

impl CodeError {
    /// The change to the game that would allow the code, if there is one.
    pub const fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }
}

/// A change to a game that would allow a code which it refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// So many pegs.
    Pegs(usize),
    /// So many colors.
    Colors(usize),
    /// A palette of digits that starts at 0.
    DigitsFromZero,
    /// A palette that has the unknown color.
    Palette,
    /// Repeats allowed.
    Repeats,
}

/// Pegs, each with the text that stood for it.
type Reading = Vec<(Peg, String)>;

impl Notation {
    /// Reads a code of this game, in any letter case: `RRWK`, `r r w k`, `R,R,W,K`, `R-R-W-K`,
    /// `1R 2R 3W 4K`, `red red white black` or `1126`.
    ///
    /// # Errors
    /// If the text is no code, or the code does not fit the rules.
    pub fn read_code(&self, text: &str) -> Result<Move, CodeError> {
        let refuse = |cause, remedy| CodeError { cause, remedy };
        let reading = self.read_pegs(text).map_err(|error| match error {
            ParseError::NotAColor(word) => {
                refuse(format!("\"{word}\" is not a code"), Some(Remedy::Palette))
            }
            error => refuse(error.to_string(), None),
        })?;
        let pegs = pegs_of(&reading);
        let code = Move::new(&pegs).map_err(|_| self.wrong_length(pegs.len()))?;
        self.rules().check_move(code).map(|()| code).map_err(|error| match error {
            MoveError::Length { found, .. } => self.wrong_length(found),
            MoveError::Color(peg) => {
                let cause = format!("{} is not in this game", self.as_typed(peg, &reading));
                refuse(cause, Some(self.more_colors(&reading)))
            }
            MoveError::Repeated(peg) => refuse(
                format!("{} is repeated", self.as_typed(peg, &reading)),
                Some(Remedy::Repeats),
            ),
            _ => refuse(error.to_string(), None),
        })
    }

    /// A text may be read in several ways: `grey` is the name of one peg, but can also be the
    /// symbols of four. The readings differ in length, so the number of pegs in the game tells
    /// which is meant.
    fn read_pegs(&self, text: &str) -> Result<Reading, ParseError> {
        let words: Vec<_> = characters::words(text).collect();
        let plain = self.read_words(&words);
        let spelled: Result<Vec<_>, _> = words.iter().map(|word| self.read_symbols(word)).collect();
        let numbered = self.read_numbered(&words);

        let readings =
            [plain.clone().ok(), spelled.ok().map(|runs| runs.concat()), numbered.clone()];
        match readings.into_iter().flatten().find(|pegs| pegs.len() == self.rules().pegs()) {
            Some(reading) => Ok(reading),
            None => plain.or_else(|error| numbered.ok_or(error)),
        }
    }

    /// Reads each word as the name of a color, as one word of a longer name such as `light blue`,
    /// or else as a run of symbols.
    fn read_words(&self, mut words: &[&str]) -> Result<Reading, ParseError> {
        let mut reading = Vec::new();
        while let Some(word) = words.first() {
            let name = (reading.len() < MOST_NAMED_PEGS).then(|| self.longest_name(words));
            let (pegs, used) = match name.flatten() {
                Some((used, peg)) => (vec![(peg, words[..used].join(" "))], used),
                None => (self.read_symbols(word)?, 1),
            };
            reading.extend(pegs);
            words = &words[used..];
        }
        Ok(reading)
    }

    /// Finds the longest name of a color that `words` start with. Returns how many words it has,
    /// and its peg. Of two names that are the same in capitals, the one that is spelled as typed wins.
    fn longest_name(&self, words: &[&str]) -> Option<(usize, Peg)> {
        let starts_them = |peg| {
            let (mut used, mut is_as_typed) = (0, true);
            for part in characters::words(self.name(peg)?) {
                let word = words.get(used).filter(|word| is_same_word(word, part))?;
                is_as_typed &= lower_case(word) == part;
                used += 1;
            }
            Some((used, is_as_typed, peg))
        };
        Peg::ALL.into_iter().filter_map(starts_them).max().map(|(used, _, peg)| (used, peg))
    }

    /// A run of the colors' own symbols, or a run of their digits.
    fn read_symbols(&self, word: &str) -> Result<Reading, ParseError> {
        let run = |peg_of: &dyn Fn(char) -> Option<Peg>| -> Option<Reading> {
            word.chars().map(|c| Some((peg_of(c)?, capital(c).into()))).collect()
        };
        let reading = run(&|c| self.peg_of_symbol(c)).or_else(|| run(&|c| self.peg_of_digit(c)));
        reading.ok_or_else(|| match run(&|c| self.peg_of_symbol(c).or(self.peg_of_digit(c))) {
            Some(_) => ParseError::Mixed(word.into()),
            None => ParseError::NotAColor(word.into()),
        })
    }

    /// `1R 2R 3W 4K`: each peg after the number of its place, and every place once.
    fn read_numbered(&self, words: &[&str]) -> Option<Reading> {
        let mut places = vec![None; words.len().min(MOST_NAMED_PEGS)];
        for word in words {
            let (number, color) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
            let [peg] = self.read_words(&[color]).ok()?.try_into().ok()?;
            *places.get_mut(number.parse::<usize>().ok()?.checked_sub(1)?)? = Some(peg);
        }
        places.into_iter().collect()
    }

    fn wrong_length(&self, found: usize) -> CodeError {
        let noun = if self.is_digits() { "digit" } else { "peg" };
        let cause = format!("that is {found} {noun}{}", if found == 1 { "" } else { "s" });
        let is_possible = (1..=Move::MAX_PEGS).contains(&found);
        CodeError { cause, remedy: is_possible.then_some(Remedy::Pegs(found)) }
    }

    /// The text that was typed for `peg`, for an error message. A letter is followed by the name of
    /// its color, since K (black) and B (blue) are easily mixed up.
    fn as_typed(&self, peg: Peg, reading: &Reading) -> String {
        let typed = reading.iter().find(|(it, _)| *it == peg).map_or("", |(_, typed)| typed);
        let is_letter = typed.parse().is_ok_and(char::is_alphabetic);
        match self.name(peg).filter(|_| is_letter) {
            Some(name) => format!("{typed} ({name})"),
            None => typed.into(),
        }
    }

    fn more_colors(&self, reading: &Reading) -> Remedy {
        let is_from_zero =
            |typed: &str| typed.parse().is_ok_and(|n: usize| n < self.rules().colors());
        if reading.iter().all(|(_, typed)| is_from_zero(typed)) {
            return Remedy::DigitsFromZero;
        }
        Remedy::Colors(reading.iter().map(|(peg, _)| peg.index() + 1).fold(0, usize::max))
    }
}

fn pegs_of(reading: &Reading) -> Vec<Peg> {
    reading.iter().map(|&(peg, _)| peg).collect()
}

/// Reads the classic colors in every form of [`Notation::read_code`], at any length.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::new(&pegs_of(&Notation::new(Rules::default()).read_pegs(text)?))?)
    }
}

/// Reads a name, a letter or a digit, in any letter case.
impl FromStr for Peg {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        match Notation::new(Rules::default()).read_words(&[text]).as_deref() {
            Ok([(peg, _)]) => Ok(*peg),
            _ => Err(ParseError::NotAColor(text.into())),
        }
    }
}
