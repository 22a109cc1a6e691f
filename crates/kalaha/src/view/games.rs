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
    if games.is_empty() {
        return "No unfinished game is kept.".into();
    }
    let shown = &games[..games.len().min(most)];
    let width = shown.iter().map(|it| it.name.to_string().chars().count()).max().unwrap_or(0);
    let row = |Unfinished { name, game }: &Unfinished| {
        let about = game.as_ref().map_or_else(ToString::to_string, |(timeline, setup)| {
            format!("{}, {}", kind(setup), counted(timeline.history().moves().len(), "move"))
        });
        let mark = if current == Some(name) { " (this game)" } else { "" };
        format!("  {name:<width$}  {about}{mark}")
    };
    let mut lines = vec!["Unfinished games, the latest first:".into()];
    lines.extend(shown.iter().map(row));
    if games.len() > most {
        lines.push(format!("  and {} more, which kalaha games lists", games.len() - most));
    }
    lines
        .push("To go on with one, type continue NAME in a game, or run kalaha --name NAME.".into());
    lines.join("\n")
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
