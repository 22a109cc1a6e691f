//! The command line, and the arguments that several commands share.

mod bot;
mod breaker;
mod cli;
mod game;
mod tree;

pub use bot::BotArgs;
pub use breaker::BreakerArgs;
pub use cli::{Args, Command, LEVEL_IS_A_FLAG, SUMMARY};
pub use game::{GameArgs, read_argument, read_secret_argument, refuse};
pub use tree::TreeArgs;
