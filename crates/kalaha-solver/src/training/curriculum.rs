//! The rules that a network is trained on.

use kalaha_core::{Capture, RuleSet, Rules, Sowing};

use crate::networks::Shape;

/// The rules for the four quarters of a round of training. Those that people play most are in
/// every round, and all the others take turns in the last quarter.
pub(super) fn rules_of_round(shape: Shape, round: usize) -> [Rules; 4] {
    let all: Vec<_> = Rules::all().filter(|rules| rules.sowing() == shape.sowing).collect();
    let (usual, in_turn) = (Rules::default(), all[round % all.len()]);
    if shape.sowing == Sowing::Relay {
        let avalanche = RuleSet::Avalanche.rules();
        return [avalanche, avalanche, avalanche, in_turn];
    }
    [usual, usual, usual.with_capture(Capture::Always), in_turn]
}
