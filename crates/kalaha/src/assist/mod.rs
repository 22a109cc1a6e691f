//! `kalaha assist`: advice beside a game that is played elsewhere.

mod assistant;
mod command;
mod set;

pub use command::{AssistArgs, assist};
