//! Looking up a position: in the rules, the endgame tables or the cache.
//!
//! A look-up has two steps, so that the waits for memory of several can overlap.

use super::bounds::Bounds;
use super::cache::{Cache, Key};
use crate::Tables;
use crate::packed::{Ranking, Row, Sides, Sower};
use crate::prefetch::prefetch;

/// All that is known, as the threads of a search see it.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a, R> {
    pub sower: &'a Sower<R>,
    pub ranking: &'a Ranking,
    pub tables: &'a Tables,
    pub cache: Cache<'a>,
}

/// Where to find what is known of a position.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Over,
    Table(&'a u8),
    Cache(Key),
    Nowhere,
}

impl<'a, R: Row> Facts<'a, R> {
    pub fn bounds(&self, sides: Sides<R>) -> Bounds {
        self.read(self.locate(sides), sides)
    }

    /// Finds the source, and starts to fetch it from memory.
    #[inline(always)]
    pub fn locate(&self, sides: Sides<R>) -> Source<'a> {
        if self.sower.is_over(sides) {
            return Source::Over;
        }
        let Some(rank) = self.ranking.rank(sides) else { return Source::Nowhere };
        let seeds = sides.seeds() as usize;
        if seeds < self.tables.layers() {
            let (layer, rank) = (self.tables.layer(seeds), rank as usize);
            prefetch(layer, rank);
            return Source::Table(&layer[rank]);
        }
        let Some(key) = self.cache.key(self.ranking.layer_start(seeds) + rank) else {
            return Source::Nowhere;
        };

        self.cache.prefetch(key);
        Source::Cache(key)
    }

    #[inline(always)]
    pub fn read(&self, source: Source<'_>, sides: Sides<R>) -> Bounds {
        match source {
            Source::Over => Bounds::exactly(sides.mover.seeds() as i32),
            Source::Table(&share) => Bounds::exactly(share.into()),
            Source::Cache(key) => self.cache.bounds(key, sides.seeds()),
            Source::Nowhere => Bounds::widest(sides.seeds()),
        }
    }
}
