//! A game between two seats.

mod command;
mod referee;
mod seat;

pub use command::{PlayArgs, play};
