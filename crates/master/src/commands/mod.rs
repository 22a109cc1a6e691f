//! The commands besides play.

mod analyze;
mod assist;
mod bot;
mod json;
mod puzzle;
mod review;
mod score;
mod solve;

pub use analyze::analyze;
pub use assist::assist;
pub use puzzle::puzzle;
pub use review::review;
pub use score::score;
pub use solve::solve;
