//! Makes the files in `weights/`, for `cargo xtask train`. It is no part of the library's interface.

mod model;
mod networks;
mod self_play;

pub use networks::networks;
