//! Reasoning as a person does: notes are narrowed step by step, each time in the simplest way.
//!
//! | file | job |
//! |---|---|
//! | `fact.rs`, `notes.rs`, `step.rs` | what can be said, what is known, and one step that adds to it |
//! | `no_row.rs`, `one_row.rs`, `two_rows.rs` | the ways of thinking about single colors and places |
//! | `counting.rs` | counting groups of colors |
//! | `supposition.rs`, `row_search.rs` | the last resorts: suppose something, or try every case |
//! | `tactic.rs`, `detective.rs` | finding the next step, and leaving out those that lead nowhere |

mod counting;
mod detective;
mod fact;
mod no_row;
mod notes;
mod one_row;
mod row_search;
mod step;
mod supposition;
mod tactic;
mod two_rows;

pub use counting::Whole;
pub use detective::{Detective, Means};
pub use fact::{Fact, Group, copies};
pub use notes::Notes;
pub use step::{Misfit, Step, Way};
