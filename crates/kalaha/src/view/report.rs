//! The result of a match, in words and as JSON.

use std::path::PathBuf;
use std::time::Duration;

use game_console::{counted, wrapped};
use kalaha_match::{Fault, Score};
use serde_json::{Value, json};

/// Beyond these, a player's forfeits are only counted.
const CAUSES_SHOWN: usize = 5;
const KGP_MARGIN: &str = "The protocol's own server ends a game once a store holds more than half \
    of the seeds. Here it is played out, and a client may then move at random. That can make its \
    margin worse, but does not change who wins.";

/// A pair is the first player's, then the second's.
pub struct Report {
    pub names: [String; 2],
    pub score: Score,
    pub planned: u32,
    pub seed: u64,
    pub missed_moves: [u64; 2],
    pub yielded_moves: [u64; 2],
    pub has_kgp_client: bool,
    pub first_file: Option<PathBuf>,
    pub with_slowest: bool,
}

impl Report {
    pub fn json(&self) -> Value {
        let score = &self.score;
        let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
        let seconds = |time: Duration| rounded(time.as_secs_f64());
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
            "yielded_moves": self.yielded_moves,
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
            let random_moves = [
                (self.missed_moves[seat], "sending none in time"),
                (self.yielded_moves[seat], "yielding before it had sent one"),
            ];
            for (count, reason) in random_moves.into_iter().filter(|&(count, _)| count > 0) {
                lines
                    .push(format!("{player} got {}, for {reason}.", counted(count, "random move")));
            }
        }
        if self.has_kgp_client && score.mean_margin().is_some() {
            lines.push(wrapped(KGP_MARGIN));
        }
        if let Some(path) = &self.first_file {
            lines.push(format!("The games are saved for kalaha review, from {path:?} on."));
        }
        lines.push(format!("To play this match again: --rng-seed {}", self.seed));
        lines.join("\n")
    }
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
