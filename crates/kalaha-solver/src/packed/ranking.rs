//! Numbers all positions from 0, without gaps.
//!
//! The number is the place of a position in the endgame tables and its name in the transposition
//! table. Positions are ordered by their seeds, then the mover's seeds, then the mover's row, then
//! the other row.
//!
//! To order the rows with as many seeds, each is written as its running totals: the seeds in the
//! first house, in the first two, and so on. The combinatorial number system numbers such
//! sequences.

use super::{MAX_HOUSES, Row, Sides};

/// The number of ways to choose `k` of `n`, or `u64::MAX` if there are more.
pub(crate) fn binomial(n: usize, k: usize) -> u64 {
    if k > n {
        return 0;
    }
    (1..=k)
        .try_fold(1, |ways: u64, i| {
            u64::try_from(u128::from(ways) * (n - k + i) as u128 / i as u128).ok()
        })
        .unwrap_or(u64::MAX)
}

/// The positions in which both sides hold given numbers of seeds: a matrix with a line for each row
/// of the mover and a column for each row of the other player.
#[derive(Clone, Copy, Debug)]
struct LayerBlock {
    /// Where the block starts in its layer.
    start: u64,
    columns: u64,
}

/// The numbering for one size of board.
#[derive(Debug)]
pub(crate) struct Ranking {
    houses: usize,
    /// What each running total of each house adds to the rank of a row.
    terms: Box<[[u64; 256]; MAX_HOUSES]>,
    /// Indexed by the seeds in play, then by the mover's seeds.
    blocks: Vec<Vec<LayerBlock>>,
    layer_starts: Vec<u64>,
}

impl Ranking {
    /// The most seeds that are ever ranked, so that a share fits a byte.
    pub const MAX_SEEDS: usize = 255;

    /// Numbers the positions with up to `seeds` seeds, or as many of them as 63 bits can count.
    pub fn new(houses: usize, seeds: usize) -> Self {
        let mut ranking = Self {
            houses,
            terms: Box::new([[0; 256]; MAX_HOUSES]),
            blocks: Vec::new(),
            layer_starts: vec![0],
        };
        let mut rows = Vec::new();
        for seeds in 0..=seeds.min(Self::MAX_SEEDS) {
            if Self::positions_up_to(houses, seeds) >= 1 << 63 {
                break;
            }
            for house in 0..houses - 1 {
                ranking.terms[house][seeds] = binomial(seeds + house, house + 1);
            }
            rows.push(ranking.rows(seeds) as u64);
            let mut start = 0;
            let blocks = (0..=seeds).map(|own| {
                let block = LayerBlock { start, columns: rows[seeds - own] };
                start += rows[own] * block.columns;
                block
            });
            ranking.blocks.push(blocks.collect());
            ranking.layer_starts.push(Self::positions_up_to(houses, seeds));
        }
        ranking
    }

    /// The number of positions with at most `seeds` seeds.
    pub fn positions_up_to(houses: usize, seeds: usize) -> u64 {
        binomial(seeds + 2 * houses, 2 * houses)
    }

    /// The number of positions with exactly `seeds` seeds: a *layer*.
    pub fn layer_size(houses: usize, seeds: usize) -> u64 {
        binomial(seeds + 2 * houses - 1, 2 * houses - 1)
    }

    /// The number of layers that are ranked.
    pub fn layers(&self) -> usize {
        self.blocks.len()
    }

    /// The number of positions with fewer seeds.
    #[inline]
    pub fn layer_start(&self, seeds: usize) -> u64 {
        self.layer_starts[seeds]
    }

    /// The seeds in play in the position with this number, unless the number is beyond the ranking.
    pub fn seeds_of(&self, number: u64) -> Option<usize> {
        let seeds = self.layer_starts.partition_point(|&start| start <= number) - 1;
        (seeds < self.layers()).then_some(seeds)
    }

    /// The position with this number, unless the number is beyond the ranking.
    pub fn position<R: Row>(&self, number: u64) -> Option<Sides<R>> {
        let seeds = self.seeds_of(number)?;
        let (rank, blocks) = (number - self.layer_start(seeds), &self.blocks[seeds]);
        let own = blocks.partition_point(|block| block.start <= rank) - 1;
        let LayerBlock { start, columns } = blocks[own];
        let (line, column) = ((rank - start) / columns, (rank - start) % columns);
        Some(Sides { mover: self.row(own, line), other: self.row(seeds - own, column) })
    }

    /// The reverse of [`Self::row_rank`]. Each running total, from the last back, is the largest
    /// whose term fits into what is left of the rank.
    fn row<R: Row>(&self, seeds: usize, mut rank: u64) -> R {
        let (mut row, mut total) = ([0; MAX_HOUSES], seeds);
        for house in (1..self.houses).rev() {
            let terms = &self.terms[house - 1][..=total];
            let before = terms.partition_point(|&term| term <= rank) - 1;
            row[house] = (total - before) as u16;
            (rank, total) = (rank - terms[before], before);
        }
        row[0] = total as u16;
        R::pack(&row[..self.houses])
    }

    /// The number of rows with exactly `seeds` seeds.
    pub fn rows(&self, seeds: usize) -> usize {
        binomial(seeds + self.houses - 1, self.houses - 1) as usize
    }

    /// The place of a row among those with as many seeds.
    #[inline(always)]
    pub fn row_rank<R: Row>(&self, row: R) -> u64 {
        let totals = row.running_totals();
        // The last house and the unused lanes add 0. Summing them anyway gives the loop a fixed
        // length, so that the compiler unrolls it.
        (0..R::LANES - 1).map(|house| self.terms[house][totals.get(house)]).sum()
    }

    /// The place of a position in its layer, if that layer is ranked.
    #[inline(always)]
    pub fn rank<R: Row>(&self, sides: Sides<R>) -> Option<u64> {
        let block = self.blocks.get(sides.seeds() as usize)?[sides.mover.seeds()];
        Some(block.start + self.row_rank(sides.mover) * block.columns + self.row_rank(sides.other))
    }

    /// The place in its layer of the first position in which the mover has this row.
    #[inline]
    pub fn line_start<R: Row>(&self, mover: R, other_seeds: usize) -> usize {
        let own = mover.seeds();
        let block = self.blocks[own + other_seeds][own];
        (block.start + self.row_rank(mover) * block.columns) as usize
    }

    /// All rows with exactly `seeds` seeds, in the order of their ranks.
    pub fn all_rows<R: Row>(&self, seeds: usize) -> impl Iterator<Item = R> + use<R> {
        let houses = self.houses;
        let mut first = [0; MAX_HOUSES];
        first[houses - 1] = seeds as u16;
        let rows = std::iter::successors(Some(first), move |&(mut row)| {
            // Like an odometer: the first house after house 0 that holds seeds gives up one, and
            // that seed and those of house 0 start again from the house before it.
            let giver = (1..houses).find(|&house| row[house] > 0)?;
            row[giver] -= 1;
            row[giver - 1] = std::mem::take(&mut row[0]) + 1;
            Some(row)
        });
        rows.map(move |row| R::pack(&row[..houses]))
    }
}
