//! What it means when one end of a dialogue breaks.

use std::{fmt::Display, io};

use game_dialogue::Exit;

pub(crate) fn of_output(error: io::Error) -> Exit {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Exit::Quit,
        _ => Exit::Failure(format!("cannot write the output: {error}")),
    }
}

pub(crate) fn of_input(cause: impl Display) -> Exit {
    Exit::Failure(format!("cannot read the input: {cause}"))
}
