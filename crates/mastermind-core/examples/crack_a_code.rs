//! Cracks a seeded code by always guessing the lowest code that fits the responses so far.

use mastermind_core::{Board, Genie, Move, Rules, rand::SeedableRng};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::default();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    let mut board = Board::new(Genie::random(rules, &mut rng));
    let mut possible: Vec<Move> = rules.codes().collect();

    while !board.is_over() {
        let guess = possible[0];
        let response = board.do_move(guess)?;
        println!("{guess}: {response}");

        // A response is the same with the guess and the solution swapped.
        let judge = Genie::new(rules, guess)?;
        possible.retain(|&code| judge.evaluate(code) == Ok(response));
    }
    Ok(())
}
