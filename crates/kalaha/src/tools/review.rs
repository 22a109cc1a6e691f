//! `review`, at the prompt and as a command.

use game_console::{Console, Exit};
use kalaha_solver::{Budget, Control, Solver};

use crate::play::Record;
use crate::view::{self, Numbering};

pub fn review(record: &Record, numbering: Numbering, console: &mut Console) -> Result<(), Exit> {
    let bar = console.progress_bar();
    let on_progress = |progress| super::show_progress(&bar, progress);
    let control = Control::default().with_progress(&on_progress);
    let moves = Solver::new(Budget::quick()).review(record.start(), &record.houses(), control);
    drop(bar);
    console.say(view::review(
        &moves.map_err(Exit::failure)?,
        record.start().num_houses(),
        numbering,
    ))
}
