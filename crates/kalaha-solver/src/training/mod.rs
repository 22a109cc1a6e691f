//! Makes the files in `weights/`, for `cargo xtask train`. It is no part of the library's interface.

mod model;
mod move_order;
mod networks;
mod self_play;

pub use move_order::move_order;
pub use networks::networks;
