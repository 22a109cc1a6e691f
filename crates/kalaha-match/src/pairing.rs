//! Games in pairs, from random openings.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use kalaha_core::{Game, History, Pie, Player};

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
    pub(crate) games: u32,
    opening: usize,
}

/// A seat could not play at all, or has not answered once in the first three games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MatchError(pub(crate) String);

impl Match {
    /// The number of games, unless another is asked for.
    pub const DEFAULT_GAMES: u32 = 100;
    /// The random moves in an opening, unless another number is asked for.
    pub const DEFAULT_OPENING: usize = 4;

    /// A match from `start`, with all its chance drawn from `seed`. If `start` has a pie rule, its
    /// first turn is the one after the opening.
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
            let number = numbers.as_mut()?.next()?;
            let played = check_answered(number, seats.each_ref().map(|seat| seat.has_answered()))
                .and_then(|()| self.play_game(number, &mut seats, stop))
                .transpose();
            if !matches!(played, Some(Ok(_))) {
                numbers = None;
            }
            played
        })
    }

    /// `None` if it was stopped.
    pub(crate) fn play_game(
        &self,
        number: u32,
        seats: &mut [&mut dyn Seat; 2],
        stop: &AtomicBool,
    ) -> Result<Option<Played>, MatchError> {
        let first = if number % 2 == 1 { Player::South } else { Player::North };
        let opening = self.opening(number.div_ceil(2));
        let mut history = match self.start.pie() {
            Pie::None => opening.clone(),
            pie => History::new(opening.game().with_pie(pie)),
        };
        let mut rng = self.seed.stream(2 * u64::from(number) + 1);
        let mut choices = Vec::new();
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
            let seat = usize::from(game.starting_side(mover) != first);
            let choice = seats[seat].choose(game, &mut rng, stop);
            let time = asked.elapsed();
            match choice.and_then(|house| Ok(history.play(house).map_err(Fault::Illegal)?)) {
                Ok(_) => choices.push((seat, time, seats[seat].remark())),
                Err(NoMove::Forfeit(fault)) => break Ending::Forfeited(mover, fault),
                Err(NoMove::Stopped) => return Ok(None),
                Err(NoMove::Failed(cause)) => return Err(MatchError(cause)),
            }
        };
        Ok(Some(Played {
            number,
            sides: [first, first.opponent()],
            opening,
            history,
            ending,
            choices,
        }))
    }

    fn opening(&self, pair: u32) -> History {
        let mut rng = self.seed.stream(2 * u64::from(pair));
        let mut history = History::new(self.start.with_pie(Pie::None));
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

/// Comes before game `number`.
pub(crate) fn check_answered(number: u32, has_answered: [bool; 2]) -> Result<(), MatchError> {
    let silent = iter::zip(["first", "second"], has_answered).find(|&(_, has)| !has);
    match silent.filter(|_| number > GAMES_TO_ANSWER) {
        None => Ok(()),
        Some((which, _)) => Err(MatchError(format!(
            "the {which} player has not answered once in {GAMES_TO_ANSWER} games, so the match ends"
        ))),
    }
}
