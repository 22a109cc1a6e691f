//! What lives as long as a game does.

use std::mem;

use game_console::{Console, Exit};
use kalaha_core::{Game, Move, Outcome};
use kalaha_solver::{Solution, Solver};

use crate::look::Look;
use crate::record::Record;
use crate::view::{self, BoardView};
use crate::watch::watch;

pub struct Session<'a, 'io> {
    pub record: Record,
    pub look: Look,
    /// Serves every search of the game, so that each gains from those before it.
    pub solver: Solver,
    pub console: &'a mut Console<'io>,
    pub has_tutor: bool,
    /// Only a person's move replaces the game that is kept, and not a start or a look at a file.
    is_kept: bool,
}

impl<'a, 'io> Session<'a, 'io> {
    pub fn new(record: Record, look: Look, console: &'a mut Console<'io>) -> Self {
        Self {
            solver: Solver::new(record.settings.budget()),
            record,
            look,
            console,
            has_tutor: false,
            is_kept: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.record.history.game()
    }

    pub fn play(&mut self, house: usize) -> Result<Move, Exit> {
        let played = self.record.play(house).map_err(Exit::failure)?;
        self.keep()?;
        Ok(played)
    }

    /// The value of a position, within the time that the user allows.
    pub fn solve(&mut self, game: &Game) -> Result<Solution, Exit> {
        let stop = self.console.stop_signal(self.record.settings.think)?;
        watch(self.console, &stop, |control| self.solver.solve(game, control))
            .map_err(Exit::failure)
    }

    /// Keeps the game for `--continue`, now and after every change.
    pub fn start_keeping(&mut self) -> Result<(), Exit> {
        if mem::replace(&mut self.is_kept, true) { Ok(()) } else { self.keep() }
    }

    pub(super) fn keep(&mut self) -> Result<(), Exit> {
        if self.is_kept { self.record.keep(self.look, self.console) } else { Ok(()) }
    }

    /// Draws the board. Given the game `before` the last moves, it points out what they changed.
    pub fn show_board(&mut self, before: Option<&Game>) -> Result<(), Exit> {
        let game = self.record.history.game();
        if let Some(news) = before.and_then(|before| view::settled(before, game)) {
            self.console.say(news)?;
        }
        self.console.say(BoardView::new(game, self.look).since(before))
    }

    /// Sweeps the seeds that are left in the houses of a finished game, and shows that.
    pub fn end_game(&mut self) -> Result<Outcome, Exit> {
        let before = *self.game().board();
        let outcome = self.record.history.end_game();
        if *self.game().board() != before {
            self.console.say(view::sweep(&before))?;
            self.show_board(None)?;
        }
        outcome.ok_or(Exit::failure("the game is not over"))
    }
}
