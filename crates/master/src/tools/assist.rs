//! `master assist`.

use game_console::{Console, Exit, Prompt, listed};
use mastermind_core::{Move, Row};
use mastermind_solver::{Budget, SolveError, Solver, Strategy};

use super::exit_for;
use super::notebook::{Edit, Notebook};
use crate::args::BreakerArgs;
use crate::notation::Notation;
use crate::view::{self, Draw};

pub fn assist(args: &BreakerArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let solver = Solver::new(notation.rules, Budget::default());
    let assistant =
        Assistant { solver, strategy: args.strategy, notation, help: view::assist_help(notation) };
    let mut notebook = Notebook::new(notation);

    // Asked first, so that a game too large for the strategy is refused before any greeting.
    let (mut suggested, report) = assistant.assess(&[])?;
    console.say(view::assist_welcome(notation))?;
    console.say(report)?;
    loop {
        let edit = assistant.ask(&notebook, suggested, console)?;
        if !notebook.apply(edit) {
            console.say("There is nothing to take back.")?;
            continue;
        }
        let rows = notebook.rows();
        let report;
        (suggested, report) = assistant.assess(rows)?;
        if !rows.is_empty() {
            console.say(rows.draw(notation))?;
        }
        console.say(report)?;
    }
}

struct Assistant {
    solver: Solver,
    strategy: Strategy,
    notation: Notation,
    help: String,
}

impl Assistant {
    fn ask(
        &self,
        notebook: &Notebook,
        suggested: Option<Move>,
        console: &mut Console,
    ) -> Result<Edit, Exit> {
        let text = match suggested {
            Some(_) if is_won(notebook.rows()) => "Cracked> ".into(),
            Some(guess) => format!("Response to {}> ", self.notation.write(guess)),
            None => "Fix or undo> ".into(),
        };
        let prompt = Prompt::new(text, &self.help)
            .word("undo", Edit::Undo)
            .word_with_text("fix", |typed| notebook.read_correction(typed));
        console.ask(&prompt, |typed| match suggested {
            Some(_) if is_won(notebook.rows()) => {
                Err("The code is cracked. Type quit, or undo or fix if a row is wrong.".into())
            }
            _ => notebook.read_addition(typed, suggested),
        })
    }

    /// The guess to play next, unless the rows contradict each other, and what to say.
    fn assess(&self, rows: &[Row]) -> Result<(Option<Move>, String), Exit> {
        let advice = match self.solver.advise(rows, self.strategy, 1) {
            Err(SolveError::Contradiction) => return Ok((None, self.contradiction(rows)?)),
            advice => advice.map_err(exit_for)?,
        };
        let (candidates, best) = (advice.candidates(), advice.ratings()[0]);
        let mut lines = vec![view::codes_possible(candidates)];
        if let (1, [secret]) = (candidates.count(), candidates.codes()) {
            lines.push(format!("The secret is {}.", self.notation.write(*secret)));
        } else {
            lines.extend(view::few_codes(candidates, self.notation));
            lines.push(view::suggestion(best, advice.is_exact(), self.notation));
        }
        Ok((Some(best.guess()), lines.join("\n")))
    }

    fn contradiction(&self, rows: &[Row]) -> Result<String, Exit> {
        let suspects = self.solver.suspects(rows).map_err(exit_for)?;
        let numbers: Vec<_> = suspects.iter().map(|index| index + 1).collect();
        Ok(format!(
            "0 codes possible.\nThese responses contradict each other.\n\
             Row {} must be wrong{}.\nType fix ROW BLACK WHITE with its right response, or undo.",
            listed(&numbers, "or"),
            if self.one_row_is_to_blame(rows, &suspects)? { "" } else { ", and at least one more" },
        ))
    }

    fn one_row_is_to_blame(&self, rows: &[Row], suspects: &[usize]) -> Result<bool, Exit> {
        for &suspect in suspects {
            let others = [&rows[..suspect], &rows[suspect + 1..]].concat();
            if self.solver.candidates(&others).map_err(exit_for)?.count() > 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn is_won(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_win())
}
