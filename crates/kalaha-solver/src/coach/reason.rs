//! Why one house is better than another: what a player gains on its line and not on the other.

use std::cmp::Reverse;

use kalaha_core::{History, Player};

/// So many turns of a line are near enough for a person to foresee: two of each player.
pub(super) const NEAR_TURNS: usize = 4;

/// A way to get ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gain {
    /// Seeds that are captured.
    Capture,
    /// Extra turns that are earned.
    ExtraTurns,
    /// Seeds that are swept from the player's houses when the game ends.
    Sweep,
    /// Seeds that are sown into the player's store.
    Sowing,
}

/// After one house a player gains more of something than after another.
///
/// A gain of the mover speaks for the better house, and a gain of the other player against the
/// worse one. Both counts are read off the lines of an [`Explanation`](crate::Explanation).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// What is gained.
    pub gain: Gain,
    /// Who gains it.
    pub player: Player,
    /// In which turn of the lines, from 0 for the mover's own; `None` for the rest of the game.
    pub turn: Option<usize>,
    /// The house after which it is gained.
    pub house: usize,
    /// How many seeds or turns.
    pub count: u32,
    /// The house that it is compared with.
    pub other_house: usize,
    /// How many after that one. It is less.
    pub other_count: u32,
}

impl Reason {
    /// Roughly the margin that it accounts for.
    fn weight(&self) -> u32 {
        let more = self.count - self.other_count;
        match (self.gain, self.turn) {
            (Gain::Capture, Some(0 | 1)) | (Gain::ExtraTurns, _) => 2 * more,
            _ => more,
        }
    }

    /// Seeds that are sown one by one over a whole game make a weak reason, since they show the
    /// player no move to look at.
    fn is_last_resort(&self) -> bool {
        (self.gain, self.turn) == (Gain::Sowing, None)
    }

    /// Whether two reasons say the same thing. Extra turns and sown seeds count as the same, since
    /// each extra turn sows a seed into the store.
    fn repeats(&self, other: &Self) -> bool {
        let is_sown = |gain| matches!(gain, Gain::ExtraTurns | Gain::Sowing);
        self.player == other.player
            && (self.gain == other.gain || (is_sown(self.gain) && is_sown(other.gain)))
    }
}

/// The one or two weightiest differences between two lines from one position. What happens soon
/// comes first, since that is what a player can learn to see.
pub(super) fn reasons(better: &History, worse: &History) -> Vec<Reason> {
    let mut found = differences(better, worse);
    found.sort_by_key(|it| (it.is_last_resort(), it.turn.is_none(), Reverse(it.weight())));
    let Some(&first) = found.first() else { return found };
    found.retain(|it| !it.is_last_resort() && !it.repeats(&first));
    let second = found.into_iter().min_by_key(|reason| Reverse(reason.weight()));
    [first].into_iter().chain(second.filter(|it| 2 * it.weight() > first.weight())).collect()
}

pub(super) fn differences(better: &History, worse: &History) -> Vec<Reason> {
    let mover = better.start().active_player();
    let are_whole = better.game().is_over() && worse.game().is_over();
    let mut found = Vec::new();
    for (own_turn, player, line, other) in
        [(0, mover, better, worse), (1, mover.opponent(), worse, better)]
    {
        let (Some(house), Some(other_house)) = (line.houses().next(), other.houses().next()) else {
            continue;
        };
        let compare = |gain, turn| {
            let [count, other_count] = [line, other].map(|line| count(line, gain, player, turn));
            Reason { gain, player, turn, house, count, other_house, other_count }
        };
        let near = |gain| [own_turn, own_turn + 2].map(|turn| compare(gain, Some(turn)));

        // A capture that the other line only puts off is no difference.
        let [soon, later] = near(Gain::Capture);
        if soon.count + later.count > soon.other_count + later.other_count {
            found.extend([soon, later]);
        }
        found.push(compare(Gain::ExtraTurns, Some(own_turn)));
        // A seed or two more in the store is not worth naming. Only long sowings and relays bring
        // more.
        found.extend(
            Some(compare(Gain::Sowing, Some(own_turn))).filter(|it| it.count > it.other_count + 2),
        );
        if are_whole {
            found
                .extend([Gain::Sweep, Gain::Capture, Gain::Sowing].map(|gain| compare(gain, None)));
        }
    }
    found.retain(|reason| reason.count > reason.other_count);
    found
}

/// What a player gains in one turn of a line, or in all of it.
pub(super) fn count(line: &History, gain: Gain, player: Player, turn: Option<usize>) -> u32 {
    let (mut captured, mut extra_turns, mut banked) = (0, 0, 0);
    let mut stores = line.games().map(|game| u32::from(game.board().store(player)));
    let mut store = stores.next().unwrap_or_default();
    for (index, moves) in line.turns().enumerate() {
        let before = store;
        store = stores.nth(moves.len() - 1).unwrap_or(store);
        if moves[0].player() == player && turn.is_none_or(|turn| turn == index) {
            captured += moves.iter().map(|played| u32::from(played.captured())).sum::<u32>();
            extra_turns += moves.len() as u32 - 1;
            banked += store - before;
        }
    }
    match gain {
        Gain::Capture => captured,
        Gain::ExtraTurns => extra_turns,
        Gain::Sowing => banked - captured,
        Gain::Sweep => line.game().board().houses(player).iter().copied().map(u32::from).sum(),
    }
}
