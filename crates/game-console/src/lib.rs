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
mod seeds;
mod signals;
mod signposts;
mod stop;
mod subprocess;
mod text;
mod waiting;

pub use arguments::{agree, all_cores, number_in, one_of, path, threads};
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
pub use run::{run, run_with_summary};
pub use save::{GameName, KeptArgs, KeptGame, SaveFormat, Saver, Tally, Word, list_of_games};
pub use seeds::{daily_seed, fresh_seed, next_seed, today};
pub use signposts::{SIGNPOSTS, Signpost};
pub use stop::{Seconds, StopSignal};
pub use subprocess::{Subprocess, SubprocessError};
pub use text::{counted, listed, printable, sentence, wrapped};
