//! Moving about in a game as a person does: undo, redo, and a look at an earlier position.

use alloc::vec::Vec;

use crate::{Game, History, Move, MoveError, Outcome, Player, Position};

/// A [`History`] as a person at the board uses it.
///
/// There are two ways to go back. [`undo`](Self::undo) takes moves out of the game.
/// [`goto`](Self::goto) only looks back: the later moves remain part of the game until a different
/// one is played, and a computer player should wait meanwhile.
///
/// ```
/// use kalaha_core::{Game, History, Player, Timeline};
///
/// let mut timeline = Timeline::new(History::replay(Game::default(), [1, 3, 1])?);
/// timeline.goto(1);
/// assert!(timeline.is_looking_back());
/// assert_eq!(timeline.whole_game().moves().len(), 3);
///
/// // South is the person, so North's two replies are taken back with South's move.
/// timeline.goto(3);
/// assert_eq!(timeline.undo(|player| player == Player::South).len(), 3);
/// assert_eq!(timeline.whole_game().moves().len(), 0);
/// assert_eq!(timeline.redo().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Timeline {
    pub(crate) history: History,
    /// Whether the later moves are still part of the game, as after `goto` and not after `undo`.
    pub(crate) later_moves_count: bool,
    /// The place that each `undo` started from, for `redo` to return to.
    pub(crate) undone: Vec<usize>,
    /// Who gave up after the last move.
    pub(crate) resigned: Option<Player>,
}

impl Timeline {
    /// A timeline that stands where `history` does.
    pub const fn new(history: History) -> Self {
        Self { history, later_moves_count: false, undone: Vec::new(), resigned: None }
    }

    /// The moves up to the position that is shown, and those after it.
    pub const fn history(&self) -> &History {
        &self.history
    }

    /// The position that is shown.
    pub const fn game(&self) -> &Game {
        self.history.game()
    }

    /// Whether this is an earlier position of a game that went on.
    pub fn is_looking_back(&self) -> bool {
        self.later_moves_count && !self.history.later_moves().is_empty()
    }

    /// The game up to its last move, whichever position is shown. It is the one to save.
    pub fn whole_game(&self) -> History {
        let mut history = self.history.clone();
        while self.is_looking_back() && history.redo().is_some() {}
        history
    }

    /// As [`History::play`].
    ///
    /// # Errors
    /// If the move is not valid. Nothing has changed then.
    pub fn play(&mut self, house: usize) -> Result<Move, MoveError> {
        let was_looking_back = self.is_looking_back();
        let played = self.history.play(house)?;
        self.later_moves_count = was_looking_back;
        self.undone.clear();
        self.resigned = self.resigned.filter(|_| self.is_looking_back());
        Ok(played)
    }

    /// Ends the game at the position that is shown, as a loss for `player`. A game that is over
    /// there stays as it is.
    ///
    /// ```
    /// use kalaha_core::{Game, History, Player, Timeline};
    ///
    /// let mut timeline = Timeline::new(History::replay(Game::default(), [1, 3])?);
    /// timeline.goto(1);
    /// timeline.resign(Player::North);
    /// assert!(timeline.is_over() && timeline.goto(2).is_none());
    /// assert!(timeline.withdraw_resignation() && !timeline.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, player: Player) {
        let so_far = History::replay(self.history.start().clone(), self.history.houses());
        if let Some(history) = so_far.ok().filter(|history| !history.game().is_over()) {
            *self = Self { resigned: Some(player), ..Self::new(history) };
        }
    }

    /// Who has resigned the game, whichever position is shown.
    pub const fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// Lets a resigned game go on, unless an earlier position is shown. Returns whether it did.
    pub fn withdraw_resignation(&mut self) -> bool {
        !self.is_looking_back() && self.resigned.take().is_some()
    }

    /// Whether the whole game has ended, by the rules or by a resignation.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.whole_game().game().is_over()
    }

    /// The same start with the other player to move.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let start = self.history.start();
        let position = Position::new(*start.board(), start.active_player().opponent());
        Self::new(History::new(Game::from_position(position, start.rules()).with_pie(start.pie())))
    }

    /// As [`History::end_game`].
    pub fn end_game(&mut self) -> Option<Outcome> {
        self.history.end_game()
    }

    /// Goes back to just before the last move of a player who `is_person`, and returns the moves
    /// taken back. There are none if no person has moved. A player is named by their
    /// [starting side](Game::starting_side).
    pub fn undo(&mut self, is_person: impl Fn(Player) -> bool) -> Vec<Move> {
        let moves = self.history.moves();
        let movers = self.history.steps().map(|(game, played)| game.starting_side(played.player()));
        let Some(kept) = Vec::from_iter(movers).into_iter().rposition(is_person) else {
            return Vec::new();
        };
        let taken_back = moves[kept..].to_vec();
        self.later_moves_count = self.is_looking_back();
        self.resigned = self.resigned.filter(|_| self.later_moves_count);
        self.undone.push(moves.len());
        self.history.goto(kept);
        taken_back
    }

    /// Plays again what the last `undo` took back, or else one of the later moves. Returns each
    /// move with the game just before it.
    pub fn redo(&mut self) -> Vec<(Game, Move)> {
        let place = self.history.moves().len();
        let count = self.undone.pop().map_or(1, |from| from - place);
        // After a single move it may be the computer's turn, and it must not answer anew.
        self.later_moves_count |= self.undone.is_empty();
        (0..count).map_while(|_| Some((self.game().clone(), self.history.redo()?))).collect()
    }

    /// Looks at the game just after move `number`; 0 is the start. If there is no such move, it
    /// stays and returns `None`.
    pub fn goto(&mut self, number: usize) -> Option<&Game> {
        self.history.goto(number)?;
        self.later_moves_count = true;
        self.undone.clear();
        Some(self.game())
    }
}
