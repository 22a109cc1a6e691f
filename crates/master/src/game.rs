//! The course of a game.

use game_console::{Console, Exit};
use game_dialogue::Reply;
use mastermind_play::Sitting;

use crate::player::Player;

pub struct Game<'a, 'io> {
    /// The board with its genie, and all that is said about them.
    sitting: Sitting,
    player: Player<'a, 'io>,
}

impl Game<'_, '_> {
    /// Conducts one game, from where it stands to its result.
    fn run(&mut self) -> Result<(), Exit> {
        let Self { sitting, player } = self;
        while !sitting.is_over() {
            match player.ask(sitting)? {
                Some(guess) => {
                    let response = sitting.guess(guess, player.console)?;
                    player.tell(sitting, &response)?;
                }
                None if sitting.is_in_play() => {}
                // The player has turned to something else, such as a puzzle.
                None => return Ok(()),
            }
        }
        let result = sitting.end_game(player.console)?;
        player.tell(sitting, &result)
    }
}

/// Shows the first screen of a sitting, and goes on until the player leaves.
pub fn sit((sitting, screen): (Sitting, Reply), console: &mut Console) -> Result<(), Exit> {
    let mut game = Game { sitting, player: Player { console } };
    game.player.tell(&mut game.sitting, &screen)?;
    loop {
        if game.sitting.is_in_play() {
            game.run()?;
        } else {
            game.player.ask(&mut game.sitting)?;
        }
    }
}
