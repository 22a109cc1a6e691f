//! The result of a match, in words and as JSON.

use std::time::Duration;

use game_dialogue::{counted, wrapped};
use kalaha_match::{Fault, Pairing, Test, Verdict};
use serde_json::{Value, json};

/// Beyond these, a player's forfeits are only counted.
const CAUSES_SHOWN: usize = 5;

/// The match of two players. A pair is the first player's, then the second's.
pub struct Report<'a> {
    pub names: [&'a str; 2],
    pub pairing: &'a Pairing,
    pub test: Test,
    pub planned: u32,
    pub with_slowest: bool,
}

impl Report<'_> {
    pub fn json(&self) -> Value {
        let score = &self.pairing.score;
        let seconds = |time: Duration| rounded(time.as_secs_f64());
        let mut report = json!({
            "games": score.games(),
            "won": score.won(),
            "tied": score.tied(),
            "lost": score.lost(),
            "forfeits": score.forfeits().map(<[_]>::len),
            "verdict": self.test.verdict(score).name(),
            "elo": score.elo().map(whole),
            "more_games": self.test.more_games(score),
            "score": score.share().map(rounded),
            "interval": score.interval().map(|ends| [*ends.start(), *ends.end()].map(rounded)),
            "margin": score.mean_margin().map(rounded),
            "causes": score.forfeits().map(|forfeits| Vec::from_iter(forfeits.iter().map(cause))),
            "missed_moves": self.pairing.missed_moves,
            "yielded_moves": self.pairing.yielded_moves,
            "seconds_a_move": score.time_a_move().map(|time| time.map(seconds)),
        });
        if self.with_slowest {
            report["slowest_move"] = json!(score.slowest_move().map(seconds));
        }
        report
    }

    pub fn text(&self) -> String {
        let Self { names: [first, second], pairing: Pairing { score, .. }, planned, .. } = self;
        let (Some(share), Some(interval)) = (score.share(), score.interval()) else {
            return "Stopped before the end of the first game.".into();
        };
        let games = match score.games() {
            games
                if self.test == Test::Sequential
                    && self.test.verdict(score) != Verdict::Unclear =>
            {
                format!("clear after {games} games")
            }
            games if games < *planned => format!("stopped after {games} of {planned} games"),
            games => counted(games, "game"),
        };
        let (low, high) = (percent(*interval.start()), percent(*interval.end()));
        let mut lines = vec![
            format!("{first} against {second}, {games}:"),
            format!("  Won {}, tied {}, lost {}.", score.won(), score.tied(), score.lost()),
            format!("  Score: {}, with a 95% interval of {low} to {high}.", percent(share)),
        ];
        lines.extend(score.mean_margin().map(|seeds| format!("  Mean margin: {seeds:+.1} seeds.")));
        lines.push(format!("  Time a move: {}.", times(score.time_a_move())));
        if self.with_slowest {
            lines.push(format!("  Slowest move: {}.", times(score.slowest_move().map(Some))));
        }
        lines.push(wrapped(&self.verdict()));
        lines.extend(self.mishaps(["The first player", "The second player"]));
        lines.join("\n")
    }

    fn verdict(&self) -> String {
        let (score, [first, second]) = (&self.pairing.score, self.names);
        let lead = score.elo().unwrap_or_default();
        let (leader, other) = if lead < 0.0 { (second, first) } else { (first, second) };
        let elo = whole(lead.abs());
        let range = score.elo_interval().map(|ends| {
            let [low, high] =
                [*ends.start(), *ends.end()].map(|end| whole(end * 1_f64.copysign(lead)));
            format!(" ({} to {})", low.min(high), low.max(high))
        });
        if self.test.verdict(score) != Verdict::Unclear {
            let by = match range {
                // The interval is for a number of games that was fixed beforehand.
                Some(_) if self.test == Test::Sequential => format!("by about {elo} Elo"),
                Some(range) => format!("by about {elo} Elo{range}"),
                None => format!("and won every game: that is some {elo} Elo or more"),
            };
            return format!("Verdict: {leader} is stronger than {other}, {by}.");
        }
        let standing = match elo {
            0 => format!("They are level, at 0 Elo{}", range.unwrap_or_default()),
            _ => format!(
                "{leader} leads by {elo} Elo{}, which may be luck",
                range.unwrap_or_default()
            ),
        };
        let outlook = match self.test.more_games(score) {
            Some(more) => format!("At this rate, about {more} more games would settle it."),
            None => "With no lead, there is no telling how many more games would settle it.".into(),
        };
        format!("Verdict: unclear. {standing}.\n{outlook}")
    }

    /// The forfeits and the random moves of the two `players`.
    pub fn mishaps(&self, players: [&str; 2]) -> Vec<String> {
        let (Pairing { score, missed_moves, yielded_moves, .. }, mut lines) =
            (self.pairing, Vec::new());
        for (seat, player) in players.into_iter().enumerate() {
            lines.extend(forfeits(player, score.forfeits()[seat]));
            let random_moves = [
                (missed_moves[seat], "sending none in time"),
                (yielded_moves[seat], "yielding before it had sent one"),
            ];
            for (count, reason) in random_moves.into_iter().filter(|&(count, _)| count > 0) {
                lines
                    .push(format!("{player} got {}, for {reason}.", counted(count, "random move")));
            }
        }
        lines
    }
}

pub(super) fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

pub(super) fn whole(elo: f64) -> i32 {
    elo.round() as i32
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn cause((game, fault): &(u32, Fault)) -> Value {
    let mut cause = json!({ "game": game, "cause": fault.to_string() });
    if let Fault::Quoted { sent, answer, .. } = fault {
        (cause["sent"], cause["answer"]) = (json!(sent), json!(answer));
    }
    cause
}

fn times(times: [Option<Duration>; 2]) -> String {
    let time = |time: Option<Duration>| match time.map(|time| time.as_secs_f64()) {
        None => "no move".into(),
        Some(..0.01) => "under 0.01 s".into(),
        Some(seconds) => format!("{seconds:.2} s"),
    };
    times.map(time).join(" against ")
}

/// Each cause once, with its first game and what that quotes.
fn forfeits(player: &str, forfeits: &[(u32, Fault)]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut left: Vec<_> = forfeits.iter().collect();
    while let Some(&(game, fault)) = left.first()
        && lines.len() < CAUSES_SHOWN
    {
        let is_alike = |(_, other): &mut &(u32, Fault)| other.unquoted() == fault.unquoted();
        let others = match left.extract_if(.., is_alike).count() - 1 {
            0 => String::new(),
            count => format!(" It lost {} that way.", counted(count, "more game")),
        };
        lines.push(wrapped(&format!("In game {game} it {fault}.{others}")));
    }
    if !left.is_empty() {
        lines.push(format!("For the causes of the other {}, add --json.", left.len()));
    }
    if !lines.is_empty() {
        lines.insert(0, format!("{player} forfeited {}.", counted(forfeits.len(), "game")));
    }
    lines
}
