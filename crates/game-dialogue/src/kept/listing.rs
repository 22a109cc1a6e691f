//! The list of kept games, and the record under it.

use serde_json::{Value, json};

use super::Kept;
use super::folder::Folder;
use super::name::GameName;
use super::record::read_record;
use super::saver::Saver;
use crate::host::{FileError, Files};
use crate::reply::Reply;
use crate::text::{counted, sentence};

/// More would not fit on one screen with the record.
const MOST_AT_A_PROMPT: usize = 10;

/// What the command `games` shows: the unfinished games, and then the record.
pub fn games_as_text<G: Kept>(files: &dyn Files) -> [Result<String, FileError>; 2] {
    [list::<G>(None, usize::MAX, files), record::<G>(files)]
}

/// What `games --json` prints.
///
/// # Errors
/// If the folder or the record cannot be read.
pub fn games_as_json<G: Kept>(files: &dyn Files) -> Result<Value, FileError> {
    let report = |(name, game): Unfinished<G>| match game {
        Ok(game) => {
            let mut report = json!({ "name": name, "moves": game.moves().len() });
            for (key, value) in game.json().as_object().into_iter().flatten() {
                report[key] = value.clone();
            }
            report
        }
        Err(cause) => json!({ "name": name, "error": cause.to_string() }),
    };
    let unfinished = Vec::from_iter(unfinished(files)?.into_iter().map(report));
    Ok(json!({ "unfinished": unfinished, "finished": read_record::<G>(files)? }))
}

impl<G: Kept> Saver<G> {
    /// The word `games`.
    pub fn games(&self, files: &dyn Files) -> Reply {
        match list::<G>(self.name(), MOST_AT_A_PROMPT, files) {
            Ok(list) => Reply::from(list).and(record::<G>(files).unwrap_or_else(sentence)),
            Err(cause) => sentence(cause).into(),
        }
    }
}

type Unfinished<G> = (GameName, Result<G, FileError>);

/// A damaged game is listed too, with the cause, so that it does not seem to be gone.
fn unfinished<G: Kept>(files: &dyn Files) -> Result<Vec<Unfinished<G>>, FileError> {
    let folder = Folder::of::<G>(files)?;
    let games = folder.names()?.into_iter().map(|name| (name.clone(), folder.read(&name)));
    Ok(games.filter(|(_, game)| !game.as_ref().is_ok_and(G::is_finished)).collect())
}

/// The `most` latest games, of which one may be the `current` one.
fn list<G: Kept>(
    current: Option<&GameName>,
    most: usize,
    files: &dyn Files,
) -> Result<String, FileError> {
    let (games, program) = (unfinished::<G>(files)?, G::PROGRAM);
    if games.is_empty() {
        return Ok("No unfinished game is kept.".into());
    }
    let shown = &games[..games.len().min(most)];
    let width = shown.iter().map(|(GameName(name), _)| name.chars().count()).max().unwrap_or(0);
    let row = |(name, game): &Unfinished<G>| {
        let about = game.as_ref().map_or_else(ToString::to_string, G::about);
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
    Ok(lines.join("\n"))
}

fn record<G: Kept>(files: &dyn Files) -> Result<String, FileError> {
    let record = read_record::<G>(files)?;
    if record.is_empty() {
        return Ok("\nNo game has been finished yet.".into());
    }
    let lines = G::sum_up(&record).into_iter().map(|line| format!("\n  {line}"));
    Ok(format!("\n{} finished:{}", counted(record.len(), "game"), String::from_iter(lines)))
}
