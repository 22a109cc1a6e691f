//! A bot that reads a position a line, and writes a house.

use std::sync::atomic::AtomicBool;

use kalaha_core::Game;
use kalaha_core::rand::Rng;

use crate::seat::{NoMove, Seat, as_south, read_house};

/// The way to a program that answers each line with a line.
pub trait Link {
    /// Sends a line, without its end, and gives the answer.
    ///
    /// # Errors
    /// If none comes.
    fn ask(&mut self, line: &str, stop: &AtomicBool) -> Result<String, NoMove>;

    /// Starts afresh after a wrong answer, which may have left the program out of step.
    fn restart(&mut self);
}

/// The seat of the program behind a [`Link`].
#[derive(Debug)]
pub struct LineBot<L>(pub L);

impl<L: Link> Seat for LineBot<L> {
    fn choose(&mut self, game: &Game, _: &mut dyn Rng, stop: &AtomicBool) -> Result<usize, NoMove> {
        let answer = self.0.ask(&as_south(game), stop)?;
        Ok(read_house(game, &answer).inspect_err(|_| self.0.restart())?)
    }
}
