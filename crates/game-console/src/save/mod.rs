//! What the saved games of both programs share.

mod deprecated;
mod folder;
mod format;
mod keeping;
mod listing;
mod mistakes;
mod name;
mod record;
mod saver;
mod stage;
mod typed;
mod word;

pub use folder::KeptGame;
pub use format::SaveFormat;
pub use keeping::KeptArgs;
pub use listing::list_of_games;
pub use name::GameName;
pub use record::Tally;
pub use saver::Saver;
pub use word::Word;
