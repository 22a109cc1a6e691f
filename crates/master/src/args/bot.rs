//! Another program's strategy, asked a line at a time.

use std::sync::atomic::AtomicBool;

use game_console::{Exit, Seconds, Subprocess, SubprocessError};
use mastermind_core::{Move, Notation, Row};
use mastermind_solver::{BotError, Fault};

use crate::view::{exit_for, stopped};

pub struct Bot<'a> {
    pub process: Subprocess,
    pub timeout: Seconds,
    pub notation: &'a Notation,
}

pub enum NoGuess {
    Process(SubprocessError),
    /// What it answered instead, and why that is no code.
    NoCode(String),
}

impl Bot<'_> {
    pub fn guess(&mut self, rows: &[Row], stop: &AtomicBool) -> Result<Move, NoGuess> {
        let line = self.line(rows);
        let answer = self.process.ask(&line, self.timeout, stop).map_err(NoGuess::Process)?;
        let no_code = |why| NoGuess::NoCode(format!("\"{answer:.60}\": {why:.100}"));
        self.notation.read_code(&answer).map_err(|why| no_code(why.to_string()))
    }

    /// What went wrong, with the line that led to it.
    pub fn exit_for(&self, error: BotError<NoGuess>) -> Exit {
        let (rows, fault) = match error {
            BotError::Fault { rows, fault } => (rows, fault),
            BotError::Solve(error) => return exit_for(error),
        };
        let cause = match fault {
            Fault::Failed(NoGuess::Process(SubprocessError::Stopped)) => return stopped(),
            Fault::Failed(NoGuess::Process(error)) => error.to_string(),
            Fault::Failed(NoGuess::NoCode(answer)) => format!("answered {answer}"),
            Fault::BadGuess(guess, why) => {
                format!("guessed {}, but {why}", self.notation.write(guess))
            }
            Fault::Endless => format!("has not found the secret after {} guesses", rows.len()),
        };
        Exit::Failure(format!("the bot {cause}\nThe rows so far: {}", self.line(&rows)))
    }

    fn line(&self, rows: &[Row]) -> String {
        let row = |row: &Row| {
            let (guess, response) = (self.notation.write(row.guess()), row.response());
            format!("{guess} {} {}", response.black(), response.white())
        };
        if rows.is_empty() {
            "start".into()
        } else {
            rows.iter().map(row).collect::<Vec<_>>().join(", ")
        }
    }
}
