//! Games side by side. They are handed on in their order, as if one had followed the other.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;

use crate::pairing::{Match, MatchError, check_answered};
use crate::played::Played;
use crate::seat::{POLL, Seat};

/// Makes the two seats of one job, on the thread that uses them.
type MakeSeats<'a> = &'a (dyn Fn() -> Result<[Box<dyn Seat>; 2], MatchError> + Sync);

/// Takes a game, and says whether the match goes on.
pub(crate) type OnGame<'a> = &'a mut dyn FnMut(&Played) -> Result<ControlFlow<()>, MatchError>;

/// What came of one game.
struct Report {
    number: u32,
    played: Result<Played, MatchError>,
    has_answered: [bool; 2],
}

impl Match {
    pub(crate) fn play_side_by_side(
        &self,
        jobs: usize,
        make_seats: MakeSeats<'_>,
        stop: &AtomicBool,
        on_game: OnGame<'_>,
    ) -> Result<(), MatchError> {
        let (taken, halt) = (&AtomicU32::new(0), &AtomicBool::new(false));
        let (sender, reports) = mpsc::channel();
        thread::scope(|scope| {
            let start_job = |_| {
                let sender = sender.clone();
                let job = move || self.work(make_seats, taken, halt, &sender);
                thread::Builder::new().spawn_scoped(scope, job).map(drop)
            };
            let started = (0..jobs).try_for_each(start_job);
            drop(sender);
            let ended = started
                .map_err(|cause| MatchError(format!("cannot start {jobs} jobs: {cause}")))
                .and_then(|()| self.hand_on(&reports, stop, on_game));
            halt.store(true, Relaxed);
            ended
        })
    }

    /// Plays the next game that no job has `taken`, until there is none.
    fn work(
        &self,
        make_seats: MakeSeats<'_>,
        taken: &AtomicU32,
        halt: &AtomicBool,
        reports: &Sender<Report>,
    ) {
        let mut seats = make_seats();
        while let number = taken.fetch_add(1, Relaxed) + 1
            && number <= self.games
        {
            let (played, has_answered) = match &mut seats {
                Ok([first, second]) => (
                    self.play_game(number, &mut [&mut **first, &mut **second], halt),
                    [first.has_answered(), second.has_answered()],
                ),
                Err(error) => (Err(error.clone()), [false; 2]),
            };
            let Some(played) = played.transpose() else { return };
            let has_failed = played.is_err();
            if reports.send(Report { number, played, has_answered }).is_err() || has_failed {
                return;
            }
        }
    }

    fn hand_on(
        &self,
        reports: &Receiver<Report>,
        stop: &AtomicBool,
        on_game: OnGame<'_>,
    ) -> Result<(), MatchError> {
        let (mut early, mut has_answered) = (BTreeMap::new(), [false; 2]);
        for number in 1..=self.games {
            check_answered(number, has_answered)?;
            let report: Report = loop {
                if stop.load(Relaxed) {
                    return Ok(());
                }
                if let Some(report) = early.remove(&number) {
                    break report;
                }
                match reports.recv_timeout(POLL) {
                    Ok(report) => drop(early.insert(report.number, report)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
            };
            has_answered = [0, 1].map(|seat| has_answered[seat] || report.has_answered[seat]);
            if on_game(&report.played?)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}
