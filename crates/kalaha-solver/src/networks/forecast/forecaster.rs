//! Forecasts for the moves of a position: straight from the network, or improved by a *lookahead*,
//! which is a small search that asks the network at its leaves.

use super::inputs;
use super::logarithm::{exp2, log2};
use super::network::ForecastNetwork;
use super::scored_move::{Forecast, ScoredMove, nodes_spent};
use super::{MOST_HOUSES, learnt};
use crate::networks::{Active, Inputs, Shape};
use crate::packed::{Move, Question, Row, Sower};
use crate::request::{Stopped, Tally};

/// The work of asking the network about one move.
const FORECAST_TICKS: u64 = 6;

/// No proof is expected to take more nodes than 2 to this power.
const MOST_LOG_NODES: f32 = 40.0;

/// A proof of `SMALL_PROOF` nodes is worth a lookahead of `SMALL_LOOKAHEAD` positions. The
/// lookahead grows with the proof, but by a power below 1, so that all the lookaheads within a
/// proof stay a small part of its work.
const SMALL_PROOF: f32 = 60.0;
const SMALL_LOOKAHEAD: f32 = 4.0;
const LOOKAHEAD_POWER: f32 = 0.7;

/// If no move has more chance than this, all of them will probably be searched, and their order
/// hardly matters.
const LONG_SHOT: f32 = 0.1;

/// Makes forecasts for one set of rules.
#[derive(Debug)]
pub(crate) struct Forecaster {
    pub network: ForecastNetwork,
    /// The layers that the endgame tables are taken to have.
    pub layers: i32,
    /// The most ticks for one lookahead.
    pub longest_lookahead: u64,
    inputs: Inputs,
}

impl Forecaster {
    pub fn new<R: Row>(sower: &Sower<R>, network: ForecastNetwork) -> Self {
        Self { network, layers: 0, longest_lookahead: 0, inputs: Inputs::new(sower) }
    }

    /// With the learnt network for a board and its rules, if there is one.
    pub fn learnt<R: Row>(sower: &Sower<R>) -> Option<Self> {
        let bytes = learnt(Shape::of(sower))?;
        Some(Self::new(sower, ForecastNetwork::read(bytes, sower.houses())))
    }

    pub fn inputs<R: Row>(&self, question: Question<R>) -> Active {
        inputs::active(&self.inputs, question, self.layers)
    }

    /// The moves as the network sees them, the most promising first.
    pub fn score_moves<R: Row>(
        &self,
        sower: &Sower<R>,
        question: Question<R>,
    ) -> Vec<ScoredMove<R>> {
        let scored =
            |played| ScoredMove::new(played, self.forecast(sower, question.after(&played)));
        let mut moves = Vec::with_capacity(sower.houses());
        moves.extend(sower.moves(question.sides).map(scored));
        ScoredMove::sort(&mut moves);
        moves
    }

    /// As [`Self::score_moves`], and counts the work.
    pub fn score_moves_counting<R: Row>(
        &self,
        sower: &Sower<R>,
        question: Question<R>,
        tally: &mut Tally<'_>,
    ) -> Result<Vec<ScoredMove<R>>, Stopped> {
        let moves = self.score_moves(sower, question);
        tally.count_work(FORECAST_TICKS * moves.len() as u64).map(|()| moves)
    }

    /// How many positions a lookahead should visit before one of these moves is chosen, or `None`
    /// if it would not pay.
    pub fn lookahead_size<R: Row>(&self, sower: &Sower<R>, moves: &[ScoredMove<R>]) -> Option<f32> {
        let nodes = moves.first()?.forecast.nodes;
        let has_hope = moves.iter().any(|scored| scored.forecast.chance > LONG_SHOT);
        let most = (self.longest_lookahead / (FORECAST_TICKS * sower.houses() as u64)) as f32;
        (nodes > SMALL_PROOF && has_hope)
            .then(|| most.min(SMALL_LOOKAHEAD * exp2(LOOKAHEAD_POWER * log2(nodes / SMALL_PROOF))))
    }

    /// Improves the forecasts of the moves, and sorts them again, by forecasting the positions that
    /// a proof would come to first.
    ///
    /// The `positions` are divided among the moves in proportion to the nodes that the proof is
    /// expected to spend on each. A move that is close to overtaking the first one gets nearly as
    /// many as the first, since a better forecast might change the order.
    pub fn look_ahead<R: Row>(
        &self,
        sower: &Sower<R>,
        (question, moves): (Question<R>, &mut [ScoredMove<R>]),
        positions: f32,
        tally: &mut Tally<'_>,
    ) -> Result<(), Stopped> {
        let first = moves[0].forecast;
        let mut stakes = [0.0; MOST_HOUSES];
        for (index, spent) in nodes_spent(moves).enumerate() {
            let forecast = moves[index].forecast;
            if forecast.nodes > 0.0 {
                stakes[index] = spent.max(first.nodes * (forecast.priority() / first.priority()));
            }
        }
        let all_stakes = stakes.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        for (scored, stake) in moves.iter_mut().zip(stakes) {
            let positions = positions * (stake / all_stakes);
            if positions >= 1.0 {
                *scored = self.look_beyond(sower, question, scored.played, positions, tally)?;
            }
        }
        ScoredMove::sort(moves);
        Ok(())
    }

    fn look_beyond<R: Row>(
        &self,
        sower: &Sower<R>,
        question: Question<R>,
        played: Move<R>,
        positions: f32,
        tally: &mut Tally<'_>,
    ) -> Result<ScoredMove<R>, Stopped> {
        let next = question.after(&played);
        let mut moves = self.score_moves_counting(sower, next, tally)?;
        self.look_ahead(sower, (next, &mut moves), positions - 1.0, tally)?;
        Ok(ScoredMove::new(played, Forecast::of_position(&moves)))
    }

    fn forecast<R: Row>(&self, sower: &Sower<R>, question: Question<R>) -> Forecast {
        if let Some(answer) = question.plain_answer(sower) {
            return Forecast::certain(answer);
        }
        let activity = self.network.activate(&self.inputs(question));
        let is_in_tables = question.sides.seeds() < self.layers;
        let nodes = exp2(activity.log_nodes.clamp(0.0, MOST_LOG_NODES));
        Forecast { chance: activity.chance(), nodes: if is_in_tables { 0.0 } else { nodes } }
    }
}
