//! Going on with an earlier game.

use std::path::PathBuf;

use super::Kept;
use super::folder::{Filed, Folder};
use super::name::GameName;
use super::saver::{Current, Saver, command};
use crate::exit::Exit;
use crate::host::{FileError, Host};
use crate::reply::Reply;
use crate::text::sentence;

const NOTHING_KEPT: &str =
    "there is no game to continue; a game on a terminal is kept from its first move";

/// A game that was left before so many others needs no reminder.
const RECENT_GAMES: usize = 20;

/// The earlier game that someone wants to go on with.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// The saved game in this file.
    File(PathBuf),
    /// The kept game of this name. If there is none, or it has been finished, a new game gets the
    /// name.
    Named(GameName),
    /// The unfinished game that was last moved in, or with none the one that was finished last.
    Latest,
    /// The same, among the games that are played elsewhere.
    LatestAssist,
}

impl<G: Kept> Saver<G> {
    /// The game that is `wanted`, if it is there.
    ///
    /// # Errors
    /// If it cannot be read, or if the latest game is wanted and none is kept.
    pub fn take_up(&mut self, wanted: Wanted, host: &dyn Host) -> Result<Option<G>, Exit> {
        let filed = match wanted {
            Wanted::File(path) => {
                let mut game: G = G::FORMAT.read(&path, host)?;
                if game.is_finished() {
                    game.take_off_record();
                }
                self.current.known.push(game.clone());
                return Ok(Some(game));
            }
            Wanted::Named(name) => {
                let folder = Folder::of::<G>(host)?;
                let filed = folder.find(&name)?.map(|file| folder.read(file)).transpose()?;
                (self.given_name, self.current.is_wanted) = (Some(name), true);
                filed.filter(|it| it.date.is_none())
            }
            Wanted::Latest => Some(self.latest(|_| true, host)?),
            Wanted::LatestAssist => Some(self.latest(|it| it.game.is_assist(), host)?),
        };
        Ok(filed.map(|filed| self.occupy(filed)))
    }

    /// Whether the game in progress is an earlier one that was taken up.
    pub fn has_resumed(&self) -> bool {
        !self.current.known.is_empty()
    }

    /// The word `continue`: leaves the `current` game for the kept one whose name was `typed`, or
    /// else for the latest other one that is unfinished. The reply is that of [`Self::next_game`].
    ///
    /// # Errors
    /// The line that says why there is no game to go on with.
    pub fn switch(
        &mut self,
        typed: &str,
        current: &G,
        afterword: Option<String>,
        host: &dyn Host,
    ) -> Result<(G, Reply), String> {
        let (folder, own_name) = (Folder::of::<G>(host).map_err(sentence)?, self.name().cloned());
        let is_own = |it: &Filed<G>| Some(&it.file.name) == own_name.as_ref();
        let filed = if typed.is_empty() {
            self.latest(|it| !is_own(it) && !it.game.is_finished(), host).ok()
        } else {
            let file = folder.find(&typed.parse().map_err(sentence)?).map_err(sentence)?;
            file.map(|file| folder.read(file)).transpose().map_err(sentence)?
        };
        match filed.ok_or("No such game is kept. Type games for the list.")? {
            filed if is_own(&filed) => Err("That is this game.".into()),
            Filed { file, game, .. } if game.is_assist() != current.is_assist() => Err(format!(
                "That game is of another kind. Type quit, and run: {}",
                command::<G>(&file.name)
            )),
            filed => {
                let reply = self.next_game(afterword, host);
                Ok((self.occupy(filed), reply))
            }
        }
    }

    /// Takes [`Self::next_game`] back, so that the game of this `name` goes on in its own file.
    pub fn return_to(&mut self, name: &GameName, host: &dyn Host) {
        let read = |folder: Folder| folder.read(folder.find(name).ok()??).ok();
        self.current = Current::default();
        if let Some(filed) = Folder::of::<G>(host).ok().and_then(read) {
            self.occupy(filed);
        }
    }

    /// What to tell a person who starts a new game soon after leaving another unfinished.
    pub fn reminder(&self, host: &dyn Host) -> Option<&'static str> {
        let is_new = !self.current.is_wanted && !self.has_resumed() && host.audience().is_person();
        let folder = Folder::of::<G>(host).ok().filter(|_| is_new)?;
        let mut recent = folder.games::<G>().ok()?.take(RECENT_GAMES).flatten();
        recent
            .any(|it| !it.game.is_finished())
            .then_some("To go on with the game that you left, type continue.")
    }

    fn occupy(&mut self, filed: Filed<G>) -> G {
        let game = filed.game.clone();
        self.current.known.push(game.clone());
        (self.current.slot, self.current.is_wanted) = (Some(filed.into()), true);
        game
    }

    /// A file that cannot be read may be the one that is meant, so it is named.
    fn latest(
        &mut self,
        suits: impl Fn(&Filed<G>) -> bool,
        host: &dyn Host,
    ) -> Result<Filed<G>, Exit> {
        let (mut found, mut errors) = (None, Vec::<FileError>::new());
        for filed in Folder::of::<G>(host)?.games()? {
            match filed {
                Err(error) => errors.push(error),
                Ok(filed) if !suits(&filed) => {}
                Ok(filed) if filed.game.is_finished() => found = found.or(Some(filed)),
                Ok(filed) => {
                    found = Some(filed);
                    break;
                }
            }
        }
        self.notes.extend(errors.iter().map(sentence));
        found.ok_or(errors.into_iter().next().map_or(Exit::failure(NOTHING_KEPT), Exit::from))
    }
}
