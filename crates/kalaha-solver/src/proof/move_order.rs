//! The order in which moves are tried. It changes no value, but it decides the size of a proof.
//!
//! Most moves that are tried first do succeed, so the aim is less to find the best move than the
//! one that is soonest proved: it banks seeds, and leaves the other player little to choose from.
//! The *promise* of a move is a weighted sum over the position after it. High in the tree, where a
//! move that fails costs most, the network's judgement is added.

use crate::evaluation::{Network, SEED};
use crate::packed::{Landing, MAX_HOUSES, Move, Row, Sower};

/// Houses with more seeds are judged as if they had this many.
const MOST_SEEDS: usize = 31;

const HOUSE_FEATURES: usize = 8;

/// Six of the move, and those of each player's houses, in the order of [`Scores::new`].
pub(crate) const FEATURES: usize = 6 + 2 * HOUSE_FEATURES;

/// For moves that pass the turn, and for those that keep it.
pub(crate) type Weights = [[i32; FEATURES]; 2];

/// Made by `cargo xtask train`.
pub(crate) const WEIGHTS: Weights = include!("../../weights/move-order.rs");

/// With fewer seeds in play, the network costs more than it saves.
const NETWORK_FROM_SEEDS: i32 = 36;

/// The promise of each seed that the network expects beyond the need, and the most that count:
/// among moves that are safe, the best is seldom the soonest proved.
const SPARE_SEED: i32 = 150;
const MOST_SPARE_SEEDS: i32 = 4;

/// Ranks moves by their promise, on one board.
#[derive(Debug)]
pub(super) struct MoveOrder {
    /// Only for six houses and single sowing, which its constants were chosen for.
    network: Option<Network>,
    /// For a move that passes the turn, and for one that keeps it.
    scores: [Scores; 2],
    /// By house and seeds: a low bit for the own house in which its last seed falls, and a high bit
    /// for the house itself if it would be found empty.
    targets: ByHouse<u32>,
    last_house: usize,
    /// What a capture brings beyond the seeds opposite, as far as the rules differ.
    capture_bonus: usize,
}

type ByHouse<T> = [[T; MOST_SEEDS + 1]; MAX_HOUSES];

impl MoveOrder {
    pub fn new<R: Row>(sower: &Sower<R>, weights: &Weights) -> Self {
        let (houses, capture) = (sower.houses(), sower.rules().capture());
        let targets = by_house(houses, |house, seeds| match sower.spread(house, seeds).landing {
            _ if !capture.is_due(1) || seeds > 2 * houses + 1 => 0,
            _ if seeds == 0 => 1 << MAX_HOUSES << house,
            Landing::Own(last) if usize::from(last) == house => (1 << MAX_HOUSES | 1) << house,
            Landing::Own(last) => 1 << last,
            Landing::Store | Landing::Other(_) => 0,
        });
        Self {
            network: (houses == 6 && !sower.rules().sowing().relays())
                .then(|| Network::of(houses, sower.rules())),
            scores: weights.map(|weights| Scores::new(weights, houses)),
            targets,
            last_house: houses - 1,
            capture_bonus: usize::from(capture.is_due(0)),
        }
    }

    /// The higher, the sooner the move is tried by a player who needs so many seeds.
    #[inline]
    pub fn promise<R: Row>(&self, sower: &Sower<R>, played: &Move<R>, need: i32) -> i32 {
        let (seeds, sum) = (played.seeds_before(), self.weighted_sum(played));
        let Some(network) = self.network.as_ref().filter(|_| seeds >= NETWORK_FROM_SEEDS) else {
            return sum;
        };
        // A seed more for one player is also one less for the other, so it gains two.
        let spare = network.gain_of(sower, played) - (2 * need - seeds) * SEED;
        sum + spare.min(MOST_SPARE_SEEDS * 2 * SEED) * SPARE_SEED / (2 * SEED)
    }

    #[inline]
    fn weighted_sum<R: Row>(&self, played: &Move<R>) -> i32 {
        let scores = &self.scores[usize::from(played.again)];
        let (next, waiting) = (played.after.mover, played.after.other);
        let (own, other) = if played.again { (next, waiting) } else { (waiting, next) };
        let gain = if played.banked == 0 { scores.quiet } else { played.banked * scores.banked };
        gain + scores.played[usize::from(played.house)]
            + scores.own_threat * self.threat(own, other)
            + scores.other_threat * self.threat(other, own)
            + look_up(&scores.own_house, own).sum::<i32>()
            + look_up(&scores.other_house, other).sum::<i32>()
    }

    /// The size of the largest capture that `hunter` could make at once.
    #[inline]
    fn threat<R: Row>(&self, hunter: R, prey: R) -> i32 {
        let bits = look_up(&self.targets, hunter).fold(0, |bits, target| bits | target);
        let mut empty_targets = bits & bits >> MAX_HOUSES;
        let mut largest = 0;
        while empty_targets != 0 {
            let opposite = self.last_house - empty_targets.trailing_zeros() as usize;
            largest = largest.max(prey.get(opposite) + self.capture_bonus);
            empty_targets &= empty_targets - 1;
        }
        largest as i32
    }
}

/// The weights of one kind of move, multiplied out so that a house takes one look-up. *Own* is the
/// player who made the move.
#[derive(Debug)]
struct Scores {
    /// By the house that was played.
    played: [i32; MAX_HOUSES],
    /// For each seed that is banked, and for banking none.
    banked: i32,
    quiet: i32,
    /// For each seed of the largest capture that lies ready.
    own_threat: i32,
    other_threat: i32,
    own_house: ByHouse<i32>,
    other_house: ByHouse<i32>,
}

impl Scores {
    fn new(weights: [i32; FEATURES], houses: usize) -> Self {
        let [base, nearness, banked, quiet, own_threat, other_threat, of_rows @ ..] = weights;
        let (own_house, other_house) = of_rows.split_at(HOUSE_FEATURES);
        let scores = |weights: &[i32]| {
            by_house(houses, |house, seeds| {
                let terms = house_features(houses, house, seeds).into_iter().zip(weights);
                terms.map(|(feature, &weight)| feature * weight as f32).sum::<f32>() as i32
            })
        };
        let steps = (houses as i32 - 1).max(1);
        Self {
            played: std::array::from_fn(|house| base + nearness * house as i32 / steps),
            banked,
            quiet,
            own_threat,
            other_threat,
            own_house: scores(own_house),
            other_house: scores(other_house),
        }
    }
}

/// What there is to say of a house.
fn house_features(houses: usize, house: usize, seeds: usize) -> [f32; HOUSE_FEATURES] {
    if seeds == 0 {
        return [0.0; HOUSE_FEATURES];
    }
    let to_store = houses - house;
    // From 1 for the first house to -1 for the one next to the store.
    let remoteness = 1.0 - (2 * house) as f32 / (houses - 1).max(1) as f32;
    let spill = seeds.saturating_sub(to_store).min(houses);
    [
        1.0, // It offers a move.
        remoteness,
        seeds as f32,
        seeds as f32 * remoteness,
        f32::from(seeds == to_store), // It offers an extra turn.
        f32::from(spill > 0),
        spill as f32,
        f32::from(to_store == 1),
    ]
}

fn by_house<T: Copy + Default>(houses: usize, value: impl Fn(usize, usize) -> T) -> ByHouse<T> {
    let mut table = [[T::default(); MOST_SEEDS + 1]; MAX_HOUSES];
    for (house, values) in table.iter_mut().enumerate().take(houses) {
        *values = std::array::from_fn(|seeds| value(house, seeds));
    }
    table
}

#[inline(always)]
fn look_up<T: Copy, R: Row>(table: &ByHouse<T>, row: R) -> impl Iterator<Item = T> {
    (0..R::LANES).map(move |house| table[house][row.get(house).min(MOST_SEEDS)])
}
