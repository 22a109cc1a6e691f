//! The referee conducts a game. Whose turn it is, and what a move does, is for `Game` to say.

use game_console::{Console, Exit, Host};
use game_dialogue::{Audience, Reply};
use kalaha_core::Player;
use kalaha_play::Sitting;

use crate::player::{self, tell};
use crate::seats::Seats;

pub struct Referee<'a, 'io> {
    /// Owns the game, and has the words for what happens in it.
    sitting: Sitting,
    seats: Seats,
    console: &'a mut Console<'io>,
}

impl Referee<'_, '_> {
    /// Plays one game, from where it stands to its result.
    fn play_game(&mut self) -> Result<(), Exit> {
        while !self.sitting.game().is_over() {
            let player = self.sitting.game().active_player();
            let news = match self.ask(player)? {
                Some(house) if self.sitting.game().is_valid_move(house) => {
                    self.sitting.do_move(house, self.console)?
                }
                Some(house) => self.sitting.refuse(house),
                None if self.sitting.is_in_play() => continue,
                // The player has resigned or forfeited, or has turned to a puzzle.
                None => return Ok(()),
            };
            tell(&mut self.sitting, &news, self.console)?;
        }
        let result = self.sitting.end_game(self.console)?;
        tell(&mut self.sitting, &result, self.console)
    }

    /// The house that `player` chooses, unless something else comes of asking.
    fn ask(&mut self, player: Player) -> Result<Option<usize>, Exit> {
        let Self { sitting, seats, console } = self;
        let Some(seat) = seats.of(player, sitting, console)? else {
            return player::ask(sitting, console);
        };
        // With no person in the game there is no prompt to return to, so Ctrl-C must end it.
        let watch =
            if sitting.setup().has_person() { console.watch(None)? } else { console.wait() };
        let (house, remarks) = sitting.ask_seat(seat, watch, *console)?;
        tell(sitting, &remarks, console).and(Ok(house))
    }
}

/// Shows the first screen of a sitting, and goes on until the user leaves.
pub fn sit(
    (sitting, screen): (Sitting, Reply),
    seats: Seats,
    console: &mut Console,
) -> Result<(), Exit> {
    let mut referee = Referee { sitting, seats, console };
    tell(&mut referee.sitting, &screen, referee.console)?;
    loop {
        let is_watched = referee.console.audience() != Audience::Keyboard;
        if referee.sitting.is_in_play() {
            referee.play_game()?;
        } else if is_watched || referee.sitting.setup().has_person() {
            player::ask(&mut referee.sitting, referee.console)?;
        } else {
            // `kalaha --south easy --north hard | tail` must not wait for a key.
            return Ok(());
        }
    }
}
