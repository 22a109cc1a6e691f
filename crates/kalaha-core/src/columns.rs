//! A board as it is copied from a phone: two upright columns.

use alloc::vec::Vec;

use crate::lists::{is_separator, unbracketed};
use crate::{Board, BoardError, ColumnError, Game, Player, Position};

/// One player's side of an upright board, which has South's store at the bottom.
///
/// A column is typed from top to bottom. South's is on the left and may end with the store.
/// North's is on the right and may begin with it. If every house holds fewer than ten seeds, their
/// digits may run together, as in `352614`.
///
/// ```
/// use kalaha_core::{Column, Game, Player, Rules};
///
/// let game = Game::new(3, 4, Rules::default())?;
/// let left = Column::read("1 2 3", Player::South, &game)?;
/// let right = Column::read("9, 4, 5, 6", Player::North, &game)?;
/// assert_eq!(left.beside(&right, &game)?.to_string(), "<3,0,9,1,2,3,6,5,4> south");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    owner: Player,
    /// In the order of sowing.
    houses: Vec<u16>,
    store: u16,
}

impl Column {
    /// Reads a column that corrects `game`. A store that is left out stays as it is there, or is
    /// empty if that game is over.
    ///
    /// # Errors
    /// If the text is not a number for each house, with or without one for the store.
    pub fn read(text: &str, owner: Player, game: &Game) -> Result<Self, ColumnError> {
        let mut words: Vec<_> =
            unbracketed(text).split(is_separator).filter(|word| !word.is_empty()).collect();
        if owner == Player::North {
            words.reverse();
        }
        // A run and a store are two words. On a small board those are a number for each house.
        if let [run] | [run, _] = words[..]
            && words.len() < game.num_houses()
            && let Some(mut digits) = split_run(run, game.num_houses())?
        {
            if owner == Player::North {
                digits.reverse();
            }
            words.splice(..1, digits);
        }
        let seeds = |word: &str| {
            let seeds = word.parse().ok().filter(|&seeds| seeds <= Board::MAX_SEEDS);
            seeds.ok_or_else(|| ColumnError::NotANumber(word.into()))
        };
        let mut houses = words.into_iter().map(seeds).collect::<Result<Vec<u16>, _>>()?;
        let store = match houses.get(game.num_houses()..) {
            Some([]) if game.is_over() => 0,
            Some([]) => game.board().store(owner),
            Some(&[store]) => store,
            _ => {
                return Err(ColumnError::Length { houses: game.num_houses(), found: houses.len() });
            }
        };
        houses.truncate(game.num_houses());
        Ok(Self { owner, houses, store })
    }

    /// The position of this column and the other player's, as [`Game::corrected`] gives it.
    ///
    /// # Errors
    /// If the two hold too many seeds, or are for boards of different sizes.
    pub fn beside(&self, other: &Self, game: &Game) -> Result<Position, BoardError> {
        let (south, north) =
            if self.owner == Player::South { (self, other) } else { (other, self) };
        let board = Board::from_pits([south.store, north.store], &south.houses, &north.houses)?;
        Ok(game.corrected(board))
    }
}

/// The digits of a word that has one for each of the `houses`; `None` if it is no run of digits.
///
/// One digit more is refused, since it may be the store or a house of ten or more.
fn split_run(word: &str, houses: usize) -> Result<Option<Vec<&str>>, ColumnError> {
    let digits: Vec<_> = word.matches(|c: char| c.is_ascii_digit()).collect();
    match digits.len() {
        found if found < word.len() => Ok(None),
        found if found == houses => Ok(Some(digits)),
        // Two digits are more likely one number than a run that is too short.
        ..=2 => Ok(None),
        found => Err(ColumnError::Run { houses, digits: found }),
    }
}

impl Game {
    /// The position when `board` takes the place of this game's. The turn stays with the same
    /// player. If this game is over, the board is that of a new one, and South starts.
    pub fn corrected(&self, board: Board) -> Position {
        Position::new(board, if self.is_over() { Player::South } else { self.active_player() })
    }
}
