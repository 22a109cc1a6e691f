//! Games in pairs, from random openings.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kalaha_core::{Game, History, Player};

use crate::played::{Ending, Played};
use crate::seat::{Fault, NoMove, Seat};
use crate::seed::Seed;

/// A seat that has not answered once in this many games is taken to be broken.
const GAMES_TO_ANSWER: u32 = 3;

/// The games that two seats are to play.
#[derive(Clone, Debug)]
pub struct Match {
    start: Game,
    /// Its even streams give the openings, and its odd ones the chance within each game.
    seed: Seed,
    games: u32,
    opening: usize,
}

/// A seat could not play at all, or has not answered once in the first three games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MatchError(String);

impl Match {
    /// The number of games, unless another is asked for.
    pub const DEFAULT_GAMES: u32 = 100;
    /// The random moves in an opening, unless another number is asked for.
    pub const DEFAULT_OPENING: usize = 4;

    /// A match from `start`, with all its chance drawn from `seed`.
    pub fn new(start: Game, seed: u64) -> Self {
        Self { start, seed: Seed(seed), games: Self::DEFAULT_GAMES, opening: Self::DEFAULT_OPENING }
    }

    /// Plays this many games. If that is odd, the last opening is played from one side only.
    #[must_use]
    pub fn with_games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Opens with this many random moves, or fewer where one more would end the game.
    #[must_use]
    pub fn with_opening(self, opening: usize) -> Self {
        Self { opening, ..self }
    }

    /// Plays the next game whenever it is asked for one. It ends early after an error, and when
    /// `stop` is raised; the game that was going on then does not count.
    pub fn play(
        &self,
        mut seats: [&mut dyn Seat; 2],
        stop: &AtomicBool,
    ) -> impl Iterator<Item = Result<Played, MatchError>> {
        let mut numbers = Some(1..=self.games);
        iter::from_fn(move || {
            let played = self.play_game(numbers.as_mut()?.next()?, &mut seats, stop).transpose();
            if !matches!(played, Some(Ok(_))) {
                numbers = None;
            }
            played
        })
    }

    /// `None` if it was stopped.
    fn play_game(
        &self,
        number: u32,
        seats: &mut [&mut dyn Seat; 2],
        stop: &AtomicBool,
    ) -> Result<Option<Played>, MatchError> {
        if number > GAMES_TO_ANSWER {
            check_answered(seats)?;
        }
        let first = if number % 2 == 1 { Player::South } else { Player::North };
        let mut history = self.opening(number.div_ceil(2));
        let mut rng = self.seed.stream(2 * u64::from(number) + 1);
        let mut times = Vec::new();
        seats.iter_mut().for_each(|seat| seat.get_ready(stop));

        let ending = loop {
            let game = history.game();
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            if let Some(outcome) = game.outcome() {
                break Ending::Finished(outcome);
            }
            let (mover, asked) = (game.active_player(), Instant::now());
            let choice = seats[usize::from(mover != first)].choose(game, &mut rng, stop);
            let time = asked.elapsed();
            match choice.and_then(|house| Ok(history.play(house).map_err(Fault::Illegal)?)) {
                Ok(_) => times.push((mover, time)),
                Err(NoMove::Forfeit(fault)) => break Ending::Forfeited(mover, fault),
                Err(NoMove::Stopped) => return Ok(None),
                Err(NoMove::Failed(cause)) => return Err(MatchError(cause)),
            }
        };
        Ok(Some(Played { number, sides: [first, first.opponent()], history, ending, times }))
    }

    fn opening(&self, pair: u32) -> History {
        let mut rng = self.seed.stream(2 * u64::from(pair));
        let mut history = History::new(self.start.clone());
        for _ in 0..self.opening {
            let game = history.game();
            let goes_on = |&house: &usize| game.after(house).is_ok_and(|next| !next.is_over());
            let house = game.random_move(&mut rng).filter(goes_on);
            if house.and_then(|house| history.play(house).ok()).is_none() {
                break;
            }
        }
        history
    }
}

fn check_answered(seats: &[&mut dyn Seat; 2]) -> Result<(), MatchError> {
    match iter::zip(["first", "second"], seats).find(|(_, seat)| !seat.has_answered()) {
        None => Ok(()),
        Some((which, _)) => Err(MatchError(format!(
            "the {which} player has not answered once in {GAMES_TO_ANSWER} games, so the match ends"
        ))),
    }
}
