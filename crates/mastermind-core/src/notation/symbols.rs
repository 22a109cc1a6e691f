//! What each peg of a game is called, and how a code is written.

use alloc::string::String;

use super::characters::{as_character, capital};
use super::palette::{Palette, PaletteError};
use crate::{Move, Peg, Rules, RulesError};

/// How one game is written and read: in the classic colors, in digits or in a [`Palette`].
///
/// ```
/// use mastermind_core::{Notation, Rules};
///
/// let palette = "red,orange,yellow,green,blue,pink".parse()?;
/// let notation = Notation::with_palette(Rules::default(), palette)?;
/// let code = notation.read_code("pink, pink, blue, orange")?;
/// assert_eq!(notation.write(code), "PPBO");
///
/// let row = notation.read_row("ppbo 1A2B", None)?.row();
/// assert_eq!((row.guess(), row.response()), (code, "1 2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    rules: Rules,
    palette: Option<Palette>,
    /// Whether a peg is written as [`Peg::digit`] instead of its own symbol.
    numbers_the_colors: bool,
}

impl Notation {
    /// The classic colors, written in their letters. Their digits are read too.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, palette: None, numbers_the_colors: false }
    }

    /// The colors of `palette`, written in its symbols.
    ///
    /// # Errors
    /// If the rules have another number of colors.
    pub fn with_palette(rules: Rules, palette: Palette) -> Result<Self, PaletteError> {
        if palette.colors() != rules.colors() {
            return Err(PaletteError::Mismatch { palette: palette.colors(), game: rules.colors() });
        }
        Ok(Self { palette: Some(palette), ..Self::new(rules) })
    }

    /// The same colors, written as the digits 1 to 9, then 0. A palette that has digits of its own
    /// keeps them.
    #[must_use]
    pub fn in_digits(self) -> Self {
        Self { numbers_the_colors: !self.has_own_digits(), ..self }
    }

    /// The same game, where the secret does not begin with the color that is written as 0.
    ///
    /// ```
    /// use mastermind_core::{Notation, Rules};
    ///
    /// let numbers = Notation::new(Rules::new(3, 10)?).in_digits().without_leading_zero()?;
    /// assert_eq!(numbers.rules().secret_count(), 900);
    /// assert!(numbers.rules().check_secret(numbers.read_code("042")?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no color is written as 0, or only one secret is left.
    pub fn without_leading_zero(self) -> Result<Self, RulesError> {
        let zero = self.rules.palette().iter().find(|&&peg| self.symbol(peg) == '0');
        Ok(Self { rules: self.rules.with_never_first(*zero.ok_or(RulesError::NoZero)?)?, ..self })
    }

    /// The game that is written.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The palette, unless the colors are the classic ones.
    pub const fn palette(&self) -> Option<&Palette> {
        self.palette.as_ref()
    }

    /// Whether every symbol is a digit. Such a game speaks of digits, bulls and cows.
    pub fn is_digits(&self) -> bool {
        self.rules.palette().iter().all(|&peg| self.symbol(peg).is_ascii_digit())
    }

    /// The character that `peg` is written as; `?` if the palette has no such color.
    pub fn symbol(&self, peg: Peg) -> char {
        if self.numbers_the_colors { peg.digit() } else { self.own_symbol(peg).unwrap_or('?') }
    }

    /// The name of `peg` in lower case, if it has one.
    pub fn name(&self, peg: Peg) -> Option<&str> {
        self.palette.as_ref().map_or(Some(peg.name()), |palette| palette.name(peg))
    }

    /// The symbols of a code. [`Self::read_code`] reads them back.
    pub fn write(&self, code: Move) -> String {
        code.pegs().iter().map(|&peg| self.symbol(peg)).collect()
    }

    /// The peg that has this symbol, or a name of this one character.
    pub(super) fn peg_of_symbol(&self, symbol: char) -> Option<Peg> {
        let symbol = Some(capital(symbol));
        let short_name = |peg| self.name(peg).and_then(as_character);
        Peg::ALL
            .into_iter()
            .find(|&peg| self.own_symbol(peg) == symbol || short_name(peg) == symbol)
    }

    pub(super) fn peg_of_digit(&self, digit: char) -> Option<Peg> {
        let pegs = match self.palette {
            None => &Peg::ALL,
            Some(_) if self.numbers_the_colors => self.rules.palette(),
            Some(_) => &[],
        };
        pegs.iter().copied().find(|peg| peg.digit() == digit)
    }

    pub(super) fn has_own_digits(&self) -> bool {
        self.palette.iter().flat_map(Palette::symbols).any(|symbol| symbol.is_ascii_digit())
    }

    fn own_symbol(&self, peg: Peg) -> Option<char> {
        self.palette.as_ref().map_or(Some(peg.letter()), |palette| palette.symbol(peg))
    }
}
