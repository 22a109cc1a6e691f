//! A host that has no outside.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::{Audience, Date, FileError, FileKind, Files, Host, Seconds, Watch, Writing};
use crate::exit::Exit;

/// A host for one person, with its files in memory. It has no clock, so it stops a search that
/// has a time limit at once; any other does its fixed amount of work.
#[derive(Clone, Debug)]
pub struct MemoryHost {
    /// The date that it tells.
    pub today: Date,
    next_seed: Cell<u64>,
    /// The one last moved in comes last.
    files: RefCell<Vec<(PathBuf, String)>>,
}

impl MemoryHost {
    /// A host whose fresh seeds are drawn from `seed`.
    pub fn new(today: Date, seed: u64) -> Self {
        Self { today, next_seed: seed.into(), files: RefCell::default() }
    }

    fn place_of(&self, path: &Path) -> Result<usize, FileError> {
        let place = self.files.borrow().iter().position(|file| file.0 == path);
        place.ok_or_else(|| FileError::reading(path, "there is no such file"))
    }
}

impl Host for MemoryHost {
    fn audience(&self) -> Audience {
        Audience::Screen
    }

    fn today(&self) -> Date {
        self.today
    }

    /// The games that follow one another have seeds in a row, so these lie far apart.
    fn fresh_seed(&self) -> u64 {
        self.next_seed.replace(self.next_seed.get().wrapping_add(1_000_003))
    }

    fn cores(&self) -> NonZeroUsize {
        NonZeroUsize::MIN
    }

    fn wait(&self) -> Watch {
        Watch::new(Box::new(AtomicBool::new(false)), drop)
    }

    fn watch(&self, limit: Option<Seconds>) -> Result<Watch, Exit> {
        Ok(Watch::new(Box::new(AtomicBool::new(limit.is_some())), drop))
    }
}

impl Files for MemoryHost {
    fn state_folder(&self) -> Result<PathBuf, FileError> {
        Ok("games".into())
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let files = self.files.borrow();
        let paths = files.iter().rev().map(|file| file.0.clone());
        Ok(paths.filter(|path| path.parent() == Some(folder)).collect())
    }

    fn kind(&self, path: &Path) -> FileKind {
        self.place_of(path).map_or(FileKind::Missing, |_| FileKind::Plain)
    }

    fn read(&self, path: &Path, _: usize) -> Result<String, FileError> {
        Ok(self.files.borrow()[self.place_of(path)?].1.clone())
    }

    fn write(&self, path: &Path, text: &str, writing: Writing) -> Result<(), FileError> {
        if let (Ok(place), Writing::Amendment) = (self.place_of(path), writing) {
            self.files.borrow_mut()[place].1 = text.into();
        } else {
            self.files.borrow_mut().retain(|file| file.0 != path);
            self.files.borrow_mut().push((path.into(), text.into()));
        }
        Ok(())
    }

    fn rename(&self, path: &Path, to: &Path) -> Result<(), FileError> {
        let place = self.place_of(path)?;
        self.files.borrow_mut()[place].0 = to.into();
        Ok(())
    }

    fn lock(&self, _: &Path) -> Result<Box<dyn Any>, FileError> {
        Ok(Box::new(()))
    }
}
