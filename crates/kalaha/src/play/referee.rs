//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use game_console::Exit;
use kalaha_core::{Outcome, Player};

use super::seat::Seat;
use crate::session::{self, Answer, Session};
use crate::view;

pub struct Referee<'a, 'io> {
    session: Session<'a, 'io>,
    /// South's, then North's.
    seats: [Seat; 2],
}

impl<'a, 'io> Referee<'a, 'io> {
    pub fn new(session: Session<'a, 'io>) -> Self {
        let seats = Player::ALL.map(|player| Seat::new(session.record.settings.who(player)));
        Self { session, seats }
    }

    /// Plays until the user leaves: a finished game can be taken back and played on.
    pub fn run(&mut self) -> Result<(), Exit> {
        self.session.console.say(view::welcome(&self.session.record))?;
        loop {
            self.play_game()?;
            self.after_game()?;
        }
    }

    pub fn play_game(&mut self) -> Result<Outcome, Exit> {
        self.session.show_board(None)?;
        while !self.session.game().is_over() {
            let active = self.session.game().active_player();
            match self.seats[active as usize].ask(&mut self.session)? {
                Answer::Sow(house) => self.make_move(house)?,
                Answer::Elsewhere => self.session.show_board(None)?,
            }
        }
        let outcome = self.end_game()?;
        self.session.console.say(view::result(outcome))?;
        Ok(outcome)
    }

    fn make_move(&mut self, house: usize) -> Result<(), Exit> {
        let before = self.session.game().clone();
        let played = self.session.play(house)?;
        self.session.console.say(view::announce(played, &before, self.session.look))?;
        self.session.show_board(Some(&before))
    }

    /// Sweeps the seeds that are left in houses, and shows that.
    fn end_game(&mut self) -> Result<Outcome, Exit> {
        let before = *self.session.game().board();
        let outcome = self.session.record.history.end_game();
        if *self.session.game().board() != before {
            self.session.console.say(view::sweep(&before))?;
            self.session.show_board(None)?;
        }
        outcome.ok_or(Exit::failure("the game is not over"))
    }

    /// Takes words until the user goes back into the game.
    fn after_game(&mut self) -> Result<(), Exit> {
        self.session.console.say(view::AFTER_THE_GAME)?;
        // `kalaha --south easy --north hard | tail` must not wait for a key.
        if !self.session.record.settings.has_human() && self.session.console.hides_prompts() {
            return Err(Exit::Quit);
        }
        session::ask(&mut self.session).map(drop)
    }
}
