//! `master assist`.

use game_console::{Console, Exit, Prompt};
use mastermind_core::{Move, Notation, Notebook, RowError, TypedRow};
use mastermind_solver::{Solver, Strategy};

use crate::args::BreakerArgs;
use crate::view::{self, Draw, exit_for, think};

pub fn run(args: &BreakerArgs, console: &mut Console) -> Result<(), Exit> {
    let notation = args.game.notation()?;
    let (strategy, budget) = args.plan()?;
    let mut assistant = Assistant {
        solver: Solver::new(notation.rules(), budget),
        strategy,
        notebook: Notebook::new(notation.rules()),
        next: Next::OwnGuess,
        help: view::assist_help(&notation),
        notation,
    };
    // Asked first, so that a game too large for the strategy is refused before any greeting.
    let report = assistant.assess(console)?;
    console.say(view::assist_welcome(&assistant.notation))?;
    console.say(report)?;
    loop {
        let request = assistant.ask(console)?;
        assistant.serve(request, console)?;
    }
}

struct Assistant {
    solver: Solver,
    strategy: Strategy,
    notebook: Notebook,
    next: Next,
    notation: Notation,
    help: String,
}

/// What the user is asked for.
#[derive(Clone, Copy)]
enum Next {
    ResponseTo(Move),
    /// The search was stopped, so nothing is suggested.
    OwnGuess,
    Correction,
}

#[derive(Clone, Copy)]
enum Request {
    Add(TypedRow),
    Correct(usize, TypedRow),
    Undo,
    List,
    Hint,
}

impl Assistant {
    fn ask(&self, console: &mut Console) -> Result<Request, Exit> {
        let is_cracked = self.notebook.is_won() && !matches!(self.next, Next::Correction);
        let (text, suggested) = match self.next {
            _ if is_cracked => ("Cracked> ".into(), None),
            Next::ResponseTo(guess) => {
                (format!("Response to {}> ", self.notation.write(guess)), Some(guess))
            }
            Next::OwnGuess => ("Guess and response> ".into(), None),
            Next::Correction => ("Fix or undo> ".into(), None),
        };
        let prompt = Prompt::new(text, &self.help)
            .word("undo", Request::Undo)
            .word("list", Request::List)
            .word("hint", Request::Hint)
            .word_with_text("fix", |typed| self.read_correction(typed));
        console.ask(&prompt, |typed| match (self.notation.read_row(typed, suggested), self.next) {
            _ if is_cracked => {
                Err("The code is cracked. Type quit, or undo or fix if a row is wrong.".into())
            }
            (Ok(row), _) => Ok(Request::Add(row)),
            (Err(RowError::NoGuess), Next::Correction) => {
                Err(format!("First correct a row: type {}, or undo.", view::fix(&self.notation)))
            }
            (Err(why), _) => Err(view::refused_row(&why, typed, &self.notation)),
        })
    }

    /// Reads a row's number, and then its new response with or without a new guess.
    fn read_correction(&self, typed: &str) -> Result<Request, String> {
        let rows = self.notebook.rows();
        let (number, rest) = typed.split_once([' ', ':', ',']).unwrap_or((typed, ""));
        let index = number.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let index = index.filter(|&index| index < rows.len());
        match index.map(|index| (index, self.notation.read_row(rest, Some(rows[index].guess())))) {
            None if rows.is_empty() => Err("There is no row to fix yet.".into()),
            None | Some((_, Err(RowError::Unreadable))) => {
                let fix = view::fix(&self.notation);
                Err(format!("Type {fix}, with a row from 1 to {}.", rows.len()))
            }
            Some((index, Ok(row))) => Ok(Request::Correct(index, row)),
            Some((_, Err(why))) => Err(view::refused_row(&why, rest, &self.notation)),
        }
    }

    fn serve(&mut self, request: Request, console: &mut Console) -> Result<(), Exit> {
        let (typed, written) = match request {
            Request::Add(typed) => (typed, self.notebook.add(typed.row())),
            Request::Correct(index, typed) => (typed, self.notebook.correct(index, typed.row())),
            Request::Undo if self.notebook.undo() => return self.show(console),
            Request::Undo => return console.say("There is nothing to take back."),
            Request::Hint => return self.show(console),
            Request::List => {
                let left = self.solver.candidates(self.notebook.rows()).map_err(exit_for)?;
                return console.say(view::list(&left, &self.notation));
            }
        };
        if let Err(why) = written {
            let (guess, rows) = (typed.row().guess(), self.notebook.rows());
            return console.say(view::refused_entry(why, guess, rows, &self.notation));
        }
        if typed.is_doubtful() {
            console.say(view::lone_b(typed.row().response()))?;
        }
        self.show(console)
    }

    fn show(&mut self, console: &mut Console) -> Result<(), Exit> {
        if !self.notebook.rows().is_empty() {
            console.say(self.notebook.rows().draw(&self.notation))?;
        }
        let report = self.assess(console)?;
        console.say(report)
    }

    /// Settles what to ask for next, and returns what to say about the rows.
    fn assess(&mut self, console: &Console) -> Result<String, Exit> {
        let (solver, rows, notation) = (&self.solver, self.notebook.rows(), &self.notation);
        let left = solver.candidates(rows).map_err(exit_for)?;
        let outlook;
        (self.next, outlook) = if left.count() == 0 {
            let blame = think(console, |control| solver.blame(rows, control))?;
            (Next::Correction, view::contradiction(blame.as_ref(), notation))
        } else {
            match think(console, |control| solver.advise_under(rows, self.strategy, 1, control))? {
                Some(advice) => {
                    (Next::ResponseTo(advice.best().guess()), view::suggestion(&advice, notation))
                }
                None => (Next::OwnGuess, "Stopped. Play a guess of your own, or type hint.".into()),
            }
        };
        Ok(format!("{}\n{outlook}", view::codes_possible(&left)))
    }
}
