//! The tests that span both games, or read the whole workspace.

mod days;
mod docs;
mod layers;
mod screen;
mod sittings;
mod words;

#[allow(dead_code)]
#[path = "../../../crates/kalaha-play/examples/chat.rs"]
mod kalaha;
#[allow(dead_code)]
#[path = "../../../crates/mastermind-play/examples/chat.rs"]
mod mastermind;

use game_dialogue::{Date, MemoryHost};

fn host() -> MemoryHost {
    MemoryHost::new(Date::from_ymd_opt(2026, 12, 26).unwrap(), 1)
}
