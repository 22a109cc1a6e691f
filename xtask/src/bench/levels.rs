//! Each Kalaha level against the one below it.

use std::time::{Duration, Instant};

use kalaha_core::rand::SeedableRng;
use kalaha_core::{Game, Player, Rules};
use kalaha_solver::{Control, Level, Opponent};
use rand_chacha::ChaCha8Rng;

use super::print_header;
use crate::Result;

/// Each is played twice, with the sides swapped.
const OPENINGS: u64 = 100;
const RANDOM_MOVES_IN_AN_OPENING: usize = 4;

#[derive(Default)]
struct Tally {
    wins: u32,
    ties: u32,
    losses: u32,
    slowest_move: Duration,
}

pub fn run() -> Result<()> {
    print_header(&["level", "against", "won", "tied", "lost", "score", "slowest move, seconds"]);
    let mut below = None;
    for &level in Level::ALL {
        let mut tally = Tally::default();
        for opening in 0..OPENINGS {
            for side in Player::ALL {
                play(level, side, below, opening, &mut tally)?;
            }
        }
        let Tally { wins, ties, losses, slowest_move } = tally;
        let score = f64::from(2 * wins + ties) * 50.0 / f64::from(wins + ties + losses);
        let (against, seconds) = (below.map_or("random", Level::name), slowest_move.as_secs_f64());
        println!(
            "| {level} | {against} | {wins} | {ties} | {losses} | {score:.1}% | {seconds:.3} |"
        );
        below = Some(level);
    }
    Ok(())
}

/// One game of `level` on `side` against `below`, or against random moves.
fn play(
    level: Level,
    side: Player,
    below: Option<Level>,
    opening: u64,
    tally: &mut Tally,
) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(opening);
    let mut game = Game::new(6, 4, Rules::default())?;
    let (stronger, weaker) = (Opponent::new(level), below.map(Opponent::new));
    for played in 0.. {
        let Some(mut house) = game.random_move(&mut rng) else { break };
        if played >= RANDOM_MOVES_IN_AN_OPENING {
            if game.active_player() == side {
                let started = Instant::now();
                house = stronger.choose(&game, &mut rng, Control::default())?.house();
                tally.slowest_move = tally.slowest_move.max(started.elapsed());
            } else if let Some(weaker) = &weaker {
                house = weaker.choose(&game, &mut rng, Control::default())?.house();
            }
        }
        game.do_move(house)?;
    }
    match game.outcome().ok_or("the game did not end")?.winner() {
        None => tally.ties += 1,
        Some(winner) if winner == side => tally.wins += 1,
        Some(_) => tally.losses += 1,
    }
    Ok(())
}
