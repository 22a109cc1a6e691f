//! Reading files as people save them, and writing them so that a failure loses nothing.

mod draft;
mod host;
mod locked;
mod path;
mod read;
mod sync;
mod target;
mod write;

pub(crate) use host::state_folder;
pub use locked::LockedFile;
pub(crate) use path::expand_home;
pub use read::{open_file, read_lines};
pub use write::{
    FileWriter, check_replaceable, check_seekable, check_writable, try_write_file, write_file,
};
