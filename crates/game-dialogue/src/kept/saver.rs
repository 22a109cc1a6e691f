//! Keeping every unfinished game under a name of its own, and taking one up again.

use std::mem;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::name::GameName;
use super::quoting::for_shell;
use super::saving::Save;
use super::{Kept, is_same};
use crate::exit::Exit;
use crate::host::{FileError, FileKind, Host, Writing};
use crate::reply::Reply;
use crate::text::sentence;

const NOTHING_KEPT: &str =
    "there is no game to continue; a game on a terminal is kept from its first move";

/// Saves, keeps and records the games of one sitting, and says how that went.
#[derive(Debug, Deserialize, Serialize)]
pub struct Saver<G> {
    /// What was resumed and what has been saved. A file that holds one of these is no other game.
    pub(super) known: Vec<G>,
    /// The save that waits for a yes.
    pub(super) waiting: Option<Save<G>>,
    slot: Slot<G>,
    /// The name that the user gave, with which a script's games are kept too.
    given_name: Option<GameName>,
    has_warned: bool,
}

/// Where the game in progress is kept.
#[derive(Debug, Deserialize, Serialize)]
struct Slot<G> {
    /// A game that the user has not named gets its name when it is first written.
    name: Option<GameName>,
    /// What this sitting last read or wrote there. Anything else is another's work.
    game: Option<G>,
    is_wanted: bool,
    /// The text that was last kept, and whether that game was over.
    last_kept: Option<(String, bool)>,
}

/// The earlier game that someone wants to go on with.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// The saved game in this file.
    File(PathBuf),
    /// The kept game of this name. If there is none, a new game gets the name.
    Named(GameName),
    /// The game that was last moved in, or with none the one that was finished last.
    Latest,
    /// The same, among the games that are played elsewhere.
    LatestAssist,
}

impl<G> Default for Slot<G> {
    fn default() -> Self {
        Self { name: None, game: None, is_wanted: false, last_kept: None }
    }
}

impl<G> Default for Saver<G> {
    fn default() -> Self {
        let slot = Slot::default();
        Self { known: Vec::new(), waiting: None, slot, given_name: None, has_warned: false }
    }
}

impl<G: Kept> Saver<G> {
    /// The game that is `wanted`, if it is there.
    ///
    /// # Errors
    /// If it cannot be read, or if the latest game is wanted and none is kept.
    pub fn take_up(&mut self, wanted: Wanted, host: &dyn Host) -> Result<Option<G>, Exit> {
        let (name, game) = match wanted {
            Wanted::File(path) => {
                self.known.push(G::FORMAT.read(&path, host)?);
                return Ok(self.known.last().cloned());
            }
            Wanted::Named(name) => {
                let folder = Folder::of::<G>(host)?;
                self.given_name = Some(name.clone());
                (Some(name.clone()), folder.has(&name).then(|| folder.read(&name)).transpose()?)
            }
            Wanted::Latest => latest(|_| true, host)?,
            Wanted::LatestAssist => latest(G::is_assist, host)?,
        };
        self.occupy(name, game.clone());
        Ok(game)
    }

    /// Whether an earlier game has been taken up.
    pub fn has_resumed(&self) -> bool {
        !self.known.is_empty()
    }

    /// The word `continue`: leaves the `current` game for the kept one whose name was `typed`, or
    /// else for the latest other one. The reply is that of [`Self::next_game`].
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
        let folder = Folder::of::<G>(host).map_err(sentence)?;
        let named = (!typed.is_empty()).then(|| typed.parse()).transpose().map_err(sentence)?;
        let is_meant = |name: &GameName| match &named {
            Some(named) => name == named,
            None => Some(name) != self.name(),
        };
        let name = folder.names().map_err(sentence)?.into_iter().find(is_meant);
        let name = name.ok_or("No such game is kept. Type games for the list.")?;
        if Some(&name) == self.name() {
            return Err("That is this game.".into());
        }
        let game: G = folder.read(&name).map_err(sentence)?;
        if game.is_assist() != current.is_assist() {
            let command = command::<G>(&name);
            return Err(format!("That game is of another kind. Type quit, and run: {command}"));
        }
        let reply = self.next_game(afterword, host);
        self.occupy(Some(name), Some(game.clone()));
        Ok((game, reply))
    }

    /// What to tell a person who starts a new game while an unfinished one is kept.
    pub fn reminder(&self, host: &dyn Host) -> Option<&'static str> {
        let is_new = !self.slot.is_wanted && !self.has_resumed() && host.audience().is_person();
        let is_any_kept = || Folder::of::<G>(host).and_then(|it| it.names()).ok()?.pop();
        is_new.then(is_any_kept)?.and(Some("To go on with the game that you left, type continue."))
    }

    /// Marks the game as worth keeping, as it is once the user has moved in it.
    pub fn start_keeping(&mut self) {
        self.slot.is_wanted = true;
    }

    /// Leaves the game in progress where it is kept, and says so, after its `afterword`. The next
    /// game gets a name of its own: the one that the user gave, if that has become free.
    pub fn next_game(&mut self, afterword: Option<String>, host: &dyn Host) -> Reply {
        let left = mem::take(&mut self.slot);
        // Of a game that has not begun, it would seem to be about the next.
        let reply =
            Reply::from(afterword.filter(|_| left.is_wanted || !host.audience().is_person()));
        match left.name.filter(|_| left.game.is_some() && self.is_active(host)) {
            Some(name) => reply.and(format!(
                "The unfinished game is kept. To go back to it, type: continue {name}"
            )),
            None => {
                let is_free = |name: &_| Folder::of::<G>(host).is_ok_and(|it| !it.has(name));
                self.slot.name = self.given_name.clone().filter(is_free);
                reply
            }
        }
    }

    /// Keeps the game if it has changed, and if a person plays it or has named it. A game that
    /// cannot be kept costs one warning.
    pub fn keep(&mut self, game: &G, is_over: bool, host: &dyn Host) -> Reply {
        if !self.slot.is_wanted || !self.is_active(host) {
            return Reply::default();
        }
        let now = G::FORMAT.to_text(game).ok().map(|text| (text, is_over));
        if now.is_some() && now == self.slot.last_kept {
            return Reply::default();
        }
        let asked_for = self.slot.name.clone();
        let kept = self.write(game, is_over, host);
        self.slot.last_kept = now.filter(|_| kept.is_ok());
        Reply::from(match (kept, asked_for.zip(self.slot.name.clone())) {
            (Err(cause), _) if !mem::replace(&mut self.has_warned, true) => Some(format!(
                "This game is not kept for --continue: {cause}. To keep it, type save FILE."
            )),
            (Ok(()), Some((asked_for, name))) if asked_for != name => Some(format!(
                "Another program has moved in the game \"{asked_for}\", so this one is now kept \
                 as \"{name}\"."
            )),
            _ => None,
        })
    }

    /// What to tell someone who leaves now, if an unfinished game is kept.
    pub fn farewell(&self) -> Option<String> {
        let name = self.name().filter(|_| matches!(self.slot.last_kept, Some((_, false))))?;
        let command = command::<G>(name);
        Some(format!("The game is kept. To go on: {command}, or --continue for the latest."))
    }

    pub(super) fn name(&self) -> Option<&GameName> {
        self.slot.name.as_ref()
    }

    pub(super) fn is_active(&self, host: &dyn Host) -> bool {
        host.audience().is_person() || self.given_name.is_some()
    }

    fn occupy(&mut self, name: Option<GameName>, game: Option<G>) {
        self.known.extend(game.clone());
        self.slot = Slot { name, game, is_wanted: true, last_kept: None };
    }

    fn write(&mut self, game: &G, is_over: bool, host: &dyn Host) -> Result<(), FileError> {
        let folder = Folder::of::<G>(host)?;
        let _lock = folder.lock()?;
        let is_last = |game: &G| self.slot.game.as_ref().is_some_and(|last| is_same(last, game));
        let is_ours =
            |name: &_| !folder.has(name) || folder.read(name).is_ok_and(|it| is_last(&it));
        let (own_name, has_moved) = (self.slot.name.clone().filter(is_ours), !is_last(game));

        if is_over {
            G::FORMAT.overwrite(&folder.last_finished_game(), game, Writing::Move, host)?;
            // A file that cannot be removed is only listed as unfinished.
            let _ = own_name.as_ref().map(|name| host.remove(&folder.game(name)));
            self.slot.name = own_name.filter(|name| self.given_name.as_ref() == Some(name));
            self.slot.game = None;
        } else if has_moved || own_name.is_some() {
            let name = own_name.unwrap_or_else(|| folder.free_name());
            let writing = if has_moved { Writing::Move } else { Writing::Amendment };
            G::FORMAT.overwrite(&folder.game(&name), game, writing, host)?;
            (self.slot.name, self.slot.game) = (Some(name), Some(game.clone()));
        }
        Ok(())
    }
}

/// A file that cannot be read is not passed over, since it may be the one that is meant.
fn latest<G: Kept>(
    suits: fn(&G) -> bool,
    host: &dyn Host,
) -> Result<(Option<GameName>, Option<G>), Exit> {
    let folder = Folder::of::<G>(host)?;
    let unfinished = folder.names()?.into_iter().map(|name| (folder.game(&name), Some(name)));
    for (path, name) in unfinished.chain([(folder.last_finished_game(), None)]) {
        if host.kind(&path) != FileKind::Missing
            && let Some(game) = Some(G::FORMAT.read(&path, host)?).filter(suits)
        {
            return Ok((name, Some(game)));
        }
    }
    Err(Exit::failure(NOTHING_KEPT))
}

fn command<G: Kept>(GameName(name): &GameName) -> String {
    for_shell([G::PROGRAM, "--name", name])
}
