//! A bot that reads a position a line, and writes a house.

use std::sync::atomic::AtomicBool;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};

use crate::seat::{Fault, NoMove, Seat, as_south, read_house};

/// The way to a program that answers each line with a line.
pub trait Link: Send {
    /// Sends a line, without its end, and gives the answer.
    ///
    /// # Errors
    /// If none comes.
    fn ask(&mut self, line: &str, stop: &AtomicBool) -> Result<String, NoMove>;

    /// Checks after a wrong answer that it was not a stray line, with the real answer behind it.
    ///
    /// # Errors
    /// If more follows. The program is then blamed for that instead.
    fn confirm(&mut self) -> Result<(), NoMove> {
        Ok(())
    }

    /// Whether the program has ever written a line, in any of its runs.
    fn has_answered(&self) -> bool {
        true
    }

    /// Starts afresh after a wrong answer, which may have left the program out of step.
    fn restart(&mut self);
}

/// The line that a bot is sent: the board, turned so that it is South and to move. Only where it
/// may swap, the line ends in ` swap?`.
pub fn line_for_bot(game: &Game) -> String {
    as_south(game) + if game.may_swap() { " swap?" } else { "" }
}

fn read_move(game: &Game, answer: &str) -> Result<usize, Fault> {
    match answer.trim().eq_ignore_ascii_case("swap") {
        true if game.may_swap() => Ok(Game::SWAP),
        true => Err(Fault::Illegal(MoveError::NoSwap)),
        false => read_house(game, answer),
    }
}

/// The seat of the program behind a [`Link`].
#[derive(Debug)]
pub struct LineBot<L>(pub L);

impl<L: Link> Seat for LineBot<L> {
    fn choose(&mut self, game: &Game, _: &mut dyn Rng, stop: &AtomicBool) -> Result<usize, NoMove> {
        let answer = self.0.ask(&line_for_bot(game), stop)?;
        read_move(game, &answer).or_else(|fault| {
            let confirmed = self.0.confirm();
            self.0.restart();
            confirmed.and(Err(fault.into()))
        })
    }

    fn has_answered(&self) -> bool {
        self.0.has_answered()
    }
}
