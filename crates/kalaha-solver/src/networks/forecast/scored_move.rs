//! The arithmetic of forecasts: how those of the moves give an order, and a forecast for their
//! position.

use crate::packed::{Move, sort_moves};

/// What is expected of a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Forecast {
    /// The chance that the answer is yes, from 0 to 1.
    pub chance: f32,
    /// The nodes that it takes to prove the answer, whichever it is.
    pub nodes: f32,
}

impl Forecast {
    /// For a question that needs no search.
    pub fn certain(answer: bool) -> Self {
        Self { chance: f32::from(answer), nodes: 0.0 }
    }

    /// For a position whose moves are tried in this order.
    pub fn of_position<R>(moves: &[ScoredMove<R>]) -> Self {
        Self {
            chance: moves.iter().map(|scored| scored.forecast.chance).fold(0.0, f32::max),
            nodes: 1.0 + nodes_spent(moves).sum::<f32>(),
        }
    }

    /// The higher, the sooner a move is tried.
    ///
    /// If the moves succeeded independently of each other, chance divided by cost would give the
    /// best order. But a move that fails usually costs more than was expected, and so do the moves
    /// after it. The chance is cubed to allow for that.
    pub fn priority(self) -> f32 {
        let chance = self.chance + 1e-6;
        chance * chance * chance / (self.nodes + 0.01)
    }
}

/// A move, with a forecast of whether the player who makes it reaches the threshold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScoredMove<R> {
    pub played: Move<R>,
    pub forecast: Forecast,
}

impl<R> ScoredMove<R> {
    /// From the forecast for the position after the move.
    pub fn new(played: Move<R>, next: Forecast) -> Self {
        let chance = if played.again { next.chance } else { 1.0 - next.chance };
        Self { played, forecast: Forecast { chance, ..next } }
    }

    /// Puts the most promising first.
    pub fn sort(moves: &mut [Self]) {
        // Floats above zero are ordered as their bits are.
        sort_moves(moves, |scored| std::cmp::Reverse(scored.forecast.priority().to_bits()));
    }
}

/// The nodes to expect for each move, which is searched only if all before it have failed.
pub(crate) fn nodes_spent<R>(moves: &[ScoredMove<R>]) -> impl Iterator<Item = f32> {
    moves.iter().scan(1.0, |all_failed, ScoredMove { forecast, .. }| {
        let nodes = *all_failed * forecast.nodes;
        *all_failed *= 1.0 - forecast.chance;
        Some(nodes)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packed::Narrow;

    fn sorted<const N: usize>(moves: [(f32, f32); N]) -> [ScoredMove<Narrow<6>>; N] {
        let mut moves = moves.map(|(chance, nodes)| ScoredMove {
            played: Move::default(),
            forecast: Forecast { chance, nodes },
        });
        ScoredMove::sort(&mut moves);
        moves
    }

    #[test]
    fn a_cheap_move_goes_before_a_surer_one_unless_it_is_a_long_shot() {
        let moves = sorted([(0.1, 10.0), (0.99, 1000.0), (0.9, 100.0)]);
        assert_eq!(moves.map(|scored| scored.forecast.chance), [0.9, 0.99, 0.1]);
    }

    #[test]
    fn a_move_costs_only_as_often_as_it_is_reached() {
        let of = |moves: &[_]| Forecast::of_position(moves);
        let (chance, nodes) = (0.75, 1.0 + 100.0 + 400.0 / 4.0);
        assert_eq!(of(&sorted([(0.5, 400.0), (0.75, 100.0)])), Forecast { chance, nodes });
        assert_eq!(of(&sorted([(0.0, 400.0), (0.0, 100.0)])).nodes, 501.0);
    }
}
