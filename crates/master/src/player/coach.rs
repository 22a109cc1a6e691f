//! The solver beside the player. It is given the rows, which the player sees, and never the secret.

use game_console::{Console, Exit, sentence};
use mastermind_core::{History, Move, Notation, Row};
use mastermind_solver::{Budget, Guide, Solver, Strategy};

use super::session::Session;
use crate::view::{self, Narrator, exit_for, think};

const GUESSES_IN_A_HINT: usize = 4;

/// Whether an answer is to fit one screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Brief,
    All,
}

#[derive(Clone, Copy)]
pub enum Question {
    Clue,
    Notes,
    Hint,
    /// About this code, or else about the best guess.
    Why(Option<Move>),
    List(Detail),
    Review(Detail),
}

#[derive(Clone, Copy)]
pub struct Coach<'a> {
    pub rows: &'a [Row],
    pub notation: &'a Notation,
    /// The game that the rows belong to, if it is played here.
    pub game: Option<&'a History>,
}

impl<'a> Coach<'a> {
    pub fn of(session: &'a Session) -> Self {
        Self {
            rows: session.board().rows(),
            notation: &session.notation,
            game: Some(&session.history),
        }
    }

    /// Says the answer, and returns whether there was one. A search that fails or is stopped must
    /// not cost the game.
    pub fn answer(
        self,
        question: Question,
        guide: &mut Guide,
        console: &mut Console,
    ) -> Result<bool, Exit> {
        if matches!(question, Question::Review(_)) && self.rows.is_empty() {
            return console.say(view::NOTHING_TO_REVIEW).and(Ok(false));
        }
        if matches!(question, Question::Clue) && self.game.is_some_and(History::is_over) {
            return console.say(view::NO_CLUE_AFTER_THE_GAME).and(Ok(false));
        }
        match self.find_answer(question, guide, console) {
            Ok(Some(answer)) => console.say(answer).and(Ok(true)),
            Ok(None) => console.say("Stopped.").and(Ok(false)),
            Err(Exit::Failure(cause)) => console.say(sentence(cause)).and(Ok(false)),
            Err(exit) => Err(exit),
        }
    }

    fn find_answer(
        self,
        question: Question,
        guide: &mut Guide,
        console: &Console,
    ) -> Result<Option<String>, Exit> {
        let (solver, Self { rows, notation, .. }) = (self.solver(), self);
        match question {
            Question::Clue => {
                Ok(Some(self.narrator().nudge(&solver.nudge(rows, guide).map_err(exit_for)?)))
            }
            Question::Notes => {
                Ok(Some(view::notes(&solver.notes(rows).map_err(exit_for)?, notation)))
            }
            Question::Hint => think(console, |control| {
                let advice =
                    solver.advise_under(rows, Strategy::default(), GUESSES_IN_A_HINT, control)?;
                Ok(view::hint(&advice, notation))
            }),
            Question::Why(code) => think(console, |control| {
                let code = match code {
                    Some(code) => code,
                    None => {
                        solver.advise_under(rows, Strategy::default(), 1, control)?.best().guess()
                    }
                };
                Ok(view::why(&solver.explain(rows, code, control)?, self.objection(code), notation))
            }),
            Question::List(detail) => {
                // A script has no screen to fill.
                let detail = if console.is_interactive() { detail } else { Detail::All };
                Ok(Some(view::list(&solver.candidates(rows).map_err(exit_for)?, notation, detail)))
            }
            Question::Review(detail) => {
                let reviews = view::watch_review(console, &solver, rows)?;
                Ok(reviews.map(|reviews| view::review(self, &reviews, detail)))
            }
        }
    }

    /// What the tutor has against `guess`, if anything.
    pub fn warning(self, guess: Move) -> Result<Option<String>, Exit> {
        let guesses_left =
            self.game.map_or(usize::MAX, |game| game.board().num_rows() - self.rows.len());
        let explanation = self.solver().warn(self.rows, guess, guesses_left).map_err(exit_for)?;
        Ok(explanation
            .map(|it| view::warning(&it, guesses_left, self.objection(guess), self.notation)))
    }

    /// Why `code` cannot be the secret, if it cannot.
    pub fn objection(self, code: Move) -> Option<String> {
        if let Some(index) = self.rows.iter().position(|row| row.guess() == code && !row.is_win()) {
            return Some(format!("It was played in row {}, and did not win.", index + 1));
        }
        if let Err(why) = self.notation.rules().check_secret(code) {
            return Some(sentence(view::broken_rule(why, self.notation)));
        }
        let broken = self.rows.iter().position(|row| !row.allows(code))?;
        let oversight = self.solver().oversight(self.rows, code).ok().flatten();
        Some(view::objection(code, broken, oversight.as_ref(), self.narrator()))
    }

    pub fn narrator(self) -> Narrator<'a> {
        Narrator { rows: self.rows, notation: self.notation }
    }

    pub fn solver(self) -> Solver {
        Solver::new(self.notation.rules(), Budget::default())
    }
}
