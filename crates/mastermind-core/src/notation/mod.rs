//! Codes, responses and rows as people write them.

mod characters;
mod code;
mod counts;
mod palette;
mod response;
mod row;
mod symbols;

pub use code::{CodeError, Remedy};
pub use counts::Doubt;
pub use palette::{Palette, PaletteError};
pub use row::{RowError, TypedRow};
pub use symbols::Notation;
