//! A game at a console: all that lives as long as the game does.

use std::path::Path;

use game_console::{Console, Exit, Saver};
use kalaha_core::{Game, Move, Outcome, Player, Timeline};
use kalaha_match::Fault;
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
    /// The seed of the next puzzle, once there has been one.
    pub(super) puzzle_seed: Option<u64>,
}

impl<'a, 'io> Session<'a, 'io> {
    pub fn new(
        timeline: Timeline,
        setup: Setup,
        saver: Saver,
        console: &'a mut Console<'io>,
    ) -> Self {
        let solver = Solver::new(setup.budget());
        Self { timeline, setup, solver, console, saver, puzzle_seed: None }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn look(&self) -> Look {
        self.setup.look
    }

    /// The setup with each player on the side that they have now.
    pub fn seated(&self) -> Setup {
        self.setup.seated(self.game())
    }

    pub fn write_down(&mut self, house: usize) -> Result<Move, Exit> {
        let played = self.timeline.play(house).map_err(Exit::failure)?;
        self.setup.forfeit = None;
        self.keep().and(Ok(played))
    }

    /// Draws the board. Given the game `before` the last moves, it points out what they changed.
    pub fn show_board(&mut self, before: Option<&Game>) -> Result<(), Exit> {
        let game = self.timeline.game();
        if let Some(news) = before.and_then(|before| view::settled(before, game)) {
            self.console.say(news)?;
        }
        if game.may_swap() && self.setup.is_person(game.active_player()) {
            self.console.say(view::swap_offer(game))?;
        }
        self.console.say_for_now(BoardView::new(game, self.setup.look).since(before))
    }

    /// Shows how the seeds that are left in the houses go to their store, and the final score.
    pub fn show_result(&mut self, outcome: Outcome) -> Result<(), Exit> {
        let before = *self.game().board();
        self.timeline.end_game();
        if *self.game().board() != before {
            self.console.move_on()?;
            self.console.say(view::sweep(&before))?;
            self.show_board(None)?;
        }
        self.console.say(view::result(outcome))
    }

    pub fn forfeit(&mut self, loser: Player, fault: &Fault) -> Result<(), Exit> {
        let cause = view::forfeit(loser, fault);
        self.console.say(view::forfeited(loser, &cause))?;
        self.setup.forfeit = Some(cause);
        self.keep()
    }

    /// Keeps the game for `--continue` and `--name`.
    pub fn keep(&mut self) -> Result<(), Exit> {
        let saved = SavedGame::kept(&self.timeline, &self.setup);
        self.saver.keep(saved.format(), &saved, self.timeline.is_over(), self.console)
    }

    /// The file does not hold the look, so the user is told the flags that ask for it.
    pub(super) fn save(&mut self, path: &Path) -> Result<(), Exit> {
        if self.timeline.is_looking_back() {
            self.console.say("A save holds the whole game, with the later moves.")?;
        }
        let saved = SavedGame::of(&self.timeline, &self.setup);
        let command = self.setup.is_assist.then_some("assist");
        let flags = Vec::from_iter(command.into_iter().chain(self.setup.look.flags()));
        self.saver.save(saved.format(), path, &saved, &flags, self.console)
    }
}
