//! Somebody's own colors, with their names and symbols.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use thiserror::Error;

use super::characters::{
    BRACKETS, COMMAS, SIGNS, as_character, capital, is_hidden, is_separator, is_symbol, lower_case,
    words,
};
use crate::{Peg, RulesError, limits};

/// The colors of a set of pegs that differs from the classic one, in order. The first stands for
/// the first peg of [`Peg::ALL`], the second for the second, and so on.
///
/// It is written as names between commas, or as a run of symbols such as `012345`. The ten
/// classic colors keep their letters. Any other name takes the first of its letters that is still
/// free, or the one given as in `pink=I`. Names and symbols may be in any script, but a name takes
/// a letter from A to Z if it has one that is free.
///
/// ```
/// use mastermind_core::Palette;
///
/// let palette: Palette = "red, pink, purple, light blue".parse()?;
/// assert_eq!(palette.to_string(), "red=R,pink=I,purple=P,light blue=L");
/// assert_eq!("abcdef".parse::<Palette>()?.to_string(), "ABCDEF");
/// assert_eq!("Écru; синий; 红=A".parse::<Palette>()?.to_string(), "écru=C,синий=С,红=A");
/// # Ok::<(), mastermind_core::PaletteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    colors: Vec<Color>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Color {
    /// In lower case, with one space between words.
    name: Option<String>,
    symbol: char,
}

/// Why a text is not a [`Palette`], or a palette does not fit a game.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaletteError {
    /// There are too few or too many colors.
    #[error(transparent)]
    Size(#[from] RulesError),
    /// A name is empty, or is not made of words.
    #[error("{0:?} is not a name; write words between commas, such as red,pink,light blue")]
    NotAName(String),
    /// A symbol is not one letter, digit or harmless sign.
    #[error(
        "{0:?} is not a symbol; take a letter, a digit or one of {SIGNS}, or put commas between names"
    )]
    NotASymbol(String),
    /// Two colors have this name.
    #[error("{0} is there twice")]
    NameTwice(String),
    /// Two colors have this symbol.
    #[error("{0} would stand for two colors; give each its own symbol, as in pink=I")]
    SymbolTwice(char),
    /// Every letter of this name is taken.
    #[error("no letter of {0} is free; give it a symbol, as in {0}=Z")]
    NoFreeLetter(String),
    /// The game has another number of colors.
    #[error("the palette has {palette} colors, and the game {game}")]
    Mismatch {
        /// The colors in the palette.
        palette: usize,
        /// The colors in the rules.
        game: usize,
    },
    /// A character cannot be seen, or would make a terminal act or reorder the text.
    #[error("it holds the control character U+{:04X}", u32::from(*.0))]
    Hidden(char),
}

impl Palette {
    /// The number of colors.
    pub const fn colors(&self) -> usize {
        self.colors.len()
    }

    pub(super) fn symbol(&self, peg: Peg) -> Option<char> {
        Some(self.colors.get(peg.index())?.symbol)
    }

    pub(super) fn name(&self, peg: Peg) -> Option<&str> {
        self.colors.get(peg.index())?.name.as_deref()
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        self.colors.iter().map(|color| color.symbol)
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_names = self.colors.iter().any(|color| color.name.is_some());
        let entry = |Color { name, symbol }: &Color| match name {
            Some(name) => alloc::format!("{name}={symbol}"),
            None => String::from(*symbol),
        };
        let entries: Vec<_> = self.colors.iter().map(entry).collect();
        f.pad(&entries.join(if has_names { "," } else { "" }))
    }
}

impl FromStr for Palette {
    type Err = PaletteError;

    fn from_str(text: &str) -> Result<Self, PaletteError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(hidden) = text.chars().find(|&c| is_hidden(c) && !c.is_whitespace()) {
            return Err(PaletteError::Hidden(hidden));
        }
        // The entries are read before they are counted: `red-blue-green` is not 14 colors.
        let entries: Vec<_> = split(text).into_iter().map(Entry::read).collect::<Result<_, _>>()?;
        if !(limits::MIN_COLORS..=limits::MAX_COLORS).contains(&entries.len()) {
            return Err(RulesError::Colors(entries.len()).into());
        }

        // Symbols that are given come first, so that no earlier name takes them.
        let mut taken: Vec<_> = entries.iter().flat_map(Entry::given_characters).collect();
        let mut colors: Vec<Color> = Vec::new();
        for entry in entries {
            let color = entry.into_color(&taken)?;
            colors.iter().try_for_each(|earlier| color.check_apart_from(earlier))?;
            taken.push(color.symbol);
            colors.push(color);
        }
        Ok(Self { colors: as_classic_colors(&colors).unwrap_or(colors) })
    }
}

impl Color {
    /// The characters that stand for this color in a code: its symbol, and a name as short as that.
    fn characters(&self) -> Vec<char> {
        self.name.as_deref().and_then(as_character).into_iter().chain([self.symbol]).collect()
    }

    fn check_apart_from(&self, other: &Self) -> Result<(), PaletteError> {
        if let (Some(name), Some(other_name)) = (&self.name, &other.name)
            && words(name).eq(words(other_name))
        {
            return Err(PaletteError::NameTwice(name.clone()));
        }
        let shared = self.characters().into_iter().find(|it| other.characters().contains(it));
        shared.map_or(Ok(()), |character| Err(PaletteError::SymbolTwice(character)))
    }
}

/// One color as it was written.
enum Entry {
    Complete(Color),
    NameAlone(String),
}

impl Entry {
    fn read(text: &str) -> Result<Self, PaletteError> {
        let complete = |name, symbol| Ok(Self::Complete(Color { name, symbol }));
        if text.chars().count() == 1 {
            return complete(None, read_symbol(text)?);
        }
        if let Some((name, symbol)) = text.split_once('=') {
            return complete(Some(read_name(name)?), read_symbol(unwrapped(symbol))?);
        }
        let name = read_name(text)?;
        match Peg::ALL.into_iter().find(|peg| peg.name() == name) {
            Some(classic) => complete(Some(name), classic.letter()),
            None => Ok(Self::NameAlone(name)),
        }
    }

    fn given_characters(&self) -> Vec<char> {
        match self {
            Self::Complete(color) => color.characters(),
            Self::NameAlone(_) => Vec::new(),
        }
    }

    fn into_color(self, taken: &[char]) -> Result<Color, PaletteError> {
        let name = match self {
            Self::Complete(color) => return Ok(color),
            Self::NameAlone(name) => name,
        };
        let ascii = name.chars().filter(char::is_ascii_alphanumeric);
        let others = name.chars().filter(|&c| !c.is_ascii() && is_symbol(c));
        match ascii.chain(others).map(capital).find(|letter| !taken.contains(letter)) {
            Some(symbol) => Ok(Color { name: Some(name), symbol }),
            None => Err(PaletteError::NoFreeLetter(name)),
        }
    }
}

/// Splits a palette into its entries: at commas or the like if it has any, or else at white space,
/// or else into single characters.
fn split(text: &str) -> Vec<&str> {
    let (text, is_comma) = (unwrapped(text), |c| COMMAS.contains(c));
    if text.contains(is_comma) {
        text.split_terminator(is_comma).map(unwrapped).collect()
    } else if text.contains(char::is_whitespace) {
        text.split_whitespace().map(unwrapped).collect()
    } else {
        text.split_inclusive(|_| true).collect()
    }
}

/// The text without the spaces, brackets and quotes around it.
fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || BRACKETS.contains(c))
}

fn read_name(text: &str) -> Result<String, PaletteError> {
    let lower = lower_case(text);
    let parts = lower.split(|c| is_separator(c) && c != '\'').map(unwrapped);
    let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    // One character of ASCII would be taken for a symbol, and a `#` for the start of a comment.
    let is_name = name.len() > 1 && name.contains(is_symbol) && !text.contains(['#', ':']);
    if is_name { Ok(name) } else { Err(PaletteError::NotAName(text.into())) }
}

fn read_symbol(text: &str) -> Result<char, PaletteError> {
    let symbol = as_character(text).filter(|&c| is_symbol(c));
    symbol.ok_or_else(|| PaletteError::NotASymbol(text.into()))
}

/// Gives the colors their classic names, if all of them are bare classic letters. So `RBGY` means
/// red, blue, green and yellow, but the B of `ABCD` is only a letter.
fn as_classic_colors(colors: &[Color]) -> Option<Vec<Color>> {
    let named = |&Color { ref name, symbol }: &Color| {
        let classic = Peg::ALL.into_iter().find(|peg| peg.letter() == symbol)?;
        name.is_none().then(|| Color { name: Some(classic.name().into()), symbol })
    };
    colors.iter().map(named).collect()
}
