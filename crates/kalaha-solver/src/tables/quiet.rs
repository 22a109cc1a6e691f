//! The second pass over a block: the *quiet* moves, which bring no seed into the store.
//!
//! Such a move leaves each side as many seeds as before, so it leads from a block to its twin, in
//! which the other player is to move. The two blocks thus depend on each other. But a quiet move
//! always carries seeds nearer to the mover's store, so no position can come round again.
//!
//! One player is called the *leader*, and the other the *follower*. The leader's rows are sorted
//! into *waves* by the total distance of their seeds from the store, the nearest first. In that
//! order every value is ready when it is needed, and the rows of one wave can be worked on
//! together.

use super::build::NewLayer;
use super::plan::Plan;
use super::transpose::{LANES, Lanes, copy_lanes, for_each_column};
use crate::packed::Row;
use crate::request::Stopped;

impl<R: Row> NewLayer<'_, R> {
    /// Completes the block in which the leader, with `own` seeds, is to move, and its twin.
    ///
    /// The twin must be given transposed, so that both have a line for each row of the leader.
    pub(super) fn play_quiet_moves(
        &self,
        own: usize,
        block: &mut [u8],
        twin: &mut [u8],
    ) -> Result<(), Stopped> {
        let (leader, follower) = (&self.plans[own], &self.plans[self.seeds - own]);
        let width = follower.rows.len();
        let barred_followers = self.barred(follower.rows.iter().copied(), width);
        let mut replies = vec![[0; LANES]; width];
        let mut shares = vec![[0; LANES]; width];

        for strip in waves(leader).iter().flat_map(|wave| wave.chunks(LANES)) {
            self.control.check()?;
            // The leader's moves, along the lines: they lead to earlier waves of the twin.
            for &rank in strip {
                for quiet in leader.quiet_moves(rank) {
                    let replies = &twin[quiet.to as usize * width..][..width];
                    let barred = barred_followers.of(quiet.needs_empty);
                    self.improve(&mut block[rank * width..][..width], replies, barred);
                }
            }

            // The follower's moves, across the lines: they lead to the lines just completed.
            let barred_leaders = self.barred(strip.iter().map(|&rank| leader.rows[rank]), LANES);
            read_strip(block, strip, &mut replies);
            read_strip(twin, strip, &mut shares);
            for (rank, shares) in shares.iter_mut().enumerate() {
                for quiet in follower.quiet_moves(rank) {
                    let barred = &barred_leaders.of(quiet.needs_empty)[..LANES];
                    self.improve(shares, &replies[quiet.to as usize], barred);
                }
            }
            write_strip(twin, strip, &shares);
        }
        Ok(())
    }

    /// Raises each share to the seeds that the other player's reply leaves, except where the move
    /// is barred because it would be a capture.
    #[inline(always)]
    fn improve(&self, shares: &mut [u8], replies: &[u8], barred: &[u8]) {
        let seeds = self.seeds as u8;
        for ((share, reply), barred) in shares.iter_mut().zip(replies).zip(barred) {
            *share = seeds.saturating_sub(reply | barred).max(*share);
        }
    }

    fn barred(&self, rows: impl Iterator<Item = R>, width: usize) -> Barred {
        let houses = self.sower.houses();
        let mut masks = vec![0; (houses + 1) * width];
        for (lane, row) in rows.enumerate() {
            for house in 0..houses {
                masks[(house + 1) * width + lane] = if row.get(house) > 0 { u8::MAX } else { 0 };
            }
        }
        Barred { masks, width }
    }
}

/// For each house, a mask of the rows in which it holds seeds.
struct Barred {
    masks: Vec<u8>,
    width: usize,
}

impl Barred {
    /// The rows against which a move that needs this house empty is not quiet.
    #[inline]
    fn of(&self, needs_empty: Option<u8>) -> &[u8] {
        let mask = needs_empty.map_or(0, |house| usize::from(house) + 1);
        &self.masks[mask * self.width..][..self.width]
    }
}

/// The ranks of the rows, grouped so that quiet moves lead only to earlier groups.
fn waves<R: Row>(plan: &Plan<R>) -> Vec<Vec<usize>> {
    let mut waves: Vec<Vec<usize>> = Vec::new();
    for (rank, row) in plan.rows.iter().enumerate() {
        let distance: usize = (0..R::LANES).map(|house| row.get(house) * (R::LANES - house)).sum();
        if waves.len() <= distance {
            waves.resize(distance + 1, Vec::new());
        }
        waves[distance].push(rank);
    }
    waves
}

/// Reads some lines of a matrix as the lanes of its columns.
fn read_strip(matrix: &[u8], strip: &[usize], columns: &mut [Lanes]) {
    let width = columns.len();
    for_each_column(
        (strip.len(), width),
        |lane| &matrix[strip[lane] * width..],
        |column, _, bytes| copy_lanes(&mut columns[column], bytes),
    );
}

/// The reverse of [`read_strip`].
fn write_strip(matrix: &mut [u8], strip: &[usize], columns: &[Lanes]) {
    let width = columns.len();
    for_each_column(
        (width, strip.len()),
        |column| &columns[column],
        |lane, first, bytes| copy_lanes(&mut matrix[strip[lane] * width + first..], bytes),
    );
}
