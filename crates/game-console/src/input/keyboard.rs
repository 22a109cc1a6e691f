//! Lines from a keyboard, with only such editing as the terminal does by itself.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use super::lines::{self, Echo, Line};
use super::modes::EchoOff;
use crate::signals::{self, Hook};
use crate::waiting::{in_background, wait_for};
use crate::{Exit, failure};

/// Calls `prompt` once Ctrl-C is caught and the echo is as asked, and waits for a line.
pub(crate) fn read_line(
    echo: Echo,
    prompt: impl FnOnce() -> Result<(), Exit>,
) -> Result<Line, Exit> {
    let leaves = Arc::new(AtomicBool::new(false));
    let _ctrl_c = {
        let leaves = Arc::clone(&leaves);
        let unheeded_until = signals::end_of_double_press();
        Hook::on_ctrl_c(move || {
            leaves.store(Some(Instant::now()) > unheeded_until, Ordering::Relaxed)
        })
        .map_err(failure::of_input)?
    };
    let masked = (echo == Echo::Masked).then(EchoOff::for_a_line).transpose();
    let _masked = masked.map_err(failure::of_input)?;
    prompt()?;

    // A signal does not end a read, so a thread reads. At Ctrl-C it is left to wait.
    let (sender, read) = mpsc::channel();
    let reader = move || drop(sender.send(lines::read_line(&mut io::stdin().lock())));
    in_background(reader).map_err(failure::of_input)?;
    wait_for(&read, None, &leaves).unwrap_or(Ok(Line::EndOfInput)).map_err(failure::of_input)
}
