//! Reading files as people save them, and writing them so that a failure loses nothing.

mod draft;
mod error;
mod locked;
mod path;
mod read;
mod sync;
mod target;
mod write;

pub use error::FileError;
pub use locked::LockedFile;
pub(crate) use path::expand_home;
pub use read::{open_file, open_if_present, read_lines};
pub use write::{
    FileWriter, check_replaceable, check_seekable, check_writable, try_write_file, write_file,
};
