//! Reasoning as a person does: notes are narrowed step by step, each time in the simplest way.
//!
//! | file | job |
//! |---|---|
//! | `notes.rs`, `step.rs` | what is known, and one step that adds to it |
//! | `no_row.rs`, `one_row.rs`, `two_rows.rs` | the ways of thinking that have a name |
//! | `supposition.rs` | the last resort: suppose something, and find the row that fails |
//! | `tactic.rs`, `detective.rs` | finding the next step, and leaving out those that lead nowhere |

mod detective;
mod no_row;
mod notes;
mod one_row;
mod step;
mod supposition;
mod tactic;
mod two_rows;

pub use detective::{Detective, Means};
pub use notes::{Fact, Notes};
pub use step::{Misfit, Step, Way};
