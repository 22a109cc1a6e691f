//! Saving, keeping and listing games, as both programs do it. The files are the host's.

mod folder;
mod format;
mod listing;
mod name;
mod quoting;
mod record;
mod saver;
mod saving;
mod spelled;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use self::format::SaveFormat;
pub use self::listing::{games_as_json, games_as_text};
pub use self::name::GameName;
pub use self::record::Tally;
pub use self::saver::{Saver, Wanted};
pub use self::spelled::Spelled;

/// A game that a [`Saver`] can keep. It is stored as the keys of its file.
pub trait Kept: Clone + Serialize + DeserializeOwned {
    /// The name by which the user starts its program.
    const PROGRAM: &'static str;
    /// The format of its file.
    const FORMAT: SaveFormat;
    /// The format of the record.
    const RECORD: SaveFormat;

    /// An entry of the record.
    type Finished: Serialize + DeserializeOwned;
    /// One of its moves.
    type Move: PartialEq;

    /// Whether the two have the same rules and the same start.
    fn starts_as(&self, other: &Self) -> bool;

    /// The moves of all players so far.
    fn moves(&self) -> Vec<Self::Move>;

    /// Whether nothing is left to play.
    fn is_finished(&self) -> bool;

    /// Whether it is played elsewhere, and only followed here.
    fn is_assist(&self) -> bool;

    /// A few words about it, for a list.
    fn about(&self) -> String;

    /// What a script is told of it, besides its name and the number of its moves.
    fn json(&self) -> Value;

    /// A line for each kind of game in the `record`.
    fn sum_up(record: &[Self::Finished]) -> Vec<String>;
}

/// Whether `later` is the same game, at the same move or further on.
fn leads_to<G: Kept>(game: &G, later: &G) -> bool {
    game.starts_as(later) && later.moves().starts_with(&game.moves())
}

fn is_same<G: Kept>(game: &G, other: &G) -> bool {
    game.starts_as(other) && game.moves() == other.moves()
}
