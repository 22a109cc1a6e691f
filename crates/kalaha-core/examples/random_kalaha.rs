//! Two random players play one seeded game.

use kalaha_core::{Game, Player, Rules, rand::SeedableRng};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(42);
    let mut game = Game::new(6, 4, Rules::default())?;

    while let Some(house) = game.random_move(&mut rng) {
        let played = game.do_move(house)?;
        println!("{} sows house {house}: {}", played.player(), game.position());
    }

    let outcome = game.end_game().ok_or("the game is not over")?;
    for player in Player::ALL {
        println!("{player} has {} seeds.", outcome.score(player));
    }
    Ok(())
}
