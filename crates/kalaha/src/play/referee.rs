//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use std::path::Path;

use game_console::{Console, Exit, counted, sentence};
use kalaha_core::{Board, Move};
use kalaha_solver::Solver;

use super::computer::{Computer, Decision};
use super::human::{self, Request};
use crate::numbering::Numbering;
use crate::record::Record;
use crate::stop::StopSignal;
use crate::tools;
use crate::view::{self, BoardView};
use crate::watch::watch;

pub struct Referee<'a, 'io> {
    record: Record,
    numbering: Numbering,
    console: &'a mut Console<'io>,
}

impl<'a, 'io> Referee<'a, 'io> {
    pub fn new(record: Record, numbering: Numbering, console: &'a mut Console<'io>) -> Self {
        Self { record, numbering, console }
    }

    /// Plays until the user leaves. After the last move there is still review, undo and save.
    pub fn play_game(&mut self) -> Result<(), Exit> {
        self.console.say(view::welcome(&self.record))?;
        self.show_game(None)?;
        loop {
            let (game, settings) = (self.record.game(), self.record.settings);
            match Computer::playing(game.active_player(), &settings) {
                Some(computer) if !game.is_over() => {
                    let decision = computer.decide(&self.record, self.console)?;
                    self.play_for_computer(&decision)?;
                }
                // `kalaha --south easy --north hard | tail` must not wait for a key.
                _ if !settings.has_human() && self.console.hides_prompts() => return Ok(()),
                _ => {
                    let request = human::ask(game, self.numbering, self.console)?;
                    self.carry_out(request)?;
                }
            }
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Exit> {
        match request {
            Request::Sow(house) => self.sow(house),
            Request::Position => self.console.say(view::position(self.record.game())),
            Request::Hint => self.hint(),
            Request::Undo => self.undo(),
            Request::Review => self.review(),
            Request::Save(path) => self.save(&path),
        }
    }

    fn play_for_computer(&mut self, decision: &Decision) -> Result<(), Exit> {
        if let Some(margin) = decision.proved {
            let mover = self.record.game().active_player();
            let verdict = view::verdict(mover, margin);
            self.console.say(format_args!("{mover} has proved it: with best play, {verdict}."))?;
        }
        self.sow(decision.house)
    }

    fn sow(&mut self, house: usize) -> Result<(), Exit> {
        let before = *self.record.game().board();
        let played = self.record.play(house).map_err(Exit::failure)?;
        self.console.say(view::announce(played, &before, self.numbering))?;
        self.show_game(Some((played, before)))
    }

    /// Shows the board, and if the game is over, the sweep and the result.
    fn show_game(&mut self, last: Option<(Move, Board)>) -> Result<(), Exit> {
        let game = self.record.game();
        self.console.say(BoardView::new(game, self.numbering).after(last))?;

        // The record keeps the board as the last move left it, for undo.
        let mut swept = game.clone();
        let Some(outcome) = swept.end_game() else { return Ok(()) };
        if swept.board() != game.board() {
            self.console.say(view::sweep(game.board()))?;
            self.console.say(BoardView::new(&swept, self.numbering))?;
        }
        self.console.say(view::result(outcome))
    }

    fn hint(&mut self) -> Result<(), Exit> {
        let (game, settings) = (self.record.game(), self.record.settings);
        if game.is_over() {
            return self.console.say(view::GAME_IS_OVER);
        }
        let stop = StopSignal::in_play(settings.think, self.console.is_interactive())?;
        // A fresh solver, so that a resumed game gets the same hints as the unbroken one.
        let mut solver = Solver::new(settings.budget());
        match watch(self.console, &stop, |control| solver.solve_all(game, control)) {
            Ok(solution) => self.console.say(view::ranking(game, &solution, self.numbering)),
            Err(error) => self.console.say(sentence(error)),
        }
    }

    fn undo(&mut self) -> Result<(), Exit> {
        let taken_back = self.record.undo().map_err(Exit::failure)?;
        let Some(first) = taken_back.first() else {
            return self.console.say("There is no move of yours to take back.");
        };
        let house = self.numbering.shown(first.house(), self.record.game().num_houses());
        let replies = match taken_back.len() - 1 {
            0 => String::new(),
            count => format!(" and {} after it", counted(count, "computer move")),
        };
        self.console.say(format_args!("Took back {}'s house {house}{replies}.", first.player()))?;
        self.show_game(None)
    }

    fn save(&mut self, path: &Path) -> Result<(), Exit> {
        // The file does not hold the numbering, so the way back must mention it.
        let flags: &[_] = match self.numbering {
            Numbering::Sowing => &[],
            Numbering::FromStore => &["--numbering", "from-store"],
        };
        self.console.say_saved(self.record.save(path).map(|()| path), flags)
    }

    /// A review that fails, for want of memory say, must not cost the game.
    fn review(&mut self) -> Result<(), Exit> {
        match tools::review(&self.record, self.numbering, self.console) {
            Err(Exit::Failure(cause)) => self.console.say(sentence(cause)),
            ended => ended,
        }
    }
}
