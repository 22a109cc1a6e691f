//! The other half of a round against the computer: the user thinks of a code, and it guesses.

use game_console::Exit;
use mastermind_core::rand::SeedableRng;
use mastermind_core::{Move, Notebook, TypedRow};
use mastermind_solver::{Budget, Control, Solver};
use rand_chacha::ChaCha8Rng;

use super::Game;
use crate::player::{Company, Player};
use crate::view::{self, Draw, exit_for};

impl Game<'_, '_> {
    /// Each guess has its own stream of chance, so that no undo or break can change it.
    pub(super) fn let_computer_guess(&mut self) -> Result<(), Exit> {
        let Some(against) = self.session.computer_at_work() else { return Ok(()) };
        let rows = against.notebook.rows();
        let mut rng = ChaCha8Rng::seed_from_u64(self.session.origin().seed().unwrap_or_default());
        rng.set_stream(1 + rows.len() as u64);
        let bar = self.console.progress_bar_for("Thinking");
        let guess = self.solver().guess(rows, against.level, &mut rng, Control::default());
        drop(bar);
        self.player =
            Player { computers_guess: Some(guess.map_err(exit_for)?), ..Player::default() };
        self.show_computers_guess()
    }

    pub(super) fn respond(&mut self, typed: TypedRow) -> Result<(), Exit> {
        let Some(against) = self.session.against() else { return Ok(()) };
        let notation = &self.session.notation;
        let mut notebook = against.notebook.clone();
        notebook.add(typed.row()).map_err(Exit::failure)?;
        view::remark(typed, notation).map_or(Ok(()), |remark| self.console.say(remark))?;

        if self.solver().candidates(notebook.rows()).map_err(exit_for)?.count() == 0 {
            self.player.contradiction = Some(notebook);
            return self.console.say(view::CALL_FOR_CODE);
        }
        self.go_on_from(notebook)
    }

    pub(super) fn correct_responses(&mut self, code: Move) -> Result<(), Exit> {
        let Some(given) = self.player.contradiction.take() else { return Ok(()) };
        let right = given.answered_by(code).map_err(Exit::failure)?;
        self.console.say(view::wrong_responses(
            given.rows(),
            right.rows(),
            &self.session.notation,
        ))?;
        self.go_on_from(right)
    }

    fn go_on_from(&mut self, notebook: Notebook) -> Result<(), Exit> {
        self.console.say(notebook.rows().draw(&self.session.notation))?;
        self.write_down(notebook)?;
        self.go_on_with_computer()
    }

    pub(super) fn undo_response(&mut self) -> Result<(), Exit> {
        let Some(mut notebook) = self.session.against().map(|it| it.notebook.clone()) else {
            return Ok(());
        };
        notebook.undo();
        self.write_down(notebook)?;
        self.console.say("Took back your last response.")?;
        self.show_computers_board()?;
        self.let_computer_guess()
    }

    /// Its rows so far, and the guess that waits for a response.
    pub(super) fn show_computers_board(&mut self) -> Result<(), Exit> {
        let rows = self.session.against().map_or(&[][..], |against| against.notebook.rows());
        if !rows.is_empty() {
            self.console.say(rows.draw(&self.session.notation))?;
        }
        self.show_computers_guess()
    }

    fn show_computers_guess(&mut self) -> Result<(), Exit> {
        let line = self.player.computers_guess.map(|it| view::my_guess(it, &self.session.notation));
        line.map_or(Ok(()), |line| self.console.say(line))
    }

    fn write_down(&mut self, notebook: Notebook) -> Result<(), Exit> {
        if let Company::Computer(against) = &mut self.session.company {
            against.notebook = notebook;
        }
        self.keep_move()
    }

    pub(super) fn solver(&self) -> Solver {
        Solver::new(self.session.notation.rules(), Budget::default())
    }
}
