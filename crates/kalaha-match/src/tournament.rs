//! A round robin: each two players have a match, from the same openings.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::jobs::OnGame;
use crate::pairing::{Match, MatchError};
use crate::{Played, Remark, Score, Seat, Test, elo};

/// Matches between each two of some players, who are known by their places in a list.
#[derive(Clone, Debug)]
pub struct Tournament {
    contest: Match,
    test: Test,
    jobs: NonZeroUsize,
    players: usize,
    pairings: Vec<Pairing>,
}

/// The match of two players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pairing {
    /// The first and the second.
    pub players: [usize; 2],
    /// As the first sees it.
    pub score: Score,
    /// For each, the [moves that it missed](Remark::Missed) in this match.
    pub missed_moves: [u64; 2],
    /// For each, the [moves that it yielded](Remark::Yielded) in this match.
    pub yielded_moves: [u64; 2],
}

impl Pairing {
    fn add(&mut self, played: &Played) {
        self.score.add(played);
        for seat in [0, 1] {
            self.missed_moves[seat] += played.count(Remark::Missed)[seat];
            self.yielded_moves[seat] += played.count(Remark::Yielded)[seat];
        }
    }
}

/// How a player stands against all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// Its place in the list of players.
    pub player: usize,
    /// The games that it played.
    pub games: u32,
    /// Its part of their points, from 0 to 1, if it played any.
    pub share: Option<f64>,
    /// Its strength, by the [distinct pairs](Score::distinct_pairs) of its matches. The mean of all players is 0.
    pub elo: f64,
}

impl Tournament {
    /// Each two players will play `contest`. Under [`Test::Sequential`] they stop once it is clear,
    /// or once their games [only repeat](Score::only_repeats).
    pub fn new(contest: Match, test: Test) -> Self {
        Self { contest, test, jobs: NonZeroUsize::MIN, players: 0, pairings: Vec::new() }
    }

    /// Plays so many games at a time. Unless a player uses a clock or remembers earlier games,
    /// that changes no result.
    #[must_use]
    pub fn with_jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs, ..self }
    }

    /// Plays the matches one after the other, and shows `on_game` each game, in their order.
    ///
    /// One job uses the `seats`. With more, each job has `make_seat` make it seats of its own for
    /// each match. It ends early when `stop` is raised.
    ///
    /// # Errors
    /// As [`Match::play`], or with the message of a callback. The games so far still count, and
    /// the last of the [pairings](Self::pairings) is the one that failed.
    pub fn play(
        &mut self,
        seats: &mut [Box<dyn Seat>],
        make_seat: impl Fn(usize) -> Result<Box<dyn Seat>, String> + Sync,
        stop: &AtomicBool,
        mut on_game: impl FnMut(&Pairing, &Played) -> Result<(), String>,
    ) -> Result<(), MatchError> {
        (self.players, self.pairings) = (seats.len(), Vec::new());
        let count = self.players;
        let all = (0..count).flat_map(|first| (first + 1..count).map(move |it| [first, it]));
        for players in all.take_while(|_| !stop.load(Relaxed)) {
            let mut pairing = Pairing {
                players,
                score: Score::default(),
                missed_moves: [0; 2],
                yielded_moves: [0; 2],
            };
            let count_game: OnGame = &mut |played| {
                pairing.add(played);
                on_game(&pairing, played).map_err(MatchError)?;
                let ends = self.test.ends_early(&pairing.score);
                Ok(if ends { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            };
            let ended = if self.jobs == NonZeroUsize::MIN {
                self.play_in_turn(seats, players, stop, count_game)
            } else {
                let seat = |which: usize| make_seat(players[which]).map_err(MatchError);
                let make_seats = || Ok([seat(0)?, seat(1)?]);
                self.contest.play_side_by_side(self.jobs.get(), &make_seats, stop, count_game)
            };
            self.pairings.push(pairing);
            ended?;
        }
        Ok(())
    }

    fn play_in_turn(
        &self,
        seats: &mut [Box<dyn Seat>],
        [first, second]: [usize; 2],
        stop: &AtomicBool,
        on_game: OnGame<'_>,
    ) -> Result<(), MatchError> {
        let (earlier, later) = seats.split_at_mut(second);
        for played in self.contest.play([&mut *earlier[first], &mut *later[0]], stop) {
            if on_game(&played?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// How its scores are to be judged.
    pub fn test(&self) -> Test {
        self.test
    }

    /// The matches that have begun.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The part of the points that `player` took from `other`, if they have played.
    pub fn share(&self, player: usize, other: usize) -> Option<f64> {
        let (score, seat) = self.score(player, other)?;
        (score.games() > 0).then(|| score.points()[seat] / f64::from(score.games()))
    }

    /// All players, the best first.
    pub fn ratings(&self) -> Vec<Rating> {
        let taken = |(score, seat): (&Score, usize)| score.pairs.results.points()[seat];
        let row = |own| {
            Vec::from_iter((0..self.players).map(|it| self.score(own, it).map_or(0.0, taken)))
        };
        let points = Vec::from_iter((0..self.players).map(row));
        let rating = |(player, elo): (usize, f64)| {
            let own = (0..self.players).filter_map(|other| self.score(player, other));
            let games: u32 = own.clone().map(|(score, _)| score.games()).sum();
            let points: f64 = own.map(|(score, seat)| score.points()[seat]).sum();
            let share = (games > 0).then(|| points / f64::from(games));
            Rating { player, games, share, elo }
        };
        let mut ratings = Vec::from_iter(elo::ratings(&points).into_iter().enumerate().map(rating));
        // Rounded, so that the last bits of a logarithm cannot reorder equal players.
        ratings.sort_by_key(|rating| -(rating.elo * 1000.0).round() as i64);
        ratings
    }

    /// The score of the match between these two, and the seat that `player` has in it.
    fn score(&self, player: usize, other: usize) -> Option<(&Score, usize)> {
        let players = [player.min(other), player.max(other)];
        let pairing = self.pairings.iter().find(|pairing| pairing.players == players)?;
        Some((&pairing.score, usize::from(player > other)))
    }
}
