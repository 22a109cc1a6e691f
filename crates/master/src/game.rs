//! The course of a game, and of the games after it.

use game_console::{Console, Exit};
use mastermind_core::{Move, Undone};

use super::coach::{Coach, Question};
use super::player::{Player, Request};
use crate::record::Record;
use crate::view::{self, Draw};

pub struct Game<'a, 'io> {
    record: Record,
    player: Player,
    coach: Coach,
    has_tutor: bool,
    console: &'a mut Console<'io>,
}

impl<'a, 'io> Game<'a, 'io> {
    pub fn new(record: Record, has_tutor: bool, console: &'a mut Console<'io>) -> Self {
        let (player, coach) = (Player::new(&record), Coach::new(record.notation.rules()));
        Self { record, player, coach, has_tutor, console }
    }

    /// Plays until the user leaves or, in a match, until the game is over.
    pub fn run(mut self) -> Result<Record, Exit> {
        self.begin()?;
        loop {
            match self.player.ask(&self.record, self.console)? {
                Request::Guess(guess) => self.guess(guess)?,
                Request::GiveUp => self.give_up()?,
                Request::Ask(question) => self.answer(question)?,
                Request::Undo => self.undo()?,
                Request::Save(path) => self.record.save(&path, self.console)?,
                Request::PlayAgain => self.play_again()?,
                Request::Leave => return Ok(self.record),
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
        if self.has_tutor && !self.is_meant(guess)? {
            return Ok(());
        }
        let response = self.record.history.play(guess).map_err(Exit::failure)?;
        self.record.keep(self.console)?;
        self.console.say(response)?;
        self.show_board()?;
        self.show_result()
    }

    /// Whether to play `guess`: the tutor has nothing against it, or the player insists.
    fn is_meant(&mut self, guess: Move) -> Result<bool, Exit> {
        let Some(warning) = self.coach.warning(&self.record, guess)? else { return Ok(true) };
        self.count_hint()?;
        self.console.say(warning)?;
        self.console.confirm("Play it anyway?")
    }

    fn give_up(&mut self) -> Result<(), Exit> {
        self.record.history.give_up();
        self.record.keep(self.console)?;
        self.show_result()
    }

    fn answer(&mut self, question: Question) -> Result<(), Exit> {
        if matches!(question, Question::Review) && self.record.board().rows().is_empty() {
            return self.console.say(view::NOTHING_TO_REVIEW);
        }
        let Some(answer) = self.coach.answer(question, &self.record, self.console)? else {
            return self.console.say("Stopped.");
        };
        if !self.record.is_over() {
            self.count_hint()?;
        }
        self.console.say(answer)
    }

    fn count_hint(&mut self) -> Result<(), Exit> {
        self.record.aids.hints = self.record.aids.hints.saturating_add(1);
        // Until a game has a move, it does not replace the one that is kept.
        if self.record.board().rows().is_empty() { Ok(()) } else { self.record.keep(self.console) }
    }

    fn undo(&mut self) -> Result<(), Exit> {
        let undone = match self.record.history.undo() {
            None => return self.console.say("There is no guess to take back."),
            Some(Undone::Guess(row)) => self.record.notation.write(row.guess()),
            Some(Undone::GivingUp) => "giving up".into(),
        };
        self.record.aids.undos = self.record.aids.undos.saturating_add(1);
        self.record.keep(self.console)?;
        self.console.say(format_args!("Took back {undone}."))?;
        self.show_board()
    }

    fn show_board(&mut self) -> Result<(), Exit> {
        let board = self.record.board();
        if board.rows().is_empty() {
            Ok(())
        } else {
            self.console.say(board.draw(&self.record.notation))
        }
    }

    fn show_result(&mut self) -> Result<(), Exit> {
        if self.record.is_over() { self.console.say(view::result(&self.record)) } else { Ok(()) }
    }
}
