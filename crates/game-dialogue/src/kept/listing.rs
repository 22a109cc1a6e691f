//! The list of games, and the record under it.

use serde_json::{Value, json};

use super::Kept;
use super::name::GameName;
use super::record::{Listed, Survey};
use super::saver::Saver;
use crate::host::{FileError, Files};
use crate::reply::Reply;
use crate::text::{counted, sentence};

/// More would not fit on one screen with the record.
const MOST_AT_A_PROMPT: usize = 10;

/// What the command `games` shows: the unfinished games, and then the record.
///
/// # Errors
/// If the folder cannot be read.
pub fn games_as_text<G: Kept>(files: &dyn Files) -> Result<String, FileError> {
    text::<G>(None, usize::MAX, files)
}

/// What `games --json` prints.
///
/// # Errors
/// If the folder cannot be read.
pub fn games_as_json<G: Kept>(
    files: &dyn Files,
) -> Result<impl serde::Serialize + use<G>, FileError> {
    #[derive(serde::Serialize)]
    struct Games<F> {
        unfinished: Vec<Value>,
        finished: Vec<F>,
        uncounted: Vec<Value>,
        unreadable: Vec<String>,
    }

    let survey = Survey::<G>::of(files)?;
    let report = |Listed { name, json, .. }| {
        let mut report = json!({ "name": name });
        for (key, value) in json.as_object().into_iter().flatten() {
            report[key] = value.clone();
        }
        report
    };
    Ok(Games {
        unfinished: survey.unfinished.into_iter().map(report).collect(),
        finished: survey.record,
        uncounted: survey.uncounted.into_iter().map(report).collect(),
        unreadable: survey.unreadable.iter().map(ToString::to_string).collect(),
    })
}

impl<G: Kept> Saver<G> {
    /// The word `games`.
    pub fn games(&self, files: &dyn Files) -> Reply {
        text::<G>(self.name(), MOST_AT_A_PROMPT, files).unwrap_or_else(sentence).into()
    }
}

/// With the `most` latest games, of which one may be the `current` one.
fn text<G: Kept>(
    current: Option<&GameName>,
    most: usize,
    files: &dyn Files,
) -> Result<String, FileError> {
    let survey = Survey::<G>::of(files)?;
    let mut lines = unfinished::<G>(&survey.unfinished, current, most);
    lines.push(String::new());
    lines.push(match survey.record.len() {
        0 => "No game has been finished yet.".into(),
        games => format!("{} finished:", counted(games, "game")),
    });
    let record = Vec::from_iter(survey.record.iter().map(|it| &it.entry));
    lines.extend(G::sum_up(&record).iter().map(|line| format!("  {line}")));
    lines.extend(survey.unreadable.iter().map(sentence));
    Ok(lines.join("\n"))
}

fn unfinished<G: Kept>(games: &[Listed], current: Option<&GameName>, most: usize) -> Vec<String> {
    if games.is_empty() {
        return vec!["No unfinished game is kept.".into()];
    }
    let (shown, program) = (&games[..games.len().min(most)], G::PROGRAM);
    let width = shown.iter().map(|it| it.name.to_string().chars().count()).max().unwrap_or(0);
    let row = |Listed { name, about, .. }: &Listed| {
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
    lines
}
