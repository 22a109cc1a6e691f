//! A board with a player to move, and its notation.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::lists::{after_brackets, is_separator, unbracketed};
use crate::{Board, BoardFrame, ParseError, Player};

/// A board and who is to move.
///
/// It is written `<houses, South's store, North's store, South's houses, North's houses>`,
/// the board literal of the Kalah Game Protocol, followed by the player to move. On input
/// the brackets and the player (South) are optional, and spaces may stand for commas.
///
/// ```
/// use kalaha_core::{Player, Position};
///
/// let position: Position = "2, 1, 0, 4, 0, 5, 6 North".parse()?;
/// assert_eq!(position.board().houses(Player::North), [5, 6]);
/// assert_eq!(position.to_string(), "<2,1,0,4,0,5,6> north");
/// # Ok::<(), kalaha_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) active_player: Player,
}

impl Position {
    /// The position in which `active_player` is to move on `board`.
    pub const fn new(board: Board, active_player: Player) -> Self {
        Self { board, active_player }
    }

    /// The seeds.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Who is to move.
    pub const fn active_player(&self) -> Player {
        self.active_player
    }

    /// The same position from the other side: the players have changed places.
    ///
    /// ```
    /// let position: kalaha_core::Position = "<2,1,0,4,0,5,6> north".parse()?;
    /// assert_eq!(position.turned().to_string(), "<2,0,1,5,6,4,0> south");
    /// # Ok::<(), kalaha_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn turned(self) -> Self {
        Self::new(self.board.turned(), self.active_player.opponent())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.board, self.active_player.name())
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (numbers, player) = split_off_player(text.trim())?;
        let board = board_from(&parse_numbers(numbers)?)?;
        Ok(Self::new(board, parse_player(player)?.unwrap_or(Player::South)))
    }
}

/// The board literal of a [`Position`].
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stores = Player::ALL.map(|owner| self.store(owner));
        let [south, north] = Player::ALL.map(|owner| self.houses(owner));
        write!(f, "<{}", self.num_houses())?;
        for seeds in stores.iter().chain(south).chain(north) {
            write!(f, ",{seeds}")?;
        }
        write!(f, ">")
    }
}

/// The board of a [`Position`].
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(|position: Position| position.board)
    }
}

impl Board {
    /// A board as a person types it, and the player to move if the text names one.
    ///
    /// The text is a [`Position`], which may follow the label `Position:`, or two sides with a slash
    /// or a bar between them, South's first. A side is its houses in the order of sowing and then
    /// its store, which may be left out for 0. Only `houses` can tell which of the two was meant.
    /// Brackets may stand round a side or round both, and two sides in brackets need no slash.
    ///
    /// ```
    /// use kalaha_core::{Board, Player};
    ///
    /// let (board, player) = Board::read("4 0 1 / 5 6 north", 2)?;
    /// assert_eq!((board.to_string(), player), ("<2,1,0,4,0,5,6>".into(), Some(Player::North)));
    /// # Ok::<(), kalaha_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is in neither form, or the board is past a limit.
    pub fn read(text: &str, houses: usize) -> Result<(Self, Option<Player>), ParseError> {
        let houses = BoardFrame::new(houses)?.num_houses();
        let text = text.trim_start_matches('\u{feff}').trim();
        let text = match text.split_once(':') {
            Some((label, rest)) if label.eq_ignore_ascii_case("position") => rest.trim_start(),
            _ => text,
        };
        let (pits, player) = split_off_word(text);
        if let Some((south, north)) = split_sides(unbracketed(pits)) {
            let (south, north) = (parse_side(south, houses)?, parse_side(north, houses)?);
            let stores = [south[houses], north[houses]];
            let board = Self::from_pits(stores, &south[..houses], &north[..houses])?;
            return Ok((board, parse_player(player)?));
        }
        let (numbers, player) = split_off_player(text)?;
        let numbers = parse_numbers(unbracketed(numbers))?;
        // A literal has an odd count of numbers, so it cannot be taken for such a list.
        if !text.starts_with('<') && [2 * houses, 2 * houses + 2].contains(&numbers.len()) {
            return Err(ParseError::BareList);
        }
        Ok((board_from(&numbers)?, parse_player(player)?))
    }
}

/// South's side and North's, if the text has two.
fn split_sides(text: &str) -> Option<(&str, &str)> {
    let two_lists = || {
        let (south, north) = text.split_at(after_brackets(text)?);
        after_brackets(north.trim_start_matches(is_separator)).map(|_| (south, north))
    };
    text.split_once(['/', '|']).or_else(two_lists)
}

/// The numbers without their brackets, and what follows them.
fn split_off_player(text: &str) -> Result<(&str, &str), ParseError> {
    if let Some(inside) = text.strip_prefix('<') {
        return inside.split_once('>').ok_or(ParseError::Brackets);
    }
    if text.contains(['<', '>']) {
        return Err(ParseError::Brackets);
    }
    Ok(split_off_word(text))
}

/// What stands before the word at the end, and that word, which may be empty.
fn split_off_word(text: &str) -> (&str, &str) {
    let (before, word) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    (before.trim_end_matches(is_separator), word)
}

fn parse_player(text: &str) -> Result<Option<Player>, ParseError> {
    let name = text.trim_start_matches(is_separator);
    (!name.is_empty()).then(|| name.parse()).transpose()
}

/// A side's houses and then its store.
fn parse_side(text: &str, houses: usize) -> Result<Vec<u16>, ParseError> {
    let mut pits =
        parse_numbers(unbracketed(text.trim_matches(is_separator)).trim_matches(is_separator))?;
    if !(houses..=houses + 1).contains(&pits.len()) {
        return Err(ParseError::SideLength { houses, found: pits.len() });
    }
    pits.resize(houses + 1, 0);
    Ok(pits)
}

fn parse_numbers(text: &str) -> Result<Vec<u16>, ParseError> {
    let mut numbers = Vec::new();
    for field in text.split(',') {
        if field.trim().is_empty() {
            return Err(ParseError::MissingNumber);
        }
        for word in field.split_whitespace() {
            numbers.push(word.parse().map_err(|_| ParseError::NotANumber(word.into()))?);
        }
    }
    Ok(numbers)
}

fn board_from(numbers: &[u16]) -> Result<Board, ParseError> {
    let first = *numbers.first().ok_or(ParseError::MissingNumber)?;
    let houses = BoardFrame::new(first.into())?.num_houses();
    match *numbers {
        [_, south_store, north_store, ref sides @ ..] if sides.len() == 2 * houses => {
            let (south, north) = sides.split_at(houses);
            Ok(Board::from_pits([south_store, north_store], south, north)?)
        }
        _ => Err(ParseError::Length { houses, expected: 3 + 2 * houses, found: numbers.len() }),
    }
}
