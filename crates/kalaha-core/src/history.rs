//! A game with its moves, to go back and forth in.

use alloc::vec::Vec;
use core::iter;

use crate::{Game, Move, MoveError, Outcome, ReplayError};

/// A start, the moves that followed, and a place among them.
///
/// Moves that are taken back stay for [`redo`](Self::redo) until a different one is played.
///
/// ```
/// use kalaha_core::{Game, History, Rules};
///
/// let mut history = History::replay(Game::new(6, 4, Rules::default())?, [3, 6, 1])?;
/// history.goto(1);
/// assert_eq!(history.redo().map(|played| played.house()), Some(6));
/// assert_eq!(history.later_moves().len(), 1);
///
/// history.play(2)?;
/// assert!(history.houses().eq([3, 6, 2]));
/// assert_eq!(history.redo(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Game,
    moves: Vec<Move>,
    /// How many of the moves have led to `game`.
    place: usize,
    game: Game,
}

impl History {
    /// A history with no move yet.
    pub fn new(start: Game) -> Self {
        Self { game: start.clone(), start, moves: Vec::new(), place: 0 }
    }

    /// The history of playing `houses` from `start`.
    ///
    /// # Errors
    /// At the first move that is not valid.
    pub fn replay(
        start: Game,
        houses: impl IntoIterator<Item = usize>,
    ) -> Result<Self, ReplayError> {
        let mut history = Self::new(start);
        for (number, house) in (1..).zip(houses) {
            history.play(house).map_err(|cause| ReplayError { number, house, cause })?;
        }
        Ok(history)
    }

    /// The game before the first move.
    pub const fn start(&self) -> &Game {
        &self.start
    }

    /// The game as it stands after [`Self::moves`].
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that have led to [`Self::game`].
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.place]
    }

    /// The moves that were taken back, starting with the one that [`Self::redo`] plays.
    pub fn later_moves(&self) -> &[Move] {
        &self.moves[self.place..]
    }

    /// The house of each of [`Self::moves`].
    pub fn houses(&self) -> impl Iterator<Item = usize> {
        self.moves().iter().map(|played| played.house())
    }

    /// [`Self::moves`] in turns: a move and the extra moves that it earned.
    pub fn turns(&self) -> impl Iterator<Item = &[Move]> {
        self.moves().chunk_by(|played, _| played.extra_turn())
    }

    /// The start, and then the game after each of [`Self::moves`].
    pub fn games(&self) -> impl Iterator<Item = Game> {
        self.all_games().take(self.place + 1)
    }

    /// Each of [`Self::moves`], with the game just before it.
    pub fn steps(&self) -> impl Iterator<Item = (Game, Move)> {
        self.games().zip(self.moves().iter().copied())
    }

    /// The game just after move `number`, which may be a later one; 0 is the start.
    pub fn game_after(&self, number: usize) -> Option<Game> {
        self.all_games().nth(number)
    }

    /// Makes a move. Unless it is the next of the later moves, they are dropped.
    ///
    /// # Errors
    /// If the move is not valid. The history is then unchanged.
    pub fn play(&mut self, house: usize) -> Result<Move, MoveError> {
        let played = self.game.do_move(house)?;
        if self.later_moves().first() != Some(&played) {
            self.moves.truncate(self.place);
            self.moves.push(played);
        }
        self.place += 1;
        Ok(played)
    }

    /// Takes back a move and returns it; `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves().last()?;
        self.goto(self.place - 1).and(Some(last))
    }

    /// Plays the first of the later moves, if there is one.
    pub fn redo(&mut self) -> Option<Move> {
        self.play(self.later_moves().first()?.house()).ok()
    }

    /// Goes to just after move `number`; 0 is the start. If there is no such move, it stays and
    /// returns `None`.
    pub fn goto(&mut self, number: usize) -> Option<&Game> {
        (self.game, self.place) = (self.game_after(number)?, number);
        Some(&self.game)
    }

    /// [`Game::end_game`] on the game as it stands. The last move can still be taken back.
    pub fn end_game(&mut self) -> Option<Outcome> {
        self.game.end_game()
    }

    fn all_games(&self) -> impl Iterator<Item = Game> {
        let mut moves = self.moves.iter();
        let next = move |game: &Game| game.after(moves.next()?.house()).ok();
        iter::successors(Some(self.start.clone()), next)
    }
}
