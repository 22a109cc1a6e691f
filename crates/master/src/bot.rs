//! Another program's strategy, asked a line at a time.

use std::sync::atomic::AtomicBool;

use game_console::{Exit, Seconds, Subprocess, SubprocessError};
use mastermind_core::{Move, Notation, Row};
use mastermind_play::report::{broken_rule, exit_for};
use mastermind_solver::{BotError, Fault, SolveError};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    // It is started once, and sent all the rows for each guess.
    #[default]
    Rows,
    // It is started for each game, and sent only the responses.
    Turns,
}

pub struct Bot<'a> {
    process: Subprocess,
    protocol: Protocol,
    timeout: Seconds,
    notation: &'a Notation,
    /// The rows at the last question, and how many questions there have been.
    rows: Vec<Row>,
    questions: usize,
}

pub enum NoGuess {
    Process(SubprocessError),
    /// What it answered instead, and why that is no code.
    NoCode(String),
}

impl<'a> Bot<'a> {
    pub fn new(
        process: Subprocess,
        protocol: Protocol,
        timeout: Seconds,
        notation: &'a Notation,
    ) -> Self {
        Self { process, protocol, timeout, notation, rows: Vec::new(), questions: 0 }
    }

    pub fn guess(&mut self, rows: &[Row], stop: &AtomicBool) -> Result<Move, NoGuess> {
        (self.rows, self.questions) = (rows.to_vec(), self.questions + 1);
        let answer = match (self.protocol, rows.last()) {
            (Protocol::Rows, _) => self.process.ask(&self.line(rows), self.timeout, stop),
            (Protocol::Turns, Some(row)) => self.process.ask(&counts(row), self.timeout, stop),
            (Protocol::Turns, None) => {
                self.tell_of_win();
                self.process.hear_first(self.timeout, stop)
            }
        };
        let answer = answer.map_err(NoGuess::Process)?;
        let no_code = |why| NoGuess::NoCode(format!("\"{answer:.60}\": {why:.100}"));
        self.notation.read_code(&answer).map_err(|why| no_code(why.to_string()))
    }

    /// What came of its games, or what went wrong. A line too many comes before any other fault,
    /// since it puts the answers out of step with the rows.
    pub fn judge<T>(&mut self, outcome: Result<T, BotError<NoGuess>>) -> Result<T, Exit> {
        self.process.confirm().map_err(|error| self.exit_for_process(&error))?;
        if !matches!(outcome, Err(BotError::Fault { .. })) {
            self.tell_of_win();
        }
        outcome.map_err(|error| match error {
            BotError::Fault { rows, fault } => self.exit_for_fault(fault, &rows),
            BotError::Solve(error) => exit_for(error),
        })
    }

    /// A bot that talks in turns waits for the response to its last guess.
    fn tell_of_win(&mut self) {
        if self.protocol == Protocol::Turns {
            self.process.dismiss(&format!("{} 0", self.notation.rules().pegs()));
        }
    }

    fn exit_for_fault(&self, fault: Fault<NoGuess>, rows: &[Row]) -> Exit {
        let (cause, rows) = match fault {
            Fault::Failed(NoGuess::Process(error)) => return self.exit_for_process(&error),
            Fault::Failed(NoGuess::NoCode(answer)) => (format!("answered {answer}"), rows),
            Fault::BadGuess(guess, why) => {
                let why = broken_rule(why, self.notation);
                (format!("guessed {}, but {why}", self.notation.write(guess)), rows)
            }
            Fault::Endless => match up_to_repeat(rows) {
                Some(rows) => ("does not find the secret: it repeats a guess".into(), rows),
                None => (format!("has not found the secret after {} guesses", rows.len()), rows),
            },
        };
        Exit::Failure(report(&cause, &self.line(rows)))
    }

    fn exit_for_process(&self, error: &SubprocessError) -> Exit {
        let cause = match (error, self.process.last_answer()) {
            (SubprocessError::Stopped, _) => return exit_for(SolveError::Stopped),
            (SubprocessError::CannotStart(_), _) => {
                return Exit::Failure(format!("the bot {error}"));
            }
            (_, Some(answer)) => format!("{error}; it answered {answer:?}"),
            (_, None) => error.to_string(),
        };
        let rows = match self.protocol {
            Protocol::Rows => self.process.last_question().into(),
            Protocol::Turns => self.line(&self.rows),
        };
        Exit::Failure(report(&cause, &rows) + self.other_protocol(error))
    }

    /// These are the faults of a sound bot that speaks the other protocol.
    fn other_protocol(&self, error: &SubprocessError) -> &'static str {
        match (self.protocol, self.questions, error) {
            (Protocol::Rows, 1, SubprocessError::Flooded)
            | (Protocol::Rows, 2, SubprocessError::Ended(_)) => {
                "\nIf it writes its first guess unasked, add --protocol turns."
            }
            (Protocol::Turns, 1, SubprocessError::TimedOut(_)) => {
                "\nWith --protocol turns it must write its first guess unasked."
            }
            _ => "",
        }
    }

    fn line(&self, rows: &[Row]) -> String {
        let row = |row: &Row| format!("{} {}", self.notation.write(row.guess()), counts(row));
        if rows.is_empty() {
            "start".into()
        } else {
            rows.iter().map(row).collect::<Vec<_>>().join(", ")
        }
    }
}

fn counts(row: &Row) -> String {
    format!("{} {}", row.response().black(), row.response().white())
}

fn report(cause: &str, line: &str) -> String {
    format!("the bot {cause}\nThe rows so far: {line}")
}

/// If the last guess was played before, the rows until it first came again.
fn up_to_repeat(rows: &[Row]) -> Option<&[Row]> {
    let last = rows.last()?.guess();
    let repeat = (0..rows.len()).filter(|&index| rows[index].guess() == last).nth(1)?;
    Some(&rows[..=repeat])
}
