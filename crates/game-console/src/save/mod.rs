//! What the saved games of both programs share.

mod deprecated;
mod format;
mod kept;
mod mistakes;
mod saver;
mod stage;
mod typed;
mod word;

pub use format::SaveFormat;
pub use saver::Saver;
pub use word::Word;
