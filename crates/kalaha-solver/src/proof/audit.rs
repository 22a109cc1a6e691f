//! Bounds that come from a file are held against all else that is known. A search alone would not
//! find a false one, since it never looks behind a bound that answers its question.

use super::{Lookup, Prover};
use crate::packed::{Ranking, Row};
use crate::request::Bounds;
use crate::{Checkpoint, SolveError};

impl<R: Row> Prover<R> {
    /// Notes a contradiction if no share lies within these `bounds`.
    pub fn check(&mut self, bounds: Bounds) {
        self.transpositions.entries().check(bounds);
    }

    /// The error, once two bounds have contradicted each other.
    pub fn contradiction(&self) -> Option<SolveError> {
        self.transpositions.is_contradicted().then(|| SolveError::contradiction(self.earlier))
    }

    /// Holds each fact of a checkpoint that it has learnt against what else is known of the same
    /// position, and of the positions after its moves.
    pub(super) fn audit(&mut self, checkpoint: &Checkpoint) {
        let ranking = &Ranking::new(self.sower.houses(), Ranking::MAX_SEEDS);
        let lookup = Lookup { ranking, ..self.lookup() };
        for fact in checkpoint.facts() {
            let Some(sides) = ranking.position(fact.number) else { continue };
            let mut bounds = fact.bounds.and(lookup.bounds(sides));
            if !lookup.sower.is_over(sides) {
                let moves = lookup.sower.moves(sides).map(|played| lookup.bounds_of(&played));
                bounds = bounds.and(moves.fold(Bounds::exactly(0), Bounds::or));
            }
            lookup.transpositions.check(bounds);
        }
    }

    /// Holds the facts against the endgame tables, which have just grown over some of them.
    pub(super) fn audit_by_tables(&mut self) {
        let Lookup { ranking, tables, transpositions, .. } = self.lookup();
        let end = ranking.layer_start(tables.layers());
        for fact in transpositions.facts().filter(|fact| fact.number < end) {
            let share = ranking.position::<R>(fact.number).and_then(|it| tables.share(ranking, it));
            transpositions.check(share.map_or(fact.bounds, Bounds::exactly).and(fact.bounds));
        }
    }
}
