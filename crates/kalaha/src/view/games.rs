//! The kept games and the record.

use game_console::{FileError, GameName, counted};
use kalaha_core::Timeline;
use kalaha_match::Who;

use crate::saved::{Finished, Setup};

pub struct Unfinished {
    pub name: GameName,
    pub game: Result<(Timeline, Setup), FileError>,
}

/// The `most` latest games, of which one may be the `current` one.
pub fn unfinished(games: &[Unfinished], current: Option<&GameName>, most: usize) -> String {
    let about = |(timeline, setup): &(Timeline, Setup)| {
        format!("{}, {}", kind(setup), counted(timeline.history().moves().len(), "move"))
    };
    let entry = |Unfinished { name, game }: &Unfinished| {
        (name.clone(), game.as_ref().map_or_else(ToString::to_string, about))
    };
    game_console::list_of_games("kalaha", &Vec::from_iter(games.iter().map(entry)), current, most)
}

pub fn record(record: &[Finished]) -> String {
    if record.is_empty() {
        return "\nNo game has been finished yet.".into();
    }
    let opponents = Who::named().chain([Who::AbsentBot]);
    let met = opponents.filter(|who| !Finished::tally(record, who).is_empty());
    let lines: Vec<_> = met.map(|who| format!("  {}", results(record, &who))).collect();
    format!("\n{} finished:\n{}", counted(record.len(), "game"), lines.join("\n"))
}

/// The one line about the last game of the `record`.
pub fn latest_results(record: &[Finished]) -> Option<String> {
    let opponent = record.last()?.opponent();
    let next = opponent.stronger().filter(|_| Finished::tally(record, opponent).is_mastered());
    let next = next.map(|next| format!(" You are ready for {next}: type {next}."));
    Some(results(record, opponent) + &next.unwrap_or_default())
}

fn results(record: &[Finished], opponent: &Who) -> String {
    let tally = Finished::tally(record, opponent);
    match opponent {
        Who::Human => format!("South against North, two people: {tally}."),
        Who::AbsentBot => format!("Against bots: {tally}."),
        level => format!("Against {level}: {tally}."),
    }
}

fn kind(setup: &Setup) -> String {
    match &setup.players {
        _ if setup.is_assist => "played elsewhere (assist)".into(),
        [Who::Human, Who::Human] => "two people".into(),
        [Who::Human, other] | [other, Who::Human] => format!("against {other}"),
        [south, north] => format!("{south} against {north}"),
    }
}
