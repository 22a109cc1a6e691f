//! The part that a character can play in a code or a palette.

use alloc::string::String;

/// Signs that may be a symbol, since they mean nothing else in a row.
pub const SIGNS: &str = "_*@$%&";

/// What people and programs put between the entries of a list. The last three are Chinese.
pub const COMMAS: &str = ",;|/\u{ff0c}\u{ff1b}\u{3001}";

/// What people and programs put around a list, or around its entries.
pub const BRACKETS: &str = "()[]'\"";

/// What stands between pegs, or around them.
pub fn is_separator(c: char) -> bool {
    let is_sign = || [COMMAS, BRACKETS, "-\u{2013}:"].iter().any(|signs| signs.contains(c));
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || is_sign())
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `c` can stand for a color: a letter or digit of any script, a sign, or a small picture.
pub fn is_symbol(c: char) -> bool {
    let is_picture =
        matches!(c, '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    c.is_alphanumeric() || SIGNS.contains(c) || is_picture
}

/// Whether `c` cannot be seen, or makes a terminal act or reorder the text around it. The two
/// joiners U+200C and U+200D do not count, since Persian and Indic words are spelled with them.
pub fn is_hidden(c: char) -> bool {
    let is_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
    let is_unseen = matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let is_markup = matches!(c, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}');
    c.is_control() || is_direction || is_unseen || is_markup
}

/// The capital of `c`, or `c` itself if that would be several letters.
pub fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(c)
}

/// The capital of a text that is one character.
pub fn as_character(text: &str) -> Option<char> {
    text.parse().ok().map(capital)
}

/// The text in lower case. Unicode's own rule would leave a loose dot behind a Turkish `İ`.
pub fn lower_case(text: &str) -> String {
    text.replace('İ', "i").to_lowercase()
}

/// Whether two words differ at most in letter case. They are compared in capitals, in which `ß` is
/// `SS` and the Turkish `ı` is `I`.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let capitals = |c| if c == 'İ' { 'I' } else { c }.to_uppercase();
    one.chars().flat_map(capitals).eq(other.chars().flat_map(capitals))
}
