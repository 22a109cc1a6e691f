//! `review`, at the prompt and as a command.

use game_console::{Console, Exit};
use kalaha_solver::{Budget, Solver};

use crate::play::Record;
use crate::stop::StopSignal;
use crate::view::{self, Numbering};
use crate::watch::watch;

pub fn review(record: &Record, numbering: Numbering, console: &mut Console) -> Result<(), Exit> {
    let moves = watch(console, &StopSignal::after(None)?, |control| {
        Solver::new(Budget::quick()).review(record.start(), &record.houses(), control)
    });
    console.say(view::review(
        &moves.map_err(Exit::failure)?,
        record.start().num_houses(),
        numbering,
    ))
}
