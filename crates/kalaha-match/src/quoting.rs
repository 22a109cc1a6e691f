//! Faults that say what a bot was sent, so that its author can try that position again.

use std::sync::atomic::AtomicBool;

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};

use crate::kgp::Refusal;
use crate::line_bot::line_for_bot;
use crate::seat::{Fault, NoMove, Seat, as_south};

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
            Err(NoMove::Forfeit(fault)) => {
                let sent = if self.listens_on().is_some() { as_south } else { line_for_bot };
                Err(quoted(fault, sent(game)).into())
            }
            choice => choice,
        }
    }

    fn listens_on(&self) -> Option<u16> {
        self.0.listens_on()
    }

    fn on_refusal(&mut self, report: fn(Refusal)) {
        self.0.on_refusal(report);
    }

    fn get_ready(&mut self, stop: &AtomicBool) {
        self.0.get_ready(stop);
    }

    fn has_answered(&self) -> bool {
        self.0.has_answered()
    }

    fn missed_moves(&self) -> u64 {
        self.0.missed_moves()
    }

    fn yielded_moves(&self) -> u64 {
        self.0.yielded_moves()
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
