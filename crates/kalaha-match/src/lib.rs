#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod elo;
mod engine;
mod entrant;
mod evidence;
mod jobs;
mod kgp;
mod line_bot;
mod pairing;
mod pairs;
mod played;
mod quoting;
mod score;
mod seat;
mod seed;
mod tournament;
mod verdict;
mod who;

pub use entrant::{Entrant, EntrantError};
pub use kgp::{KgpServer, Refusal};
pub use line_bot::{LineBot, Link, line_for_bot};
pub use pairing::{Match, MatchError};
pub use played::{Ending, Played};
pub use quoting::Quoting;
pub use score::Score;
pub use seat::{Fault, Limits, NoMove, Remark, Seat};
pub use seed::Seed;
pub use tournament::{Pairing, Rating, Tournament};
pub use verdict::{Test, Verdict};
pub use who::{ParseWhoError, Who};
