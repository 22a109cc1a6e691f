//! The solver beside the player: hints, reasons, the tutor and the review.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use game_console::{Console, Exit, StopSignal};
use kalaha_core::{Game, History};
use kalaha_solver::{
    Budget, Control, Explanation, MoveReview, Progress, Solution, SolveError, Solver,
};

use super::exercise::{Exercise, Goal, Next};
use super::session::Session;
use crate::saved::Setup;
use crate::view::{self, BoardView, GAME_IS_OVER, Place};

/// Whether an answer is to fit one screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    Brief,
    All,
}

impl Session<'_, '_> {
    /// Runs a search on the game as it stands, within the time that the user allows.
    fn think<T>(
        &mut self,
        search: impl FnOnce(&mut Solver, &Game, Control) -> Result<T, SolveError>,
    ) -> Result<T, Exit> {
        let stop = self.console.stop_signal(self.setup.think)?;
        let search = |control: Control| search(&mut self.solver, self.timeline.game(), control);
        view::watch(self.console, &stop, search).map_err(Exit::failure)
    }

    pub fn solve(&mut self, game: &Game) -> Result<Solution, Exit> {
        self.think(|solver, _, control| solver.solve(game, control))
    }

    pub(super) fn hint(&mut self) -> Result<(), Exit> {
        if self.game().is_over() {
            return self.console.say(GAME_IS_OVER);
        }
        let solution = self.think(Solver::solve_all)?;
        self.console.say(view::hint(self.timeline.game(), &solution, self.setup.look))
    }

    pub(super) fn why(&mut self, house: Option<usize>) -> Result<(), Exit> {
        let why = self.think(|solver, game, control| solver.explain(game, house, control))?;
        self.console.say(view::explanation(&why, self.setup.look))
    }

    pub(super) fn try_line(&mut self, line: &History) -> Result<(), Exit> {
        for (before, played) in line.steps() {
            self.console.say(view::announce(played, &before, self.setup.look))?;
        }
        self.console.say(BoardView::new(line.game(), self.setup.look).since(Some(line.start())))?;
        let solution = self.solve(line.game())?;
        self.console.say(view::prospect(line.game(), &solution))?;
        self.console.say("Nothing was played; board shows the game as it stands.")
    }

    /// Whether the tutor has spoken against the move. It does so only against a poor one.
    pub(super) fn tutor_doubts(&mut self, house: usize) -> Result<bool, Exit> {
        if !self.setup.has_tutor || !self.game().is_valid_move(house) {
            return Ok(false);
        }
        match self.solver.warn(self.timeline.game(), house) {
            Ok(None) => Ok(false),
            Ok(Some(why)) => self.console.say(view::warning(&why, self.setup.look)).and(Ok(true)),
            // A search that fails must not cost the game.
            Err(cause) => {
                self.console.say(format_args!("The tutor cannot tell: {cause}.")).and(Ok(false))
            }
        }
    }

    pub(super) fn review(&mut self, detail: Detail) -> Result<(), Exit> {
        let (history, reviews) = self.reviewed()?;
        show_review(&history, &reviews, &self.setup, detail, self.console)
    }

    /// Sets each mistake again as a puzzle, the worst first. The game waits meanwhile.
    pub(super) fn retry(&mut self) -> Result<(), Exit> {
        let ((history, reviews), look) = (self.reviewed()?, self.look());
        let mistakes = mistakes(&reviews, &self.setup);
        if mistakes.is_empty() {
            return self.console.say("There is no big mistake to try again.");
        }
        for (place, &index) in (1..).zip(&mistakes) {
            let solution = &explain_move(&history, &reviews, index)?;
            let task = view::retry_task(solution, index + 1, [place, mistakes.len()], look);
            let exercise = Exercise { solution, goal: Goal::Improve, task };
            if let Next::Leave = exercise.pose(Place::Lesson, look, self.console)? {
                break;
            }
        }
        self.console.say(view::BACK_TO_THE_GAME)?;
        self.show_board(None)
    }

    fn reviewed(&mut self) -> Result<(History, Vec<MoveReview>), Exit> {
        let (history, stop) = (self.timeline.whole_game(), self.console.stop_signal(None)?);
        // The clock of `--think` is for one position, and does not bound a review.
        let budget = self.solver.budget();
        self.solver.set_budget(Budget::quick());
        let reviews = review(&history, &mut self.solver, stop, self.console);
        self.solver.set_budget(budget);
        Ok((history, reviews?))
    }
}

pub fn review(
    history: &History,
    solver: &mut Solver,
    stop: StopSignal,
    console: &Console,
) -> Result<Vec<MoveReview>, Exit> {
    let houses: Vec<_> = history.houses().collect();
    let (bar, reached) = (console.progress_bar(), AtomicUsize::new(houses.len()));
    let on_progress = |progress| {
        if let Progress::Review { number, .. } = progress {
            reached.store(number, Relaxed);
        }
        let (number, total) = (reached.load(Relaxed), houses.len());
        bar.show(format!("Reviewing from the end: move {number} of {total}. Ctrl-C stops."));
    };
    let control = Control::default().with_stop(stop.flag()).with_progress(&on_progress);
    solver.review(history.start(), &houses, control).map_err(Exit::failure)
}

pub fn show_review(
    history: &History,
    reviews: &[MoveReview],
    setup: &Setup,
    detail: Detail,
    console: &mut Console,
) -> Result<(), Exit> {
    let mistakes = mistakes(reviews, setup);
    let worst = mistakes.first().map(|&index| explain_move(history, reviews, index)).transpose()?;
    let review = view::Review { history, moves: reviews, mistakes, worst, setup };
    console.say(if detail == Detail::All { review.in_full() } else { review.in_brief() })
}

fn mistakes(reviews: &[MoveReview], setup: &Setup) -> Vec<usize> {
    let mut mistakes = MoveReview::mistakes(reviews);
    mistakes.retain(|&index| setup.is_judged(reviews[index].starting_side()));
    mistakes
}

fn explain_move(
    history: &History,
    reviews: &[MoveReview],
    index: usize,
) -> Result<Explanation, Exit> {
    let game = history.game_after(index).ok_or(Exit::failure("the game has no such move"))?;
    // A fresh solver, or else threads and earlier hints would decide among equally good lines.
    Solver::new(Budget::quick()).explain_review(&game, reviews[index]).map_err(Exit::failure)
}
