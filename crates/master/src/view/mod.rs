//! Everything that is shown, as text. Nothing here reads or writes.

mod advice;
mod analysis;
mod commentary;
mod draw;
mod help;
mod review;

pub use advice::{codes_possible, few_codes, hint, suggestion};
pub use analysis::{analysis, tree};
pub use commentary::{beginning, result};
pub use draw::Draw;
pub use help::{assist_help, assist_welcome, help, welcome};
pub use review::review;
