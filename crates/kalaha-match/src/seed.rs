//! What a seed means.

use kalaha_core::Player;
use kalaha_core::rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The number from which all chance in a game is drawn. It gives the same game in every release.
///
/// ```
/// use kalaha_core::{Game, Player};
/// use kalaha_match::Seed;
///
/// assert_eq!(Seed(42).toss(), Player::North);
/// let first_move = || Game::default().random_move(&mut Seed(42).for_move(1));
/// assert_eq!(first_move(), first_move());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Tosses the coin for who starts.
    pub fn toss(self) -> Player {
        Player::random(&mut self.for_start())
    }

    /// The generator for what is drawn before any move, such as a puzzle.
    pub fn for_start(self) -> ChaCha8Rng {
        self.stream(0)
    }

    /// The generator for a move, counted from 1. Each move has its own, so that no hint, undo or
    /// break between two runs can change what the computer plays.
    pub fn for_move(self, number: usize) -> impl Rng {
        self.stream(number as u64)
    }

    /// One of many generators, none of which depends on what is drawn from another.
    pub(crate) fn stream(self, number: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.0);
        rng.set_stream(number);
        rng
    }
}
