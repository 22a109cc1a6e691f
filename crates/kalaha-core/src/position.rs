//! A board with a player to move, and its notation.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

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
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stores = Player::ALL.map(|owner| self.board.store(owner));
        let [south, north] = Player::ALL.map(|owner| self.board.houses(owner));
        write!(f, "<{}", self.board.num_houses())?;
        for seeds in stores.iter().chain(south).chain(north) {
            write!(f, ",{seeds}")?;
        }
        write!(f, "> {}", self.active_player.name())
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (numbers, player) = split_off_player(text.trim())?;
        let board = board_from(&parse_numbers(numbers)?)?;
        let player = player.trim_start_matches(is_separator);
        let player = if player.is_empty() { Player::South } else { player.parse()? };
        Ok(Self::new(board, player))
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// The numbers without their brackets, and what follows them.
fn split_off_player(text: &str) -> Result<(&str, &str), ParseError> {
    if let Some(inside) = text.strip_prefix('<') {
        return inside.split_once('>').ok_or(ParseError::Brackets);
    }
    if text.contains(['<', '>']) {
        return Err(ParseError::Brackets);
    }
    let (numbers, player) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    Ok((numbers.trim_end_matches(is_separator), player))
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
