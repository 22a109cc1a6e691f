//! The seats of our own players.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use kalaha_core::rand::Rng;
use kalaha_core::{Game, MoveError};
use kalaha_solver::{Choice, Control, Level, Opponent, Progress, Solver};

use crate::seat::{Fault, Limits, NoMove, POLL, Remark, Seat};

pub(crate) struct RandomSeat;

impl Seat for RandomSeat {
    fn choose(&mut self, game: &Game, rng: &mut dyn Rng, _: &AtomicBool) -> Result<usize, NoMove> {
        game.random_move(rng).ok_or(Fault::Illegal(MoveError::GameOver).into())
    }
}

pub(crate) struct EngineSeat {
    level: Level,
    limits: Limits,
    /// It is made when first needed, since a front end may lend its own.
    solver: Option<Solver>,
    proved: Option<i32>,
}

impl EngineSeat {
    pub(crate) fn new(level: Level, limits: Limits) -> Self {
        Self { level, limits, solver: None, proved: None }
    }
}

impl Seat for EngineSeat {
    fn choose(
        &mut self,
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        let mut solver = self.solver.take().unwrap_or_else(|| Solver::new(self.limits.budget()));
        let house = self.choose_with(&mut solver, &|_| (), game, rng, stop);
        self.solver = Some(solver);
        house
    }

    fn choose_with(
        &mut self,
        solver: &mut Solver,
        on_progress: &(dyn Fn(Progress) + Sync),
        game: &Game,
        rng: &mut dyn Rng,
        stop: &AtomicBool,
    ) -> Result<usize, NoMove> {
        let mut search = |stop: &AtomicBool| {
            let control = Control::default().with_stop(stop).with_progress(on_progress);
            Opponent::new(self.level).choose_with(solver, game, rng, control)
        };
        let choice = match self.limits.think.filter(|_| self.level == Level::Best) {
            Some(time) => within(time, stop, search)?,
            None => search(stop),
        };
        self.proved = choice.as_ref().ok().and_then(Choice::proved);
        choice.map(|choice| choice.house()).map_err(|cause| NoMove::Failed(cause.to_string()))
    }

    /// An estimate depends on what the solver has seen. So that a game is the same whichever came
    /// before it, the solver starts afresh, unless a clock rules that out anyway.
    fn get_ready(&mut self, _: &AtomicBool) {
        self.solver.take_if(|_| self.limits.think.is_none());
    }

    fn remark(&self) -> Option<Remark> {
        self.proved.map(Remark::Proved)
    }
}

/// A search looks at a single flag. This gives it one that is raised after `time`, or with `stop`.
fn within<T>(
    time: Duration,
    stop: &AtomicBool,
    search: impl FnOnce(&AtomicBool) -> T,
) -> Result<T, NoMove> {
    let (flag, started) = (&AtomicBool::new(false), Instant::now());
    thread::scope(|scope| {
        let (_searching, ended) = mpsc::channel::<()>();
        let timer = move || {
            while let Some(left) = time.checked_sub(started.elapsed())
                && !stop.load(Relaxed)
                && ended.recv_timeout(left.min(POLL)) == Err(RecvTimeoutError::Timeout)
            {
            }
            flag.store(true, Relaxed);
        };
        // With a small stack it can start even when memory is short.
        let timer = thread::Builder::new().stack_size(256 << 10).spawn_scoped(scope, timer);
        timer.map_err(|cause| NoMove::Failed(format!("cannot start a timer: {cause}")))?;
        Ok(search(flag))
    })
}
