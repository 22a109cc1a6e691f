//! A *plan* lists the moves of all rows with one number of seeds, grouped by what they do to the
//! other side.
//!
//! What a move does to the mover's own row hardly depends on the other row. So each move is worked
//! out once here, and is then applied to a great many other rows at a time.

use std::collections::BTreeMap;

use kalaha_core::{Capture, Sowing};

use crate::Control;
use crate::packed::{Landing, Ranking, Row, Sower, binomial};
use crate::request::Stopped;

/// A move, as the ranks of the mover's row before and after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowMove {
    pub from: u32,
    pub to: u32,
}

/// What a move that banks seeds and passes the turn does to the other row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effect<R> {
    /// The seeds that the mover has left.
    pub kept: usize,
    /// The seeds that fall on the other side.
    pub spill: R,
    /// The house that is captured.
    pub prey: Option<u8>,
}

/// A move that banks nothing: it only carries seeds forward on the mover's own side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quiet {
    pub to: u32,
    /// The house of the other row that must be empty, since the move would capture it otherwise.
    pub needs_empty: Option<u8>,
}

/// All moves of all rows with one number of seeds.
#[derive(Debug)]
pub(super) struct Plan<R> {
    /// The rows, by rank.
    pub rows: Vec<R>,
    /// The moves that bank seeds and pass the turn, each list sorted by `to`.
    pub passing: BTreeMap<Effect<R>, Vec<RowMove>>,
    /// The moves that end in the store without going round.
    pub extra_turns: Vec<RowMove>,
    /// The rank and house of the moves that must be played out against each other row.
    pub irregular: Vec<(u32, u8)>,
    quiet: Vec<Quiet>,
    /// Where the quiet moves of each row start, and where the last ones end.
    quiet_starts: Vec<u32>,
}

impl<R: Row> Plan<R> {
    pub fn new(
        sower: &Sower<R>,
        ranking: &Ranking,
        seeds: usize,
        control: Control<'_>,
    ) -> Result<Self, Stopped> {
        let mut plan = Self {
            rows: Vec::with_capacity(ranking.rows(seeds)),
            passing: BTreeMap::new(),
            extra_turns: Vec::new(),
            irregular: Vec::new(),
            quiet: Vec::new(),
            quiet_starts: vec![0],
        };
        for (from, row) in (0..).zip(ranking.all_rows::<R>(seeds)) {
            control.check()?;
            for house in row.occupied() {
                plan.add_move(sower, ranking, from, row, house);
            }
            plan.rows.push(row);
            plan.quiet_starts.push(plan.quiet.len() as u32);
        }
        for row_moves in plan.passing.values_mut() {
            row_moves.sort_by_key(|row_move| row_move.to);
        }
        Ok(plan)
    }

    /// The most bytes that all plans for up to so many seeds take together.
    pub fn bytes_up_to(houses: usize, seeds: usize) -> u64 {
        let rows = binomial(seeds + houses, houses);
        let moves_per_row = (houses * seeds).div_ceil(houses + seeds);
        // Lists grow by doubling, so they may have room for twice what they hold.
        rows * (size_of::<R>() + 2 * (size_of::<u32>() + moves_per_row * size_of::<RowMove>()))
            as u64
    }

    /// The quiet moves of the row with this rank.
    #[inline]
    pub fn quiet_moves(&self, rank: usize) -> &[Quiet] {
        &self.quiet[self.quiet_starts[rank] as usize..self.quiet_starts[rank + 1] as usize]
    }

    fn add_move(
        &mut self,
        sower: &Sower<R>,
        ranking: &Ranking,
        from: u32,
        mut row: R,
        house: usize,
    ) {
        let relay = sower.rules().sowing() == Sowing::Relay;
        let mut lifted = house;
        let spread = loop {
            let spread = sower.spread(lifted, row.get(lifted));
            row = row.emptied(lifted).plus(spread.own);
            match spread.landing {
                Landing::Own(last) if relay && spread.banked == 0 && row.get(last.into()) > 1 => {
                    lifted = last.into();
                }
                _ => break spread,
            }
        };
        let row_move = |row| RowMove { from, to: ranking.row_rank(row) as u32 };
        let crosses = !spread.other.is_empty();
        if crosses && (relay || spread.landing == Landing::Store) {
            self.irregular.push((from, house as u8));
            return;
        }
        let capture = sower.rules().capture();
        let mut pass = |row: R, prey| {
            let effect = Effect { kept: row.seeds(), spill: spread.other, prey };
            self.passing.entry(effect).or_default().push(row_move(row));
        };
        match spread.landing {
            Landing::Store => self.extra_turns.push(row_move(row)),
            Landing::Own(last) if capture != Capture::Never && row.get(last.into()) == 1 => {
                let prey = Some(sower.opposite(last.into()) as u8);
                pass(row.emptied(last.into()), prey);
                // A sowing that went round has dropped a seed opposite, so it cannot miss.
                if capture == Capture::NonEmpty && !crosses {
                    self.quiet.push(Quiet { to: row_move(row).to, needs_empty: prey });
                }
            }
            _ if crosses => pass(row, None),
            _ => self.quiet.push(Quiet { to: row_move(row).to, needs_empty: None }),
        }
    }
}

impl<R: Row> Effect<R> {
    /// The other row after the move, or `None` if the capture misses, which makes the move quiet.
    #[inline]
    pub fn apply(&self, other: R, capture: Capture) -> Option<R> {
        let other = other.plus(self.spill);
        match self.prey.map(usize::from) {
            None => Some(other),
            Some(prey) if capture == Capture::NonEmpty && other.get(prey) == 0 => None,
            Some(prey) => Some(other.emptied(prey)),
        }
    }
}
