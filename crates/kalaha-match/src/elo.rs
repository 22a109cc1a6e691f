//! Strength in Elo: a player who is 400 ahead takes ten points for each one of the other's.

/// The ratings settle long before this many rounds.
const ROUNDS: usize = 10_000;

/// The difference at which a player is expected to take this share of the points.
pub(crate) fn difference(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// The ratings under which the results are the most likely, with a mean of 0. `points[a][b]` is
/// what player `a` took from `b`.
///
/// This is Zermelo's iteration for the Bradley-Terry model. Each two players are given one more
/// tie, which keeps the rating of one who won every game finite.
pub(crate) fn ratings(points: &[Vec<f64>]) -> Vec<f64> {
    let players = points.len();
    let mut strengths = vec![1.0; players];
    for _ in 0..ROUNDS {
        for own in 0..players {
            let others = (0..players).filter(|&other| other != own);
            let taken: f64 = others.clone().map(|other| points[own][other] + 0.5).sum();
            let games = |other: usize| points[own][other] + points[other][own] + 1.0;
            let weight = |other| games(other) / (strengths[own] + strengths[other]);
            strengths[own] = taken / others.map(weight).sum::<f64>();
        }
    }
    let ratings = strengths.into_iter().map(|strength| 400.0 * strength.log10());
    let mean = ratings.clone().sum::<f64>() / players as f64;
    ratings.map(|rating| rating - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_fit_some_ratings_exactly_give_those() {
        // With the added tie, each takes 10 points to 1 from the next, and 100 to 1 from the last.
        let points = [vec![0.0, 9.5, 99.5], vec![0.5, 0.0, 9.5], vec![0.5, 0.5, 0.0]];
        let rounded = ratings(&points).into_iter().map(|rating| rating.round() as i32);
        assert_eq!(Vec::from_iter(rounded), [400, 0, -400]);
        assert_eq!(difference(0.64).round(), 100.0);
    }
}
