//! The course of a game.

mod against;
mod evening;

use game_console::{Console, Exit, Saver};
use mastermind_core::{Move, Undone};
use mastermind_solver::Guide;

use crate::commands::games;
use crate::player::{Coach, Player, Query, Request, Session};
use crate::saved::SavedGame;
use crate::view::{self, Draw};

pub struct Game<'a, 'io> {
    session: Session,
    player: Player,
    /// The clues that the player has had.
    guide: Guide,
    saver: Saver,
    console: &'a mut Console<'io>,
    /// The seed of the next puzzle, once there has been one.
    puzzle_seed: Option<u64>,
}

impl<'a, 'io> Game<'a, 'io> {
    pub fn new(session: Session, saver: Saver, console: &'a mut Console<'io>) -> Self {
        Self {
            session,
            player: Player::default(),
            guide: Guide::default(),
            saver,
            console,
            puzzle_seed: None,
        }
    }

    /// Plays until the user leaves.
    pub fn run(mut self) -> Result<(), Exit> {
        self.begin()?;
        loop {
            match self.player.ask(&self.session, self.console)? {
                Request::Guess(guess) => self.guess(guess)?,
                Request::Respond(row) => self.respond(row)?,
                Request::Reveal(code) => self.correct_responses(code)?,
                Request::GiveUp => self.give_up()?,
                Request::Undo => self.undo()?,
                Request::Ask(query) => self.answer(query)?,
                Request::Change(change) => self.change(change)?,
                Request::Leave => return Ok(()),
            }
        }
    }

    fn guess(&mut self, guess: Move) -> Result<(), Exit> {
        if self.tutor_doubts(guess)? {
            return Ok(());
        }
        let remark = self.tutors_remark(guess);
        let response = self.session.history.play(guess).map_err(Exit::failure)?;
        self.keep_move()?;
        self.console.say(view::response(response, &self.session.notation))?;
        self.show_board()?;
        remark.map_or(Ok(()), |remark| self.console.say(remark))?;
        self.go_on()
    }

    /// A guess that cannot win may be a fair test, so the tutor mentions that only afterwards.
    fn tutors_remark(&self, guess: Move) -> Option<String> {
        let is_due = self.session.has_tutor && self.player.doubted != Some(guess);
        is_due.then(|| Coach::of(&self.session).objection(guess))?.map(|it| view::cannot_win(&it))
    }

    /// Whether the tutor has spoken against `guess`. A player who insists is not asked again.
    fn tutor_doubts(&mut self, guess: Move) -> Result<bool, Exit> {
        if !self.session.has_tutor || self.player.doubted == Some(guess) {
            return Ok(false);
        }
        let Some(warning) = Coach::of(&self.session).warning(guess)? else { return Ok(false) };
        self.player.doubted = Some(guess);
        self.count_hint()?;
        self.console.say(warning).and(Ok(true))
    }

    fn give_up(&mut self) -> Result<(), Exit> {
        self.session.history.give_up();
        self.keep_move()?;
        self.go_on()
    }

    fn answer(&mut self, query: Query) -> Result<(), Exit> {
        match query {
            Query::Board => match self.session.computer_at_work() {
                Some(_) => self.show_computers_board(),
                None => self
                    .console
                    .say(view::board(self.session.board().rows(), &self.session.notation)),
            },
            Query::Games => games::show_at_prompt(&self.saver, self.console),
            Query::Save(path) => {
                SavedGame::of(&self.session).save(&path, &mut self.saver, self.console)
            }
            Query::Coach(question) => {
                let has_helped =
                    Coach::of(&self.session).answer(question, &mut self.guide, self.console)?;
                if has_helped && !self.session.history.is_over() {
                    self.count_hint()
                } else {
                    Ok(())
                }
            }
        }
    }

    fn count_hint(&mut self) -> Result<(), Exit> {
        self.session.aids.hints = self.session.aids.hints.saturating_add(1);
        self.keep()
    }

    fn undo(&mut self) -> Result<(), Exit> {
        if self.player.contradiction.take().is_some() {
            return self.show_computers_board();
        }
        if self.session.against().is_some_and(|against| !against.notebook.rows().is_empty()) {
            return self.undo_response();
        }
        let undone = match self.session.history.undo() {
            None => return self.console.say("There is no guess to take back."),
            Some(Undone::Guess(row)) => self.session.notation.write(row.guess()),
            Some(Undone::GivingUp) => "giving up".into(),
        };
        self.session.aids.undos = self.session.aids.undos.saturating_add(1);
        self.keep_move()?;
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

    /// A move ends whatever the prompt was waiting for, and makes the game worth keeping.
    fn keep_move(&mut self) -> Result<(), Exit> {
        self.player = Player::default();
        self.saver.start_keeping();
        self.keep()
    }

    fn keep(&mut self) -> Result<(), Exit> {
        SavedGame::kept(&self.session).keep(
            self.session.is_finished(),
            &mut self.saver,
            self.console,
        )
    }
}
