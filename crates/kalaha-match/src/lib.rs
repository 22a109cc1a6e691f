#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod engine;
mod kgp;
mod line_bot;
mod pairing;
mod played;
mod quoting;
mod score;
mod seat;
mod seed;
mod who;

pub use kgp::{KgpServer, Refusal};
pub use line_bot::{LineBot, Link};
pub use pairing::{Match, MatchError};
pub use played::{Ending, Played};
pub use quoting::Quoting;
pub use score::Score;
pub use seat::{Fault, Limits, NoMove, Seat};
pub use seed::Seed;
pub use who::{ParseWhoError, Who};
