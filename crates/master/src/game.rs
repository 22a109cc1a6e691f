//! The course of a game, and of the games after it.

use game_console::{Console, Exit, Saver};
use mastermind_core::{Move, Undone};

use crate::player::{Coach, Player, Question, Request, Session};
use crate::view::{self, Draw};

pub struct Game<'a, 'io> {
    session: Session,
    player: Player,
    coach: Coach,
    has_tutor: bool,
    saver: &'a mut Saver,
    console: &'a mut Console<'io>,
}

impl<'a, 'io> Game<'a, 'io> {
    pub fn new(
        session: Session,
        has_tutor: bool,
        saver: &'a mut Saver,
        console: &'a mut Console<'io>,
    ) -> Self {
        let (player, coach) = (Player::new(&session), Coach::new(session.notation.rules()));
        Self { session, player, coach, has_tutor, saver, console }
    }

    /// Plays until the user leaves or, in a match, until the game is over.
    pub fn run(mut self) -> Result<Session, Exit> {
        self.begin()?;
        loop {
            match self.player.ask(&self.session, self.console)? {
                Request::Guess(guess) => self.guess(guess)?,
                Request::GiveUp => self.give_up()?,
                Request::Ask(question) => self.answer(question)?,
                Request::Undo => self.undo()?,
                Request::Save(path) => self.session.save(&path, self.saver, self.console)?,
                Request::PlayAgain => self.play_again()?,
                Request::Leave => return Ok(self.session),
            }
        }
    }

    fn begin(&mut self) -> Result<(), Exit> {
        self.console.say(view::beginning(&self.session))?;
        self.show_board()?;
        self.show_result()
    }

    fn play_again(&mut self) -> Result<(), Exit> {
        self.session = self.session.next_game().ok_or(Exit::Quit)?;
        self.begin()
    }

    fn guess(&mut self, guess: Move) -> Result<(), Exit> {
        if self.has_tutor && !self.is_meant(guess)? {
            return Ok(());
        }
        let response = self.session.history.play(guess).map_err(Exit::failure)?;
        self.session.keep(self.saver, self.console)?;
        self.console.say(response)?;
        self.show_board()?;
        self.show_result()
    }

    /// Whether to play `guess`: the tutor has nothing against it, or the player insists.
    fn is_meant(&mut self, guess: Move) -> Result<bool, Exit> {
        let Some(warning) = self.coach.warning(&self.session, guess)? else { return Ok(true) };
        self.count_hint()?;
        self.console.say(warning)?;
        self.console.confirm("Play it anyway?")
    }

    fn give_up(&mut self) -> Result<(), Exit> {
        self.session.history.give_up();
        self.session.keep(self.saver, self.console)?;
        self.show_result()
    }

    fn answer(&mut self, question: Question) -> Result<(), Exit> {
        if matches!(question, Question::Review) && self.session.board().rows().is_empty() {
            return self.console.say(view::NOTHING_TO_REVIEW);
        }
        let Some(answer) = self.coach.answer(question, &self.session, self.console)? else {
            return self.console.say("Stopped.");
        };
        if !self.session.is_over() {
            self.count_hint()?;
        }
        self.console.say(answer)
    }

    fn count_hint(&mut self) -> Result<(), Exit> {
        self.session.aids.hints = self.session.aids.hints.saturating_add(1);
        // Until a game has a move, it does not replace the one that is kept.
        if self.session.board().rows().is_empty() {
            Ok(())
        } else {
            self.session.keep(self.saver, self.console)
        }
    }

    fn undo(&mut self) -> Result<(), Exit> {
        let undone = match self.session.history.undo() {
            None => return self.console.say("There is no guess to take back."),
            Some(Undone::Guess(row)) => self.session.notation.write(row.guess()),
            Some(Undone::GivingUp) => "giving up".into(),
        };
        self.session.aids.undos = self.session.aids.undos.saturating_add(1);
        self.session.keep(self.saver, self.console)?;
        self.console.say(format_args!("Took back {undone}."))?;
        self.show_board()
    }

    fn show_board(&mut self) -> Result<(), Exit> {
        let board = self.session.board();
        if board.rows().is_empty() {
            Ok(())
        } else {
            self.console.say(board.draw(&self.session.notation))
        }
    }

    fn show_result(&mut self) -> Result<(), Exit> {
        if self.session.is_over() { self.console.say(view::result(&self.session)) } else { Ok(()) }
    }
}
