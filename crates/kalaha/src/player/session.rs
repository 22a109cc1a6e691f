//! A game at a console: all that lives as long as the game does.

use std::path::Path;

use game_console::{Console, Exit, Saver};
use kalaha_core::{Game, History, Move, Outcome, Timeline};
use kalaha_solver::Solver;

use crate::saved::{SavedGame, Setup};
use crate::view::{self, BoardView, Look};

pub struct Session<'a, 'io> {
    pub timeline: Timeline,
    pub setup: Setup,
    /// Serves every search of the game, so that each gains from those before it.
    pub solver: Solver,
    pub console: &'a mut Console<'io>,
    pub saver: Saver,
    pub has_tutor: bool,
    /// Whether this is the game that `--continue` takes up. A person's move makes it that one.
    pub is_kept: bool,
}

impl<'a, 'io> Session<'a, 'io> {
    pub fn new(history: History, setup: Setup, console: &'a mut Console<'io>) -> Self {
        Self {
            timeline: Timeline::new(history),
            solver: Solver::new(setup.limits(None).budget()),
            setup,
            console,
            saver: Saver::default(),
            has_tutor: false,
            is_kept: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn look(&self) -> Look {
        self.setup.look
    }

    pub fn write_down(&mut self, house: usize) -> Result<Move, Exit> {
        let played = self.timeline.play(house).map_err(Exit::failure)?;
        self.keep().and(Ok(played))
    }

    /// Draws the board. Given the game `before` the last moves, it points out what they changed.
    pub fn show_board(&mut self, before: Option<&Game>) -> Result<(), Exit> {
        let game = self.timeline.game();
        if let Some(news) = before.and_then(|before| view::settled(before, game)) {
            self.console.say(news)?;
        }
        self.console.say(BoardView::new(game, self.setup.look).since(before))
    }

    /// Shows the sweep of the seeds that are left in the houses, and the final score.
    pub fn show_result(&mut self, outcome: Outcome) -> Result<(), Exit> {
        let before = *self.game().board();
        self.timeline.end_game();
        if *self.game().board() != before {
            self.console.say(view::sweep(&before))?;
            self.show_board(None)?;
        }
        self.console.say(view::result(outcome))
    }

    /// Keeps the game for `--continue`.
    pub fn keep(&mut self) -> Result<(), Exit> {
        if !self.is_kept || !self.console.is_attended() {
            return Ok(());
        }
        let history = self.timeline.whole_game();
        let saved = SavedGame::new(&history, &self.setup).with_look(self.setup.look);
        self.saver.keep(saved.format(), &saved, history.game().is_over(), self.console)
    }

    /// The file does not hold the look, so the user is told the flags that ask for it.
    pub(super) fn save(&mut self, path: &Path) -> Result<(), Exit> {
        if self.timeline.is_looking_back() {
            self.console.say("A save holds the whole game, with the later moves.")?;
        }
        let saved = SavedGame::new(&self.timeline.whole_game(), &self.setup);
        self.saver.save(saved.format(), path, &saved, &self.setup.look.flags(), self.console)
    }
}
