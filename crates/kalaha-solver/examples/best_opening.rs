//! Proves what each first move of a small game is worth.
//!
//! Run it with `cargo run --release --example best_opening`.

use std::error::Error;

use kalaha_core::{Game, Rules};
use kalaha_solver::{Budget, Control, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::new(6, 3, Rules::default())?;
    let solution = Solver::new(Budget::default()).solve_all(&game, Control::default())?;
    for house in solution.houses() {
        println!(
            "House {} ends {:+}, by way of {:?}.",
            house.house(),
            house.value(),
            house.chain()
        );
    }
    println!("Best play: {:?}", solution.line());
    Ok(())
}
