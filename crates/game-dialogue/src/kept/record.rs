//! The record, which is computed from the games.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Kept;
use super::folder::{Filed, Folder};
use super::name::GameName;
use super::saver::Saver;
use crate::host::{FileError, FileKind, Files, Host};
use crate::reply::Reply;

/// Room for some hundred thousand games.
const MAX_MIB: usize = 64;

/// What the folder holds. The games themselves are not held, since there may be thousands.
pub(super) struct Survey<G: Kept> {
    /// The latest first.
    pub(super) unfinished: Vec<Listed>,
    /// The finished games that are not in the record, the latest first.
    pub(super) uncounted: Vec<Listed>,
    /// The oldest first.
    pub(super) record: Vec<Recorded<G::Finished>>,
    pub(super) unreadable: Vec<FileError>,
}

pub(super) struct Listed {
    pub(super) name: GameName,
    pub(super) about: String,
    pub(super) json: Value,
}

#[derive(Serialize)]
pub(super) struct Recorded<F> {
    /// An entry of a record file has no game, and so no name.
    name: Option<GameName>,
    #[serde(flatten)]
    pub(super) entry: F,
}

/// The file in which an earlier release kept results without their games.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "F: Deserialize<'de>")]
struct RecordFile<F> {
    #[serde(default)]
    finished: Vec<F>,
}

impl<G: Kept> Survey<G> {
    pub(super) fn of(files: &dyn Files) -> Result<Self, FileError> {
        let (unfinished, uncounted, record, unreadable) = Default::default();
        let mut survey = Self { unfinished, uncounted, record, unreadable };
        let (folder, mut dated) = (Folder::of::<G>(files)?, Vec::new());
        for filed in folder.games::<G>()? {
            let Filed { file, game, date } = match filed {
                Ok(filed) => filed,
                Err(error) => {
                    survey.unreadable.push(error);
                    continue;
                }
            };
            if let Some(entry) = date.and_then(|date| game.entry(date)) {
                dated.push((date, Recorded { name: Some(file.name), entry }));
                continue;
            }
            let list =
                if game.is_finished() { &mut survey.uncounted } else { &mut survey.unfinished };
            list.push(Listed { name: file.name, about: game.about(), json: game.json() });
        }
        if let Err(error) = survey.read_record_file(&folder, files) {
            survey.unreadable.push(error);
        }
        // The times of the files order only the games of one day, since copying can change them.
        dated.reverse();
        dated.sort_by_key(|&(date, _)| date);
        survey.record.extend(dated.into_iter().map(|(_, recorded)| recorded));
        Ok(survey)
    }

    /// Each entry is read by itself, so that it needs little memory, and a bad one costs no other.
    fn read_record_file(&mut self, folder: &Folder, files: &dyn Files) -> Result<(), FileError> {
        let path = folder.record();
        if files.kind(&path) != FileKind::Plain {
            return Ok(());
        }
        let text = files.read(&path, MAX_MIB)?;
        let mut parts = text.split("\n[[finished]]").map(str::trim_end);
        let head = G::RECORD.parse(parts.next().unwrap_or_default());
        let head = head.map_err(|cause| FileError::reading(&path, cause))?;
        let entries = (1..).zip(parts).map(|(number, part)| {
            toml::from_str(&format!("[[finished]]{part}")).map_err(|cause| {
                FileError::reading(&path, format!("game {number}: {}", cause.message()))
            })
        });
        for part in [Ok(head)].into_iter().chain(entries) {
            match part {
                Ok(RecordFile { finished }) => {
                    self.record
                        .extend(finished.into_iter().map(|entry| Recorded { name: None, entry }));
                }
                Err(error) => self.unreadable.push(error),
            }
        }
        Ok(())
    }
}

impl<G: Kept> Saver<G> {
    /// Keeps a game that has ended. If that has put it in the record, the reply says how the
    /// record now stands.
    pub fn keep_result(&mut self, game: &mut G, host: &dyn Host) -> Reply {
        let reply = self.keep(game, host);
        let is_news = std::mem::take(&mut self.current.has_just_ended);
        reply.and(game.entry(host.today()).filter(|_| is_news).and_then(|entry| {
            let survey = Survey::<G>::of(host).ok()?;
            Some(G::standing(&entry, &Vec::from_iter(survey.record.iter().map(|it| &it.entry))))
        }))
    }
}
