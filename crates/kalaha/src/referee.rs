//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use game_console::Exit;
use kalaha_core::{Outcome, Player};
use kalaha_match::Fault;

use super::seat::Seat;
use crate::session::{self, Answer, Session};
use crate::view;

pub struct Referee<'a, 'io> {
    session: Session<'a, 'io>,
    /// South's, then North's.
    seats: [Seat; 2],
}

impl<'a, 'io> Referee<'a, 'io> {
    pub fn new(session: Session<'a, 'io>, seats: [Seat; 2]) -> Self {
        Self { session, seats }
    }

    /// Plays until the user leaves: a finished game can be taken back and played on.
    pub fn run(&mut self) -> Result<(), Exit> {
        self.session.console.say(view::welcome(&self.session.record, self.session.look))?;
        loop {
            self.play_game()?;
            self.after_game()?;
        }
    }

    /// Plays to the end of the game, and returns the outcome; `None` if a bot has forfeited.
    pub fn play_game(&mut self) -> Result<Option<Outcome>, Exit> {
        self.session.show_board(None)?;
        while !self.session.game().is_over() {
            let active = self.session.game().active_player();
            match self.ask(active)? {
                Ok(Answer::Sow(house)) => self.make_move(house)?,
                Ok(Answer::Elsewhere) => self.session.show_board(None)?,
                Err(fault) => {
                    return self.session.console.say(view::forfeit(active, &fault)).and(Ok(None));
                }
            }
        }
        let outcome = self.session.end_game()?;
        self.session.console.say(view::result(outcome))?;
        Ok(Some(outcome))
    }

    /// While the user looks at an earlier position, no seat but theirs is asked.
    fn ask(&mut self, active: Player) -> Result<Result<Answer, Fault>, Exit> {
        if self.session.record.is_looking_back() {
            return Seat::Human.ask(&mut self.session);
        }
        self.seats[active as usize].ask(&mut self.session)
    }

    /// The game checks the move, and is unchanged by one that is not valid.
    fn make_move(&mut self, house: usize) -> Result<(), Exit> {
        let before = self.session.game().clone();
        let played = self.session.play(house)?;
        self.session.console.say(view::announce(played, &before, self.session.look))?;
        self.session.show_board(Some(&before))
    }

    /// Takes words until the user goes back into the game.
    fn after_game(&mut self) -> Result<(), Exit> {
        self.session.console.say(view::AFTER_THE_GAME)?;
        // `kalaha --south easy --north hard | tail` must not wait for a key.
        if !self.session.record.settings.has_human() && self.session.console.hides_prompts() {
            return Err(Exit::Quit);
        }
        session::ask_after_game(&mut self.session)
    }
}
