#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod arguments;
mod console;
mod editor;
mod exit;
mod file;
mod input;
mod progress;
mod prompt;
mod run;
mod save;
mod text;

pub use arguments::{agree, all_cores, fresh_seed, number_in, one_of, threads};
pub use console::Console;
pub use exit::Exit;
pub use file::{FileError, FileWriter, check_writable, open_file, write_file};
pub use progress::ProgressBar;
pub use prompt::Prompt;
pub use run::run;
pub use save::{SaveFormat, Word};
pub use text::{counted, listed, sentence, wrapped};
