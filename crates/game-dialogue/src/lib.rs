#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// Each module rests only on those below it.
pub mod common;

mod kept;
mod series;

mod deed;

mod host;
mod prompt;

mod reply;

mod exit;
mod text;

pub use deed::{Answer, Deed, Typed};
pub use exit::Exit;
pub use host::{
    Audience, Date, FileError, FileKind, Files, Host, MemoryHost, Seconds, Watch, Writing,
};
pub use kept::{
    GameName, Kept, SaveFormat, Saver, Spelled, Tally, Wanted, games_as_json, games_as_text,
};
pub use prompt::{Detail, NOT_TEXT, Prompt, Word};
pub use reply::{Part, Reply};
pub use series::{PuzzleKind, Series, daily_seed, next_seed};
pub use text::{
    LOUD, capitalized, counted, fitted, listed, printable, sentence, unstyled, wrapped,
};
