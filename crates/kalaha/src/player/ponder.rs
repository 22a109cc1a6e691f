//! The solver thinks while the person does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use game_console::{Console, all_cores};
use kalaha_core::Game;
use kalaha_solver::{Control, Solver};

/// Lets the solver search `game` for as long as `ask` waits at a keyboard. A piped run must give
/// the same bytes every time, and so has no such search.
pub fn while_pondering<'io, T>(
    solver: &mut Solver,
    game: &Game,
    console: &mut Console<'io>,
    ask: impl FnOnce(&mut Console<'io>) -> T,
) -> T {
    if !console.is_interactive() || game.is_over() {
        return ask(console);
    }
    let stop = AtomicBool::new(false);
    let ponder = || solver.ponder(game, all_cores(), Control::default().with_stop(&stop));
    thread::scope(|scope| {
        // Nobody asked for this search, so nobody is told if it cannot be had.
        let _ = thread::Builder::new().spawn_scoped(scope, ponder);
        let answer = ask(console);
        stop.store(true, Relaxed);
        answer
    })
}
