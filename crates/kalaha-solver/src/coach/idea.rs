//! The idea behind a move: a difference between two lines that still pays after the reply.

use std::cmp::Reverse;

use kalaha_core::{Game, History, PitFrame, Player};

use super::reason::{Gain, Reason, count, differences};
use super::theme::Theme;

/// A hoard that is cashed in later than this is too far off for a person to follow.
const MOST_TURNS_OF_A_HOARD: usize = 12;

/// A capture or a hoard of fewer seeds is not worth naming.
const LEAST_SEEDS: u32 = 2;

/// Why one house is better than another, in terms that help in the next game too.
///
/// ```
/// use kalaha_core::{Game, Player, Rules};
/// use kalaha_solver::{Budget, Control, Solver, Theme};
///
/// let game = Game::from_position("<3,0,0,1,0,2,1,6,1>".parse()?, Rules::default());
/// let why = Solver::new(Budget::quick()).explain(&game, Some(3), Control::default())?;
/// let idea = why.idea().unwrap();
/// assert_eq!((idea.theme, idea.reason.count), (Theme::Capture, 7));
/// assert_eq!(Some(idea.stake), game.board().frame().house(Player::North, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Idea {
    /// Its kind.
    pub theme: Theme,
    /// Who gains what, in which turn of which line.
    pub reason: Reason,
    /// The house at stake: the one that is captured, that earns the first extra turn, or that
    /// holds most of a hoard in the end.
    pub stake: PitFrame,
    /// How many seeds the mover is better off for the better house, with both stores counted.
    pub net: u32,
    /// The turns of each line after which that is counted, a reply being the last of them. With
    /// `None` it is counted at the end of the game.
    pub turns: Option<usize>,
    /// How many seeds more the worse line brings to the other side in its first turn.
    pub passed_over: u32,
}

impl Idea {
    /// The weightiest idea that tells two lines from one position apart.
    pub(super) fn between(better: &History, worse: &History) -> Option<Self> {
        let lines = Lines { better, worse };
        let ideas = differences(better, worse).into_iter().filter_map(|it| lines.idea(it));
        ideas.min_by_key(|idea| (Reverse(idea.weight()), idea.reason.turn.unwrap_or(usize::MAX)))
    }

    /// What is near weighs double, since a player can learn to see it.
    fn weight(&self) -> u32 {
        let more = self.reason.count - self.reason.other_count;
        match self.theme {
            Theme::ExtraTurns => 3 * more.min(self.net),
            Theme::Capture | Theme::Defence => 2 * more.min(self.net),
            Theme::Hoard => more.min(self.net),
        }
    }
}

#[derive(Clone, Copy)]
struct Lines<'a> {
    better: &'a History,
    worse: &'a History,
}

impl Lines<'_> {
    fn idea(self, reason: Reason) -> Option<Idea> {
        let is_own = reason.player == self.mover();
        let line = if is_own { self.better } else { self.worse };
        let (theme, stake) = match (reason.gain, reason.turn) {
            (Gain::ExtraTurns, Some(turn)) => (Theme::ExtraTurns, first_sown(line, turn)?),
            (Gain::Capture, Some(turn)) if is_own => (Theme::Capture, captured(line, turn)?),
            (Gain::Capture, Some(turn)) => (Theme::Defence, captured(line, turn)?),
            (Gain::Sweep, _) => (Theme::Hoard, fullest(line.game(), reason.player)?),
            _ => return None,
        };
        let turns = self.horizon(reason);
        let net = u32::try_from(self.net(turns)?).ok().filter(|&net| net > 0)?;
        let lasts = turns.and_then(|turns| self.net(Some(turns + 2))).is_none_or(|net| net > 0);
        let more = reason.count - reason.other_count;
        let pays = more >= LEAST_SEEDS && 2 * net >= more;
        let holds = match theme {
            Theme::ExtraTurns => is_own || more > 1,
            // A capture is nothing to praise if the reply takes as much.
            Theme::Capture => pays && gain(self.better, reason.turn.map(|turn| turn + 2))? > 0,
            Theme::Defence => pays,
            Theme::Hoard => {
                pays && 2 * more >= net
                    && 2 * self.more_captured() <= i64::from(net)
                    && line.turns().count() <= MOST_TURNS_OF_A_HOARD
            }
        };
        let passed_over = passed_over(self.worse).saturating_sub(passed_over(self.better));
        (holds && lasts).then_some(Idea { theme, reason, stake, net, turns, passed_over })
    }

    fn mover(self) -> Player {
        self.better.start().active_player()
    }

    /// As far as the reply. But a finished line cannot be held against one that goes on.
    fn horizon(self, reason: Reason) -> Option<usize> {
        let turns = reason.turn? / 2 * 2 + 2;
        let ends = |line: &History| line.game().is_over() && line.turns().count() <= turns;
        (!ends(self.better) && !ends(self.worse)).then_some(turns)
    }

    fn net(self, turns: Option<usize>) -> Option<i32> {
        Some(gain(self.better, turns)? - gain(self.worse, turns)?)
    }

    /// What the better line gains by captures, over the rest of the game.
    fn more_captured(self) -> i64 {
        let balance = |line| {
            let captured = |player| i64::from(count(line, Gain::Capture, player, None));
            captured(self.mover()) - captured(self.mover().opponent())
        };
        balance(self.better) - balance(self.worse)
    }
}

/// A player's lead in the stores, or once the game is over the final margin.
pub(super) fn lead(game: &Game, player: Player) -> i32 {
    let store = |player| i32::from(game.board().store(player));
    game.outcome().map_or(store(player) - store(player.opponent()), |end| end.margin(player))
}

/// By how much the mover's lead grows in so many turns, or else to the end, if the line goes so far.
fn gain(line: &History, turns: Option<usize>) -> Option<i32> {
    let (mover, turns) = (line.start().active_player(), turns.unwrap_or(usize::MAX));
    let after = line.game_after(moves_in(line, turns))?;
    let is_reached = after.is_over() || line.turns().count() >= turns;
    is_reached.then(|| lead(&after, mover) - lead(line.start(), mover))
}

pub(super) fn moves_in(line: &History, turns: usize) -> usize {
    line.turns().take(turns).map(<[_]>::len).sum()
}

fn first_sown(line: &History, turn: usize) -> Option<PitFrame> {
    let played = line.turns().nth(turn)?.first()?;
    line.start().board().frame().house(played.player(), played.house())
}

/// The house that is captured in a turn. A capture is always the turn's last move.
fn captured(line: &History, turn: usize) -> Option<PitFrame> {
    let (before, played) = line.steps().nth(moves_in(line, turn + 1).checked_sub(1)?)?;
    let mut board = *before.board();
    let sown = board.frame().house(played.player(), played.house())?;
    board.sow(sown, before.rules().sowing())?.frame().opposite()
}

fn fullest(game: &Game, owner: Player) -> Option<PitFrame> {
    let board = game.board();
    board.frame().houses(owner).max_by_key(|&house| board.pit(house).map(|pit| pit.seeds()))
}

fn passed_over(line: &History) -> u32 {
    let other = line.start().active_player().opponent();
    let seeds =
        |game: &Game| game.board().houses(other).iter().copied().map(u32::from).sum::<u32>();
    let after = line.game_after(moves_in(line, 1));
    after.map_or(0, |after| seeds(&after).saturating_sub(seeds(line.start())))
}
