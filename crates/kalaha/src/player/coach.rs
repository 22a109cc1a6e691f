//! `why`, and the tutor who tells it unasked.

use game_console::{Console, Exit, Seconds};
use kalaha_core::Game;
use kalaha_solver::Solver;

use crate::look::Look;
use crate::view;
use crate::watch::watch;

pub fn why(
    game: &Game,
    house: Option<usize>,
    solver: &mut Solver,
    think: Option<Seconds>,
    look: Look,
    console: &mut Console,
) -> Result<(), Exit> {
    let stop = console.stop_signal(think)?;
    let why = watch(console, &stop, |control| solver.explain(game, house, control));
    console.say(view::explanation(&why.map_err(Exit::failure)?, look))
}

/// Whether the move is to be played. Only a poor one is questioned.
pub fn tutor_allows(
    game: &Game,
    house: usize,
    solver: &mut Solver,
    look: Look,
    console: &mut Console,
) -> Result<bool, Exit> {
    match solver.warn(game, house) {
        Ok(None) => Ok(true),
        Ok(Some(why)) => {
            console.say(view::explanation(&why, look))?;
            console.confirm("Play it anyway?")
        }
        // A search that fails must not cost the game.
        Err(cause) => console.say(format_args!("The tutor cannot tell: {cause}.")).and(Ok(true)),
    }
}
