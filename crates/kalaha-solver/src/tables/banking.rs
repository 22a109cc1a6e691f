//! The first pass over a block: for each position, the best of the moves that bring seeds into the
//! store.
//!
//! These moves lead to positions with fewer seeds, whose values are all known, so they can be
//! played in any order.

use super::build::NewLayer;
use super::plan::{Effect, RowMove};
use super::transpose::{LANES, Lanes, TILE, copy_lanes, prefetch_lanes, read_columns};
use crate::packed::{Row, Sides};
use crate::request::Stopped;

/// Each strip writes a few bytes to every line of the block, so memory is fetched this many lines
/// ahead.
const LINES_AHEAD: usize = 8;

impl<R: Row> NewLayer<'_, R> {
    /// Fills the block in which the mover has `own` seeds.
    pub(super) fn play_banking_moves(&self, own: usize, block: &mut [u8]) -> Result<(), Stopped> {
        self.play_passing_moves(own, block)?;
        self.play_extra_turns(own, block)?;
        self.play_irregular_moves(own, block)
    }

    /// Plays the moves that pass the turn. It takes a *strip* of [`LANES`] rows of the other player
    /// at a time, and plays each move against all of them at once.
    fn play_passing_moves(&self, own: usize, block: &mut [u8]) -> Result<(), Stopped> {
        let others = &self.plans[self.seeds - own].rows;
        // For each row of the mover and each row of the strip: the smallest share that any move
        // leaves to the other player.
        let mut conceded = vec![[0; LANES]; self.plans[own].rows.len()];
        for (first, strip) in (0..).step_by(LANES).zip(others.chunks(LANES)) {
            conceded.fill([u8::MAX; LANES]);
            for (effect, row_moves) in &self.plans[own].passing {
                self.control.check()?;
                self.concede_less(effect, row_moves, strip, &mut conceded);
            }
            for (line, conceded) in block.chunks_exact_mut(others.len()).zip(&conceded) {
                prefetch_lanes(line, first + LINES_AHEAD * others.len());
                let shares = conceded.map(|share| (self.seeds as u8).saturating_sub(share));
                copy_lanes(&mut line[first..], &shares[..strip.len()]);
            }
        }
        Ok(())
    }

    /// Plays the moves with one effect against a strip of other rows.
    ///
    /// The turn passes, so the roles change: in the position after the move, the other player's row
    /// selects a line of the tables, and the mover's new row selects a column. Reading that column
    /// across the lines of the strip gives the other player's share against each of its rows.
    fn concede_less(
        &self,
        effect: &Effect<R>,
        row_moves: &[RowMove],
        strip: &[R],
        conceded: &mut [Lanes],
    ) {
        let mut lines = [self.no_move; LANES];
        for (line, &other) in lines.iter_mut().zip(strip) {
            if let Some(other) = effect.apply(other, self.sower.rules().capture()) {
                let layer = self.tables.layer(other.seeds() + effect.kept);
                *line = &layer[self.ranking.line_start(other, effect.kept)..];
            }
        }
        let mut columns = [[0; LANES]; TILE];
        let mut loaded = 0..0;
        for row_move in row_moves {
            let to = row_move.to as usize;
            if to >= loaded.end {
                loaded = to..to + TILE;
                read_columns(&lines[..strip.len()], to, &mut columns);
            }
            let replies = columns[to - loaded.start];
            for (least, reply) in conceded[row_move.from as usize].iter_mut().zip(replies) {
                *least = reply.min(*least);
            }
        }
    }

    /// An extra turn leaves the other player's row as it is, so the values after it are one whole
    /// line of the layer before.
    fn play_extra_turns(&self, own: usize, block: &mut [u8]) -> Result<(), Stopped> {
        let other = self.seeds - own;
        let width = self.plans[other].rows.len();
        for row_move in &self.plans[own].extra_turns {
            self.control.check()?;
            let after = self.plans[own - 1].rows[row_move.to as usize];
            let next = &self.tables.layer(self.seeds - 1)[self.ranking.line_start(after, other)..];
            let line = &mut block[row_move.from as usize * width..][..width];
            for (share, next) in line.iter_mut().zip(next) {
                *share = (next + 1).max(*share);
            }
        }
        Ok(())
    }

    fn play_irregular_moves(&self, own: usize, block: &mut [u8]) -> Result<(), Stopped> {
        let others = &self.plans[self.seeds - own].rows;
        for &(from, house) in &self.plans[own].irregular {
            self.control.check()?;
            let mover = self.plans[own].rows[from as usize];
            let line = &mut block[from as usize * others.len()..];
            for (share, &other) in line.iter_mut().zip(others) {
                let played = self.sower.play(Sides { mover, other }, house.into());
                if let Some(next) = self.tables.share(self.ranking, played.after) {
                    *share = (played.share_given(self.seeds as i32, next) as u8).max(*share);
                }
            }
        }
        Ok(())
    }
}
