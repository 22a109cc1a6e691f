//! The result of a match, in words and as JSON.

use std::path::PathBuf;
use std::time::Duration;

use game_console::{counted, wrapped};
use kalaha_match::{Fault, Score};
use serde_json::{Value, json};

/// Beyond these, a player's forfeits are only counted.
const CAUSES_SHOWN: usize = 5;

/// A pair is the first player's, then the second's.
pub struct Report {
    pub names: [String; 2],
    pub score: Score,
    pub planned: u32,
    pub seed: u64,
    pub missed_moves: [u64; 2],
    pub first_file: Option<PathBuf>,
    pub with_slowest: bool,
}

impl Report {
    pub fn json(&self) -> Value {
        let score = &self.score;
        let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
        let seconds = |time: Duration| rounded(time.as_secs_f64());
        let cause =
            |(game, fault): &(u32, Fault)| json!({ "game": game, "cause": fault.to_string() });
        let mut report = json!({
            "games": score.games(),
            "won": score.won(),
            "tied": score.tied(),
            "lost": score.lost(),
            "forfeits": score.forfeits().map(<[_]>::len),
            "score": score.share().map(rounded),
            "interval": score.interval().map(|ends| [*ends.start(), *ends.end()].map(rounded)),
            "margin": score.mean_margin().map(rounded),
            "causes": score.forfeits().map(|forfeits| Vec::from_iter(forfeits.iter().map(cause))),
            "missed_moves": self.missed_moves,
            "seconds_a_move": score.time_a_move().map(|time| time.map(seconds)),
        });
        if self.with_slowest {
            report["slowest_move"] = json!(score.slowest_move().map(seconds));
        }
        report["seed"] = json!(self.seed);
        report
    }

    pub fn text(&self) -> String {
        let Self { names: [first, second], score, planned, .. } = self;
        let (Some(share), Some(interval)) = (score.share(), score.interval()) else {
            return "Stopped before the end of the first game.".into();
        };
        let games = match score.games() {
            games if games < *planned => format!("stopped after {games} of {planned} games"),
            games => counted(games, "game"),
        };
        let percent = |share: &f64| format!("{:.1}%", 100.0 * share);
        let (low, high) = (percent(interval.start()), percent(interval.end()));
        let mut lines = vec![
            format!("{first} against {second}, {games}:"),
            format!("  Won {}, tied {}, lost {}.", score.won(), score.tied(), score.lost()),
            format!("  Score: {}, with a 95% interval of {low} to {high}.", percent(&share)),
        ];
        lines.extend(score.mean_margin().map(|seeds| format!("  Mean margin: {seeds:+.1} seeds.")));
        lines.push(format!("  Time a move: {}.", times(score.time_a_move())));
        if self.with_slowest {
            lines.push(format!("  Slowest move: {}.", times(score.slowest_move().map(Some))));
        }
        for (seat, player) in ["The first player", "The second player"].into_iter().enumerate() {
            lines.extend(forfeits(player, score.forfeits()[seat]));
            if self.missed_moves[seat] > 0 {
                let moves = counted(self.missed_moves[seat], "random move");
                lines.push(format!("{player} got {moves}, for sending none in time."));
            }
        }
        if let Some(path) = &self.first_file {
            lines.push(format!("The games are saved for kalaha review, from {path:?} on."));
        }
        lines.push(format!("To play this match again: --rng-seed {}", self.seed));
        lines.join("\n")
    }
}

fn times(times: [Option<Duration>; 2]) -> String {
    let time = |time: Option<Duration>| match time.map(|time| time.as_secs_f64()) {
        None => "no move".into(),
        Some(..0.01) => "under 0.01 s".into(),
        Some(seconds) => format!("{seconds:.2} s"),
    };
    times.map(time).join(" against ")
}

/// Each cause once, with its first game.
fn forfeits(player: &str, forfeits: &[(u32, Fault)]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut left: Vec<_> = forfeits.iter().collect();
    while let Some(&(game, fault)) = left.first()
        && lines.len() < CAUSES_SHOWN
    {
        let others = match left.extract_if(.., |(_, other)| other == fault).count() - 1 {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        lines.push(wrapped(&format!("In game {game}{others} it {fault}.")));
    }
    if !left.is_empty() {
        lines.push(format!("For the causes of the other {}, add --json.", left.len()));
    }
    if !lines.is_empty() {
        lines.insert(0, format!("{player} forfeited {}.", counted(forfeits.len(), "game")));
    }
    lines
}
