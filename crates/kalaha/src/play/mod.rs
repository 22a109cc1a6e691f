//! A game between two seats.

mod command;
mod occupant;
mod referee;
mod seat;

pub use command::{PlayArgs, play};
