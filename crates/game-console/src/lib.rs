#![doc = include_str!("../README.md")]

mod arguments;
mod color;
mod completions;
mod console;
mod exit;
mod file;
mod input;
mod progress;
mod prompt;
mod quoting;
mod run;
mod save;
mod signals;
mod stop;
mod subprocess;
mod text;
mod waiting;

pub use arguments::{agree, all_cores, fresh_seed, number_in, one_of, path, threads};
pub use color::swatch;
pub use completions::completion_examples;
pub use console::Console;
pub use exit::Exit;
pub use file::{
    FileError, FileWriter, LockedFile, check_replaceable, check_seekable, check_writable,
    open_file, open_if_present, read_lines, try_write_file, write_file,
};
pub use progress::ProgressBar;
pub use prompt::Prompt;
pub use run::run;
pub use save::{SaveFormat, Saver, Word};
pub use stop::{Seconds, StopSignal};
pub use subprocess::{Subprocess, SubprocessError};
pub use text::{counted, listed, printable, sentence, wrapped};
