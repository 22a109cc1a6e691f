//! The kept games and the record.

use game_console::{FileError, GameName, counted};
use mastermind_core::Rules;
use mastermind_solver::{Analysis, Level};

use crate::player::Company;
use crate::saved::{Finished, Loaded};

pub struct Unfinished {
    pub name: GameName,
    pub game: Result<Loaded, FileError>,
}

/// The `most` latest games, of which one may be the `current` one.
pub fn unfinished(games: &[Unfinished], current: Option<&GameName>, most: usize) -> String {
    let about = |game: &Loaded| format!("{}, {}", kind(game), counted(game.num_moves(), "guess"));
    let entry = |Unfinished { name, game }: &Unfinished| {
        (name.clone(), game.as_ref().map_or_else(ToString::to_string, about))
    };
    game_console::list_of_games("master", &Vec::from_iter(games.iter().map(entry)), current, most)
}

pub fn record(record: &[Finished]) -> String {
    if record.is_empty() {
        return "\nNo game has been finished yet.".into();
    }
    let mut sizes: Vec<Rules> = Vec::new();
    for game in record.iter().filter(|game| game.level().is_none()) {
        sizes.extend(Some(game.rules).filter(|rules| !sizes.contains(rules)));
    }
    let alone =
        sizes.iter().map(|&rules| format!("\n  {}: {}.", size(rules), cracked(record, rules)));
    let met = Level::ALL.iter().filter(|&&level| !Finished::tally(record, level).is_empty());
    let lines = alone.chain(met.map(|&level| format!("\n  {}", results(record, level))));
    format!("\n{} finished:{}", counted(record.len(), "game"), lines.collect::<String>())
}

/// The one line about the `last` game of the record.
pub fn latest_results(record: &[Finished], last: &Finished, par: Option<Analysis>) -> String {
    let Some(level) = last.level() else {
        let par = par.map_or(String::new(), |par| {
            let who = if par.is_proved() { "best play" } else { "the computer" };
            format!("; {who} takes {:.1}", par.total() as f64 / par.games() as f64)
        });
        return format!("So far: {}{par}.", cracked(record, last.rules));
    };
    let next = level.harder().filter(|_| Finished::tally(record, level).is_mastered());
    let next = next.map(|next| format!(" You are ready for {next}: type {next}."));
    results(record, level) + &next.unwrap_or_default()
}

fn results(record: &[Finished], level: Level) -> String {
    format!("Against {level}: {}.", Finished::tally(record, level))
}

/// `5 of 6 cracked, in 5.4 guesses on average`
fn cracked(record: &[Finished], rules: Rules) -> String {
    let games = Finished::guesses(record, rules);
    let (wins, total) =
        (games.iter().flatten().count(), games.iter().flatten().map(|&it| it as f64).sum::<f64>());
    let mean = if wins == 0 {
        String::new()
    } else {
        format!(", in {:.1} guesses on average", total / wins as f64)
    };
    format!("{wins} of {} cracked{mean}", games.len())
}

fn kind(game: &Loaded) -> String {
    match game {
        Loaded::Assist(assisted) => {
            format!("{}, played elsewhere (assist)", size(assisted.notation.rules()))
        }
        Loaded::Play(session) => {
            let size = size(session.notation.rules());
            match &session.company {
                Company::Alone => size,
                Company::Friends(_) => format!("{size}, two people"),
                Company::Computer(against) => format!("{size}, against {}", against.level),
            }
        }
    }
}

fn size(rules: Rules) -> String {
    let repeats = if rules.allows_repeats() { "" } else { ", no repeats" };
    let consistent = if rules.requires_consistency() { ", consistent" } else { "" };
    let distinct = if rules.has_distinct_secret() { ", distinct secret" } else { "" };
    let zero = if rules.never_first().is_some() { ", no leading zero" } else { "" };
    format!(
        "{} of {} colors{repeats}{distinct}{zero}{consistent}",
        counted(rules.pegs(), "peg"),
        rules.colors()
    )
}
