//! What the saved games of both programs share.

mod format;
mod kept;
mod mistakes;
mod stage;
mod word;

pub use format::SaveFormat;
pub(crate) use kept::{Keeper, kept_game};
pub(crate) use stage::Stage;
pub use word::Word;
