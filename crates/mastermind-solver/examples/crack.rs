//! Cracks a code of ten pegs in ten colors, or the one given: `cargo run --example crack RWGBY`.

use std::error::Error;

use mastermind_core::{Genie, Move, Row, Rules};
use mastermind_solver::{Budget, Solver, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let secret: Move = std::env::args().nth(1).as_deref().unwrap_or("3141592653").parse()?;
    let rules = Rules::new(secret.pegs().len(), Rules::MAX_COLORS)?;
    let genie = Genie::new(rules, secret)?;
    let solver = Solver::new(rules, Budget::default());

    let mut rows = Vec::new();
    loop {
        let advice = solver.advise(&rows, Strategy::Entropy, 1)?;
        let guess = advice.best().guess();
        let row = Row::new(guess, genie.evaluate(guess)?);
        println!("{:>11} possible  {guess}  {}", advice.candidates().count(), row.response());
        if row.is_win() {
            return Ok(());
        }
        rows.push(row);
    }
}
