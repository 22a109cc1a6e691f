//! The place of the game in progress in the folder of games.

use serde::{Deserialize, Serialize};

use super::folder::{Filed, Folder, GameFile};
use super::name::GameName;
use super::{Kept, is_same};
use crate::host::{FileError, Host, Writing};

/// The file of a game, and what this sitting last read or wrote there. Anything else that the file
/// may hold is another's work.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Slot<G> {
    pub(super) file: GameFile,
    pub(super) game: G,
}

impl<G> From<Filed<G>> for Slot<G> {
    fn from(Filed { file, game, .. }: Filed<G>) -> Self {
        Self { file, game }
    }
}

impl<G: Kept> Slot<G> {
    /// Gives a game its file: under the `name` that is wished for, if no unfinished game has it.
    pub(super) fn create(
        game: &G,
        name: Option<&GameName>,
        host: &dyn Host,
    ) -> Result<Self, FileError> {
        let folder = Folder::of::<G>(host)?;
        let _lock = folder.lock()?;
        let holder = name.map(|name| folder.find(name)).transpose()?.flatten();
        let is_finished =
            |it: &GameFile| folder.read::<G>(it.clone()).is_ok_and(|it| it.game.is_finished());
        let file = match (name, holder) {
            (Some(name), None) => GameFile::named(name.clone()),
            (_, Some(holder)) if is_finished(&holder) => {
                folder.move_aside(&holder).map(|()| holder)?
            }
            _ => folder.free_file()?,
        };
        Self::write(&folder, file, game, Writing::Move, host)
    }

    /// Writes the game as it is now. If another program has moved in it too, it goes on in a file
    /// of its own, and only the other's result counts.
    pub(super) fn update(&mut self, game: &mut G, host: &dyn Host) -> Result<(), FileError> {
        let has_moved = self.has_moved(game);
        if !has_moved && game.is_finished() {
            return Ok(());
        }
        let folder = Folder::of::<G>(host)?;
        let _lock = folder.lock()?;
        let present = folder.read::<G>(self.file.clone()).ok();
        let holds = |game: &G| present.as_ref().is_some_and(|it| is_same(&it.game, game));
        let (file, writing) = match has_moved {
            false if holds(game) => (self.file.clone(), Writing::Amendment),
            false => return Ok(()),
            true if holds(&self.game) || holds(game) || !folder.has(&self.file) => {
                (self.file.clone(), Writing::Move)
            }
            true => {
                game.take_off_record();
                (folder.free_file()?, Writing::Move)
            }
        };
        *self = Self::write(&folder, file, game, writing, host)?;
        Ok(())
    }

    /// Whether the file lacks more of `game` than how one likes to play it. A finished game stays
    /// as it was played, whoever is seated at it afterwards.
    pub(super) fn has_moved(&self, game: &G) -> bool {
        let are_finished = self.game.is_finished() && game.is_finished();
        self.game.moves() != game.moves() || !(are_finished || self.game.starts_as(game))
    }

    /// Whether there is an unfinished game in its file.
    pub(super) fn is_unfinished(&self, host: &dyn Host) -> bool {
        let present = Folder::of::<G>(host).and_then(|it| it.read::<G>(self.file.clone()));
        present.is_ok_and(|it| !it.game.is_finished())
    }

    fn write(
        folder: &Folder,
        file: GameFile,
        game: &G,
        writing: Writing,
        host: &dyn Host,
    ) -> Result<Self, FileError> {
        folder.write(&file, game, game.is_finished().then(|| host.today()), writing)?;
        Ok(Self { file, game: game.clone() })
    }
}
