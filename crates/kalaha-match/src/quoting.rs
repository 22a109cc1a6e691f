//! Faults that say what a bot was sent, so that its author can try that position again.

use std::sync::atomic::AtomicBool;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};

use crate::line_bot::line_for_bot;
use crate::seat::{Fault, NoMove, Remark, Seat};

/// The seat of a bot, whose wrong answers and silences come as [`Fault::Quoted`].
///
/// A [`Fault::Link`] is passed on as it is, since only the link knows which line it is about.
pub struct Quoting(pub Box<dyn Seat>);

impl Seat for Quoting {
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        match self.0.choose(game, rng, stop) {
            Err(NoMove::Forfeit(fault)) => Err(quoted(fault, line_for_bot(game)).into()),
            choice => choice,
        }
    }

    fn remark(&self) -> Option<Remark> {
        self.0.remark()
    }

    fn get_ready(&mut self, stop: &AtomicBool) {
        self.0.get_ready(stop);
    }

    fn has_answered(&self) -> bool {
        self.0.has_answered()
    }
}

fn quoted(fault: Fault, sent: String) -> Fault {
    let answer = match &fault {
        Fault::NotAHouse(answer) => Some(answer.clone()),
        Fault::Illegal(MoveError::NoSuchHouse { house, .. } | MoveError::EmptyHouse(house)) => {
            Some(house.to_string())
        }
        Fault::Illegal(MoveError::NoSwap) => Some("swap".into()),
        Fault::Silent(_) => None,
        _ => return fault,
    };
    Fault::Quoted { cause: Box::new(fault), sent, answer }
}
