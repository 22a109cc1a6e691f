//! The course of a game, and of the games after it.

use game_console::{Console, Exit};
use mastermind_core::Move;
use mastermind_solver::{Budget, Solver, Strategy};

use super::player::{Player, Request};
use crate::record::{Record, Undone};
use crate::tools;
use crate::view::{self, Draw};

const GUESSES_IN_A_HINT: usize = 4;

pub struct Game<'a, 'io> {
    record: Record,
    player: Player,
    console: &'a mut Console<'io>,
}

impl<'a, 'io> Game<'a, 'io> {
    pub fn new(record: Record, console: &'a mut Console<'io>) -> Self {
        Self { player: Player::new(record.notation), record, console }
    }

    /// Plays until the user leaves.
    pub fn run(&mut self) -> Result<(), Exit> {
        self.console.say(view::welcome(self.record.notation))?;
        self.begin()?;
        loop {
            match self.player.ask(&self.record, self.console)? {
                Request::Guess(guess) => self.guess(guess)?,
                Request::GiveUp => self.give_up()?,
                Request::Hint => self.hint()?,
                Request::Undo => self.undo()?,
                Request::Review => tools::review(&self.record, self.console)?,
                Request::Save(path) => {
                    self.console.say_saved(self.record.save(&path).map(|()| path.as_path()), &[])?
                }
                Request::PlayAgain => self.play_again()?,
                Request::Leave => return Ok(()),
            }
        }
    }

    fn begin(&mut self) -> Result<(), Exit> {
        self.console.say(view::beginning(&self.record))?;
        self.show_board()?;
        self.show_result()
    }

    fn play_again(&mut self) -> Result<(), Exit> {
        self.record = self.record.next_game().ok_or(Exit::Quit)?;
        self.begin()
    }

    fn guess(&mut self, guess: Move) -> Result<(), Exit> {
        let response = self.record.play(guess).map_err(Exit::failure)?;
        self.console.say(response)?;
        self.show_board()?;
        self.show_result()
    }

    fn give_up(&mut self) -> Result<(), Exit> {
        self.record.give_up();
        self.show_result()
    }

    /// The solver is given the rows, which the player can see, and never the board.
    fn hint(&mut self) -> Result<(), Exit> {
        let (notation, rows) = (self.record.notation, self.record.board().rows());
        let solver = Solver::new(notation.rules, Budget::default());
        let advice = solver.advise(rows, Strategy::default(), GUESSES_IN_A_HINT);
        self.record.aids.hints = self.record.aids.hints.saturating_add(1);
        self.console.say(view::hint(&advice.map_err(Exit::failure)?, notation))
    }

    fn undo(&mut self) -> Result<(), Exit> {
        let undone = match self.record.undo() {
            None => return self.console.say("There is no guess to take back."),
            Some(Undone::Guess(row)) => self.record.notation.write(row.guess()),
            Some(Undone::GivingUp) => "giving up".into(),
        };
        self.console.say(format_args!("Took back {undone}."))?;
        self.show_board()
    }

    fn show_board(&mut self) -> Result<(), Exit> {
        match self.record.board().rows() {
            [] => Ok(()),
            rows => self.console.say(rows.draw(self.record.notation)),
        }
    }

    fn show_result(&mut self) -> Result<(), Exit> {
        if self.record.is_over() { self.console.say(view::result(&self.record)) } else { Ok(()) }
    }
}
