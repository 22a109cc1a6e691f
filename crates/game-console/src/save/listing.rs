//! The list of kept games.

use super::name::GameName;

/// The `most` latest of a program's `games`, each with a few words about it. One of them may be
/// the `current` one.
pub fn list_of_games(
    program: &str,
    games: &[(GameName, String)],
    current: Option<&GameName>,
    most: usize,
) -> String {
    if games.is_empty() {
        return "No unfinished game is kept.".into();
    }
    let shown = &games[..games.len().min(most)];
    let width = shown.iter().map(|(GameName(name), _)| name.chars().count()).max().unwrap_or(0);
    let row = |(name, about): &(GameName, String)| {
        let mark = if current == Some(name) { " (this game)" } else { "" };
        format!("  {name:<width$}  {about}{mark}")
    };
    let mut lines = vec!["Unfinished games, the latest first:".into()];
    lines.extend(shown.iter().map(row));
    if games.len() > most {
        lines.push(format!("  and {} more, which {program} games lists", games.len() - most));
    }
    lines.push(format!(
        "To go on with one, type continue NAME in a game, or run {program} --name NAME."
    ));
    lines.join("\n")
}
