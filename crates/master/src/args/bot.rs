//! Another program's strategy, asked a line at a time.

use std::sync::atomic::AtomicBool;

use game_console::{Exit, Seconds, Subprocess, SubprocessError};
use mastermind_core::{Move, Notation, Row};
use mastermind_solver::{Analysis, BotError, Fault};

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

    /// The analysis, or what went wrong. A line too many comes before any other fault, since it
    /// puts the answers out of step with the rows.
    pub fn judge(
        &mut self,
        outcome: Result<Analysis, BotError<NoGuess>>,
    ) -> Result<Analysis, Exit> {
        self.process.confirm().map_err(|error| self.exit_for_process(&error))?;
        outcome.map_err(|error| match error {
            BotError::Fault { rows, fault } => self.exit_for_fault(fault, &rows),
            BotError::Solve(error) => exit_for(error),
        })
    }

    fn exit_for_fault(&self, fault: Fault<NoGuess>, rows: &[Row]) -> Exit {
        let (cause, rows) = match fault {
            Fault::Failed(NoGuess::Process(error)) => return self.exit_for_process(&error),
            Fault::Failed(NoGuess::NoCode(answer)) => (format!("answered {answer}"), rows),
            Fault::BadGuess(guess, why) => {
                (format!("guessed {}, but {why}", self.notation.write(guess)), rows)
            }
            Fault::Endless => match up_to_repeat(rows) {
                Some(rows) => ("does not find the secret: it repeats a guess".into(), rows),
                None => (format!("has not found the secret after {} guesses", rows.len()), rows),
            },
        };
        failure(&cause, &self.line(rows))
    }

    fn exit_for_process(&self, error: &SubprocessError) -> Exit {
        let cause = match (error, self.process.last_answer()) {
            (SubprocessError::Stopped, _) => return stopped(),
            (SubprocessError::CannotStart(_), _) => {
                return Exit::Failure(format!("the bot {error}"));
            }
            (_, Some(answer)) => format!("{error}; it answered {answer:?}"),
            (_, None) => error.to_string(),
        };
        failure(&cause, self.process.last_question())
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

fn failure(cause: &str, line: &str) -> Exit {
    Exit::Failure(format!("the bot {cause}\nThe rows so far: {line}"))
}

/// If the last guess was played before, the rows until it first came again.
fn up_to_repeat(rows: &[Row]) -> Option<&[Row]> {
    let last = rows.last()?.guess();
    let repeat = (0..rows.len()).filter(|&index| rows[index].guess() == last).nth(1)?;
    Some(&rows[..=repeat])
}
