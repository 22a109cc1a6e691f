//! When it pays to take more memory.
//!
//! Nobody can tell beforehand how hard a position is. So the endgame tables and the transposition
//! table grow in step with the work done so far: a small position is settled at once, and a large
//! one gets all the memory that it may have.

use kalaha_core::Sowing;

use crate::Budget;
use crate::packed::Ranking;
use crate::request::{Meter, TICKS_PER_NODE};

/// The size that a transposition table starts with.
pub(super) const FIRST_TABLE_BYTES: u64 = 1 << 17;

/// The table grows by the first factor whenever it has fewer bytes for each node searched than the
/// second.
const TABLE_GROWTH: u64 = 4;
const TABLE_BYTES_PER_NODE: u64 = 4;

/// So many bytes of a new transposition table are filled in a tick.
pub(super) const TABLE_BYTES_PER_TICK: u64 = 64;

/// The largest layer that a proof of a position with so many seeds usually ends up with. It is two
/// fifths of the seeds on six houses, and less on wider boards, whose layers are far larger.
pub(crate) fn usual_last_layer(houses: usize, seeds: usize) -> usize {
    seeds * 24 / (5 * (houses + 6))
}

/// How many more layers it pays to build early if the values of all houses are wanted. Those take
/// some three times the search of the best one, which repays a last layer six times as large.
pub(super) fn layers_for_all_houses(houses: usize, seeds: usize) -> usize {
    let size = |more: usize| Ranking::layer_size(houses, usual_last_layer(houses, seeds) + more);
    (1..=4).take_while(|&more| size(more) / 6 <= size(0)).count()
}

/// Keeps count of the work so far, and decides from it when a table should grow.
#[derive(Debug, Default)]
pub(super) struct Growth {
    /// The ticks of all proofs.
    pub searched: u64,
    /// The ticks of all layers that were built.
    pub built: u64,
    /// Whether somebody waits for the answer of the present search.
    pub is_interactive: bool,
    /// The largest layer that the present search is sure to want.
    pub last_layer: usize,
    /// Whether the stop signal has ever come while a table was growing and somebody waited.
    pub was_stopped: bool,
    /// The fewest bytes in all that the system has refused.
    refused: Option<u64>,
}

impl Growth {
    /// Whether it is time to build a layer that costs so many ticks, for a position with so many
    /// seeds. Searching *earns* ticks for building, at a rate that depends on how useful the layer
    /// is.
    pub fn layer_is_due(
        &self,
        (layer, ticks): (usize, u64),
        (seeds, sowing): (usize, Sowing),
        meter: &Meter<'_>,
    ) -> bool {
        let earned_by = |work: u64| match sowing.relays() {
            // These tables are slow to build, and the games too short to gain much by them.
            true => work / 8,
            // These layers are sure to be wanted, and the sooner they come, the more they save.
            false if layer <= self.last_layer => work * 8,
            // The last layer is the largest, and may come too late to be of use.
            false => work * 2 / 3,
        };
        layer <= seeds
            && self.built.saturating_add(ticks) <= earned_by(self.searched)
            && self.has_time_for(ticks, earned_by(meter.ticks()), meter)
    }

    /// Whether the present search should spend so many ticks on enlarging a table, when it has
    /// `earned` so many by its own work. It must have enough work left afterwards to profit from
    /// the larger table.
    ///
    /// A solver that has searched many positions may have earned a large step. If somebody waits
    /// for each answer, a single search must not be held up by that, so it takes only what it has
    /// earned itself. With a time limit it could otherwise begin the same step on every move, and
    /// be stopped each time before the step is done.
    pub fn has_time_for(&self, ticks: u64, earned: u64, meter: &Meter<'_>) -> bool {
        let spent = meter.ticks();
        let allowed = match (self.is_interactive, self.was_stopped) {
            (false, _) => u64::MAX,
            (true, false) => earned,
            (true, true) => earned.min(spent / 2),
        };
        ticks <= allowed.min(meter.limit.saturating_sub(spent) / 2)
    }

    /// The size that a transposition table of so many bytes should move to, if any. The old one is
    /// still there while the new one is filled, so all of the new one must fit in the `room`.
    pub fn next_table_bytes(&self, bytes: u64, room: u64) -> Option<u64> {
        let is_crowded = self.searched / TICKS_PER_NODE * TABLE_BYTES_PER_NODE > bytes;
        let next = (bytes * TABLE_GROWTH).min(1 << room.max(1).ilog2());
        (is_crowded && next > bytes).then_some(next)
    }

    /// The bytes that may still be taken while so many are `used`.
    pub fn room(&self, used: u64, budget: Budget) -> u64 {
        let granted = self.refused.map_or(u64::MAX, |refused| refused - 1);
        budget.usable_bytes().min(granted).saturating_sub(used)
    }

    /// Notes that a table was stopped as it grew. That says nothing of the time for an answer unless
    /// somebody waited for one.
    pub fn note_stop(&mut self) {
        self.was_stopped |= self.is_interactive;
    }

    /// Notes that the system would not grant so many bytes in all. They were only wanted, so the
    /// search goes on without them.
    pub fn refuse(&mut self, bytes: u64) {
        self.refused = Some(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;

    const MIB: u64 = 1 << 20;

    fn after_nodes(nodes: u64) -> Growth {
        Growth { searched: nodes * TICKS_PER_NODE, ..Growth::default() }
    }

    #[test]
    fn the_transposition_table_grows_when_it_is_crowded_and_as_far_as_there_is_room() {
        assert_eq!(after_nodes(200_000).next_table_bytes(MIB, 100 * MIB), None);
        let crowded = after_nodes(300_000);
        assert_eq!(crowded.next_table_bytes(MIB, 100 * MIB), Some(4 * MIB));
        assert_eq!(crowded.next_table_bytes(MIB, 3 * MIB), Some(2 * MIB));
        assert_eq!(crowded.next_table_bytes(MIB, 2 * MIB - 1), None);
        assert_eq!(crowded.next_table_bytes(MIB, 0), None);
    }

    #[test]
    fn what_the_system_refused_is_not_asked_for_again() {
        let mut growth = after_nodes(1 << 30);
        let next =
            |growth: &Growth| growth.next_table_bytes(MIB, growth.room(MIB, Budget::default()));
        growth.refuse(5 * MIB);
        assert_eq!(next(&growth), Some(2 * MIB));
        growth.refuse(3 * MIB);
        assert_eq!(next(&growth), None);
    }

    /// Whether the layer is due for 48 seeds, in a search that has done `own` of the work so far.
    fn is_due(growth: &Growth, layer: (usize, u64), own: u64) -> bool {
        let meter = Meter::new(u64::MAX, Control::default());
        meter.add(0, own);
        growth.layer_is_due(layer, (48, Sowing::Single), &meter)
    }

    #[test]
    fn small_layers_come_ahead_of_the_work_and_large_ones_behind_it() {
        let growth =
            Growth { searched: 1000, last_layer: usual_last_layer(6, 48), ..Growth::default() };
        let is_due = |layer| is_due(&growth, layer, 0);
        assert!(is_due((10, 5000)) && is_due((30, 500)));
        assert!(!is_due((30, 1000)) && !is_due((49, 0)));
    }

    #[test]
    fn a_search_of_all_houses_gets_more_layers_early_and_fewer_on_a_wide_board() {
        let mut growth =
            Growth { searched: 1000, last_layer: usual_last_layer(6, 48), ..Growth::default() };
        assert!(!is_due(&growth, (23, 5000), 0));
        growth.last_layer += layers_for_all_houses(6, 48);
        assert!(is_due(&growth, (23, 5000), 0) && !is_due(&growth, (24, 5000), 0));
        assert_eq!(layers_for_all_houses(8, 32), 2);
    }

    #[test]
    fn a_search_against_the_clock_takes_only_the_steps_that_it_has_earned_itself() {
        let mut growth = Growth { is_interactive: true, last_layer: 19, ..after_nodes(1 << 30) };
        assert!(!is_due(&growth, (10, 5000), 100));
        assert!(is_due(&growth, (10, 5000), 1000));
        growth.was_stopped = true;
        assert!(!is_due(&growth, (10, 5000), 1000));
        assert!(is_due(&growth, (10, 5000), 10_000));
    }
}
