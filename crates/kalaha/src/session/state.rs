//! What lives as long as a game does.

use game_console::{Console, Exit};
use kalaha_core::{Game, Move};
use kalaha_solver::Solver;

use crate::record::Record;
use crate::view::{BoardView, Look};

pub struct Session<'a, 'io> {
    pub record: Record,
    pub look: Look,
    /// Serves every search of the game, so that each gains from those before it.
    pub solver: Solver,
    pub console: &'a mut Console<'io>,
}

impl<'a, 'io> Session<'a, 'io> {
    pub fn new(record: Record, look: Look, console: &'a mut Console<'io>) -> Self {
        Self { solver: Solver::new(record.settings.budget()), record, look, console }
    }

    pub fn game(&self) -> &Game {
        self.record.history.game()
    }

    pub fn play(&mut self, house: usize) -> Result<Move, Exit> {
        self.record.history.play(house).map_err(Exit::failure)
    }

    /// Draws the board. Given the game `before` the last move, it marks what that changed.
    pub fn show_board(&mut self, before: Option<&Game>) -> Result<(), Exit> {
        self.console.say(BoardView::new(self.record.history.game(), self.look).since(before))
    }
}
