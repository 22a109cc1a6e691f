//! `review`, at the prompt and as a command.

use game_console::{Console, Exit};
use kalaha_solver::{Budget, Solver};

use crate::args::ReviewArgs;
use crate::numbering::Numbering;
use crate::record::Record;
use crate::stop::StopSignal;
use crate::view;
use crate::watch::watch;

pub fn review_command(args: &ReviewArgs, console: &mut Console) -> Result<(), Exit> {
    let record = args.record()?;
    if let Some(seed) = record.settings.seed.filter(|_| args.moves.is_some()) {
        console.say(view::seed(seed))?;
    }
    review(&record, args.game.numbering, console)
}

pub fn review(record: &Record, numbering: Numbering, console: &mut Console) -> Result<(), Exit> {
    let moves = watch(console, &StopSignal::in_play(None, console.is_interactive())?, |control| {
        Solver::new(Budget::quick()).review(record.start(), &record.houses(), control)
    });
    console.say(view::review(
        &moves.map_err(Exit::failure)?,
        record.start().num_houses(),
        numbering,
    ))
}
